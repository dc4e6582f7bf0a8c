import * as z from 'zod'
import type { Result } from '../util/errors'
import { idSchema } from '../util/field-schemas'
import type { CommandResponse } from './campaign'
import { defineRequest } from './request'

const commandSchema = z.object({ name: z.string(), input: z.unknown(), secret: z.boolean().optional() })

/** A field's text that is not in the campaign yet. */
const pendingEditSchema = z.object({
  text: z.string(),
  /** Names the record and the field, such as `Rin › Notes`. */
  label: z.string(),
  /** The field's stored value when the text was typed. */
  baseText: z.string(),
  /** Why the last attempt to save it failed. */
  error: z.string().nullable(),
  /** Set if the text is valid and only the write failed. */
  retryCommand: commandSchema.nullable(),
})
export type PendingEdit = z.infer<typeof pendingEditSchema>

/** A campaign's state on this computer, stored outside its directory and its undo history. */
export const localStateSchema = z.object({
  isSecret: z.boolean(),
  /** Edits that could not be saved, by field key. */
  edits: z.record(z.string(), pendingEditSchema),
  /** The text of forms that were not submitted, by field key. */
  formDrafts: z.record(z.string(), z.string()),
  /** The notes that are pinned in the board's reference pane. */
  pinnedNotePaths: z.array(z.string()).optional(),
  /** The error of the backup at the campaign's last close. It is kept until the next open reports it. */
  backupError: z.string().nullish(),
})
export type LocalState = z.infer<typeof localStateSchema>

/** A null entry deletes its key. */
const localStateChangesSchema = z.object({
  isSecret: z.boolean().optional(),
  edits: z.record(z.string(), pendingEditSchema.nullable()).optional(),
  formDrafts: z.record(z.string(), z.string().nullable()).optional(),
  pinnedNotePaths: z.array(z.string()).optional(),
  backupError: z.string().nullish(),
})
export type LocalStateChanges = z.infer<typeof localStateChangesSchema>

export const localStateApi = {
  'localState.update': defineRequest()(z.object({ campaignId: idSchema, changes: localStateChangesSchema })),
  /**
   * Runs the command that saves a field. Consecutive commands with one `sessionId` become one undo step. If it fails,
   * main stores `edit` in the local state, so the text survives even if the window closes before the response.
   */
  'edit.commit': defineRequest<{ result: Result<CommandResponse>; isRetryable: boolean }>()(
    z.object({
      campaignId: idSchema,
      key: z.string(),
      sessionId: z.string(),
      edit: pendingEditSchema,
      command: commandSchema,
    }),
  ),
}
