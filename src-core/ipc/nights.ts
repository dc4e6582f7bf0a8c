import * as z from 'zod'
import type { LogEntry } from '../log/projection'
import { idSchema } from '../util/field-schemas'
import { defineRequest } from './request'

export interface RecapNote {
  path: string
  /** Set if the GM has edited the note at `path` and the night has changed since: the note with the new draft. */
  newDraftPath: string | null
}

export const nightsApi = {
  /** Lists the entries that `night.end` would log. `input` is validated by that command. */
  'nights.previewEnd': defineRequest<LogEntry[]>()(z.object({ input: z.unknown(), secret: z.boolean() })),
  /** Brings an unedited recap note up to date. Returns null if there is no note and `shouldCreate` is false. */
  'nights.saveRecap': defineRequest<RecapNote | null>()(
    z.object({ nightId: idSchema, shouldCreate: z.boolean() }),
  ),
}
