import * as z from 'zod'
import { defineCommand } from '../engine/command-context'
import { profileSchema } from '../model/character'
import { idSchema } from '../util/field-schemas'

const textEditSchema = z.object({
  kind: z.enum(['character', 'plan', 'gameNight']),
  id: idSchema,
  field: z.enum(['notes', 'secretNotes']),
  previousText: z.string(),
  text: profileSchema.shape.notes,
})

export const linkCommands = {
  /** Stores the texts whose links the rename of a note or a heading rewrote. A field that no longer has `previousText` is skipped. */
  'links.rewrite': defineCommand(
    'prep',
    z.object({ edits: z.array(textEditSchema) }),
    (context, { edits }) => {
      const { characters, plans, gameNights } = context.draft
      for (const { kind, id, field, previousText, text } of edits) {
        const record: Partial<Record<typeof field, string>> | undefined = {
          character: characters,
          plan: plans,
          gameNight: gameNights,
        }[kind][id]
        if (record?.[field] === previousText) record[field] = text
      }
      return 'Update links to a note'
    },
  ),
}
