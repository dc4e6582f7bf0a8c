import * as z from 'zod'
import { type CommandContext, defineCommand } from '../engine/command-context'
import type { Id } from '../model/character'
import type { EventOverride, LogEvent } from '../model/event'
import { createCharacterRef } from '../queries/selectors'
import { throwUserError } from '../util/errors'
import { createStringSchema, idSchema } from '../util/field-schemas'

export const eventRefSchema = z.object({ encounterId: idSchema.nullable(), eventId: idSchema })

export const requireEvent = (context: CommandContext, eventRef: z.infer<typeof eventRefSchema>): LogEvent =>
  context.findEvent(eventRef.encounterId, eventRef.eventId) ??
  throwUserError('That entry is no longer in the log.')

/** Makes the event GM-only, and marks it as meant for the player of `characterId`. */
export function setEventRecipient(context: CommandContext, eventId: Id, characterId: Id): string {
  const recipient = createCharacterRef(context.draft, characterId)
  if (!recipient.isPc) throwUserError(`${recipient.name} is not a player character.`, 'characterId')
  updateEventOverride(context, eventId, { audience: 'gm', recipient })
  return recipient.name
}

function updateEventOverride(context: CommandContext, eventId: Id, changes: EventOverride): void {
  const definedFields = Object.entries({
    ...context.draft.eventOverrides[eventId],
    ...changes,
  }).filter(([, value]) => value !== undefined)
  if (definedFields.length > 0) context.draft.eventOverrides[eventId] = Object.fromEntries(definedFields)
  else delete context.draft.eventOverrides[eventId]
}

export const eventOverrideCommands = {
  /** If `isPublic` is null, restores the visibility that the event was recorded with. */
  'log.setVisibility': defineCommand(
    'log',
    eventRefSchema.extend({ isPublic: z.boolean().nullable() }),
    (context, input) => {
      const audience = input.isPublic ? 'all' : 'gm'
      updateEventOverride(context, requireEvent(context, input).id, {
        audience: input.isPublic === null ? undefined : audience,
        recipient: undefined,
      })
      return input.isPublic === false ? 'Hide an entry' : 'Reveal an entry'
    },
  ),

  'log.setStarred': defineCommand(
    'entry',
    eventRefSchema.extend({ isStarred: z.boolean() }),
    (context, input) => {
      updateEventOverride(context, requireEvent(context, input).id, {
        isStarred: input.isStarred || undefined,
      })
      return input.isStarred ? 'Star an entry' : 'Unstar an entry'
    },
  ),

  'log.setShowsTypedNames': defineCommand(
    'entry',
    eventRefSchema.extend({ showsTypedNames: z.boolean() }),
    (context, input) => {
      updateEventOverride(context, requireEvent(context, input).id, {
        showsTypedNames: input.showsTypedNames || undefined,
      })
      return input.showsTypedNames ? 'Show an entry’s real names' : 'Hide an entry’s real names'
    },
  ),

  'log.setRecipient': defineCommand(
    'board',
    eventRefSchema.extend({ characterId: idSchema }),
    (context, input) =>
      `Make an entry private to ${setEventRecipient(context, requireEvent(context, input).id, input.characterId)}`,
  ),

  /** A blank `publicText` restores the original text. */
  'log.reword': defineCommand(
    'log',
    eventRefSchema.extend({ publicText: createStringSchema('A wording', 10_000).trim() }),
    (context, input) => {
      updateEventOverride(context, requireEvent(context, input).id, {
        publicText: input.publicText || undefined,
      })
      return 'Reword an entry'
    },
  ),
}
