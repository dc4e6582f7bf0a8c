import * as z from 'zod'
import type { GameId } from '../model/campaign'
import type { ReuseItem } from '../reuse/items'
import { defineRequest } from './request'

/** What another campaign or a pack offers. */
export interface ReusePreview {
  name: string
  game: GameId
  isPack: boolean
  /** Reports of missing or damaged files in the source. */
  warnings: string[]
  items: ReuseItem[]
}

const reuseSourceSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['current', 'directory', 'zip']) }),
  z.object({ kind: z.literal('recent'), directory: z.string() }),
])
export type ReuseSourceRequest = z.infer<typeof reuseSourceSchema>

/** The keys of the selected items. Main adds their dependencies. */
const selectionSchema = z.object({ keys: z.array(z.string()) })

export const reuseApi = {
  /** Reads a source for the requests below. `isImport` compares it with the open campaign. Null if cancelled. */
  'reuse.openSource': defineRequest<ReusePreview | null>()(
    z.object({ source: reuseSourceSchema, isImport: z.boolean() }),
  ),
  'reuse.closeSource': defineRequest()(z.object({})),
  /** A clash keeps the open campaign's version unless it is in `replacedKeys`. Returns the number of items written. */
  'reuse.import': defineRequest<number | null>()(
    selectionSchema.extend({ replacedKeys: z.array(z.string()) }),
  ),
  'reuse.createCampaign': defineRequest()(
    selectionSchema.extend({ name: z.string(), shouldChooseDirectory: z.boolean() }),
  ),
  /** Returns the zip's path, or null if cancelled. */
  'reuse.savePack': defineRequest<string | null>()(selectionSchema),
}
