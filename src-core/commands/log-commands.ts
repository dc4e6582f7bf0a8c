import * as z from 'zod'
import { parseFormula, rollFormula } from '../dice/formula'
import { defineCommand } from '../engine/command-context'
import { insertEventAfter, recordEvent } from '../engine/record-event'
import { freeRollEvent, narrationEvent, noteEvent } from '../log/shared-events'
import { createStringSchema, idSchema, manualRollSchema } from '../util/field-schemas'
import { eventRefSchema, requireEvent, setEventRecipient } from './event-override-commands'

const noteTextSchema = createStringSchema('A note', 10_000).trim().min(1, 'Write something first.')

export const logCommands = {
  'log.addNote': defineCommand('board', z.object({ text: noteTextSchema }), (context, input) => {
    recordEvent(context, noteEvent.create(input, { secret: true }))
    return 'Add a note'
  }),

  'log.narrate': defineCommand(
    'log',
    z.object({ text: noteTextSchema, after: eventRefSchema.optional() }),
    (context, { text, after }) => {
      if (after) insertEventAfter(context, requireEvent(context, after), narrationEvent.create({ text }))
      else recordEvent(context, narrationEvent.create({ text }))
      return 'Add narration'
    },
  ),

  /** Adds narration that only the player of `characterId` may read. */
  'log.narratePrivately': defineCommand(
    'board',
    z.object({ text: noteTextSchema, characterId: idSchema }),
    (context, { text, characterId }) => {
      const { id } = recordEvent(context, narrationEvent.create({ text }, { secret: true }))
      context.createdIds.push(id)
      return `Write to ${setEventRecipient(context, id, characterId)}`
    },
  ),

  'log.roll': defineCommand(
    'board',
    z.object({
      formula: createStringSchema('A roll'),
      dice: manualRollSchema.default(null),
      label: createStringSchema('A roll’s label', 10_000).trim().default(''),
      /** Makes the roll GM-only even if the Secret switch is off. */
      isSecret: z.boolean().default(false),
    }),
    (context, input) => {
      const result = rollFormula(context.rollDie, input.dice, parseFormula(input.formula))
      const data = { formula: input.formula.trim(), result, ...(input.label && { label: input.label }) }
      const event = recordEvent(
        context,
        freeRollEvent.create(data, { secret: context.secret || input.isSecret }),
      )
      context.createdIds.push(event.id)
      return `Roll ${input.formula}`
    },
  ),
}
