import * as z from 'zod'
import { duplicatePolicySchema } from '../commands/import-commands'
import type { ImportIssue } from '../roster/import'
import type { FieldChange } from '../roster/update-changes'
import { idSchema } from '../util/field-schemas'
import type { CommandResponse } from './campaign'
import { defineRequest } from './request'

/** Options for parsing a roster file. An omitted option is detected. */
const importOptionsSchema = z
  .object({
    encoding: z.string(),
    delimiter: z.enum([',', ';', '\t', '|']),
    tab: z.string(),
    headingRow: z.number({ error: 'A row is a number.' }).int().min(0),
    mapping: z.array(z.string().nullable()),
    shouldExcludeIssueRows: z.boolean(),
    shouldIncludeIgnoredRows: z.boolean(),
  })
  .partial()
export type ImportOptions = z.infer<typeof importOptionsSchema>

export interface ImportPreview {
  importId: string
  name: string
  /** The requested or detected options. A JSON export has none. */
  options: ImportOptions
  tabs: string[]
  columns: { heading: string; sample: string }[]
  count: number
  /** How many rows match a character in the roster. */
  duplicateCount: number
  /** A row of field labels, followed by the first few parsed rows. */
  previewRows: string[][]
  issues: ImportIssue[]
  issueCount: number
  /** How many named rows have an issue. */
  issueRowCount: number
  /** The rows that look like comments, titles or totals. */
  ignoredRows: ImportIssue[]
}

/** Main holds the file between its preview and its import. A null response means that the GM cancelled. */
export const rosterImportApi = {
  'roster.choose': defineRequest<ImportPreview | null>()(z.object({})),
  'roster.drop': defineRequest<ImportPreview | null>()(z.object({ name: z.string(), base64: z.string() })),
  'roster.paste': defineRequest<ImportPreview | null>()(z.object({ text: z.string() })),
  'roster.reread': defineRequest<ImportPreview | null>()(importOptionsSchema),
  /** Lists the changes that an import with `duplicatePolicy: 'update'` would make. */
  'roster.previewUpdate': defineRequest<FieldChange[] | null>()(
    z.object({ shouldOverwriteNotes: z.boolean() }),
  ),
  'roster.import': defineRequest<CommandResponse | null>()(
    z.object({ duplicatePolicy: duplicatePolicySchema, shouldOverwriteNotes: z.boolean().default(false) }),
  ),
  /** Releases the file, and cancels any task on it. */
  'roster.discard': defineRequest()(z.object({ importId: z.string() })),
}

export const rosterApi = {
  'roster.listFields': defineRequest<[key: string, label: string][]>()(z.object({})),
  'roster.export': defineRequest<string | null>()(
    z.object({ format: z.enum(['csv', 'json', 'template']), characterIds: z.array(idSchema).nullable() }),
  ),
}
