import * as z from 'zod'
import { EXPORT_DETAILS, EXPORT_FORMATS, type ExportFormat } from '../export/formats/format-list'
import type { Recap } from '../log/recap'
import type { LogEvent } from '../model/event'
import { createStringSchema, idSchema } from '../util/field-schemas'
import { defineRequest } from './request'

const audienceSchema = z.enum(['players', 'gm'])

const logQuerySchema = z.object({
  sectionIds: z.array(idSchema.nullable()).nullable(),
  nightGroupId: z.string().optional(),
  text: createStringSchema('A search'),
  characterName: createStringSchema('A name'),
  round: z.number({ error: 'A round is a number.' }).nullable(),
  kinds: z.array(z.string()).nullable(),
})

const exportRequestSchema = z.object({
  query: logQuerySchema,
  audience: audienceSchema,
  format: z.enum(Object.keys(EXPORT_FORMATS) as ExportFormat[]),
  detail: z.enum(EXPORT_DETAILS).optional(),
})
export type ExportRequest = z.infer<typeof exportRequestSchema>

export interface ExportPreview {
  /** The exported text, the URL of its HTML page, or its Discord messages. */
  content: { text: string } | { page: string } | { messages: string[] }
  entryCount: number
  /** True if the full export has more entries than the preview. */
  isTruncated: boolean
}

export interface LogEvents {
  /** The fraction of the log that the running search has read, from 0 to 1. */
  logSearchProgressed: number
}

/** A request that saves a file returns its path, or null if the GM cancels. */
export const logApi = {
  'log.getPage': defineRequest<{ events: LogEvent[]; hasMore: boolean; isStopped: boolean }>()(
    z.object({ query: logQuerySchema, offset: z.number().int().min(0), count: z.number().int().min(1) }),
  ),
  /** Makes the running `log.getPage` answer now, with `isStopped`. */
  'log.stopSearch': defineRequest()(z.object({})),
  'log.getRecap': defineRequest<Recap | null>()(z.object({ encounterId: idSchema })),
  /** Lists the changes that `log.correct` would make. The input is validated by that command. */
  'log.previewCorrection': defineRequest<string[]>()(z.looseObject({})),
  'log.preview': defineRequest<ExportPreview>()(exportRequestSchema),
  'log.export': defineRequest<string | null>()(exportRequestSchema),
  /** Returns false if the GM cancels. */
  'log.copy': defineRequest<boolean>()(exportRequestSchema),
  'log.copyMessage': defineRequest()(z.object({ text: z.string() })),
  'print.sheets': defineRequest<string | null>()(
    z.object({
      characterIds: z.array(idSchema).min(1).max(500, 'Print 500 sheets at most at a time.'),
      audience: audienceSchema,
    }),
  ),
  'print.handout': defineRequest<string | null>()(z.object({})),
}
