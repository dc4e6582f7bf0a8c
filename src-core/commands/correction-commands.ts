import * as z from 'zod'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { isPublicDamage } from '../log/change-text'
import {
  computeCompensation,
  type CorrectedAmount,
  getChangeAmount,
  getCorrectedDelta,
  listCorrectableChanges,
} from '../log/correction'
import { getKindLabel, isPublic, isPublicAndUnedited } from '../log/projection'
import { correctionEvent } from '../log/shared-events'
import type { Id } from '../model/character'
import type { Change, CharacterRef, LogEvent } from '../model/event'
import { getEffectiveChanges } from '../queries/changes'
import { createCharacterRef } from '../queries/selectors'
import { throwUserError } from '../util/errors'
import { createIntegerSchema, idSchema } from '../util/field-schemas'
import { eventRefSchema, requireEvent } from './event-override-commands'

/** Records a compensating event, and stores the corrected changes as an override of `event`. */
function correctEvent(
  context: CommandContext,
  event: LogEvent,
  correctedAmounts: readonly CorrectedAmount[],
): void {
  const changes = listCorrectableChanges(context.game, context.previousState, event)
  if (changes.length === 0 || changes.length !== correctedAmounts.length)
    throwUserError('That entry cannot be corrected from here. The open turn is changed on the board.')
  const changeRequests = computeCompensation(event, changes, correctedAmounts)
  if (changeRequests.length === 0) throwUserError('Change an amount, or who it happened to, first.')
  const eventOverride = context.previousState.eventOverrides[event.id]
  const eventParticipants = [...changes.map(({ character }) => character), ...event.participants]
  const findParticipant = (characterId: Id): CharacterRef | undefined =>
    eventParticipants.find(({ id }) => id === characterId)
  // A character who was hidden in `event` stays hidden in its correction, also after the encounter has ended.
  const getCharacterRef = (characterId: Id): CharacterRef => {
    const characterRef = createCharacterRef(context.draft, characterId)
    return { ...characterRef, hidden: characterRef.hidden || !!findParticipant(characterId)?.hidden }
  }
  const participants = [...new Set(changeRequests.map(({ characterId }) => characterId))].map(getCharacterRef)
  const secret = !isPublic(event, eventOverride)
  const [character] = event.participants
  const subject = character && { character, kind: getKindLabel(context.game, event) }
  const wounds = (isPublicAndUnedited(event, eventOverride) ? changeRequests : []).flatMap(
    (changeRequest) => {
      const change = { ...changeRequest, character: getCharacterRef(changeRequest.characterId), value: 0 }
      return 'track' in change && change.delta !== 0 && isPublicDamage(event, change)
        ? { character: change.character, delta: change.delta }
        : []
    },
  )
  const data = { eventId: event.id, encounterId: event.encounterId, round: event.round, subject, wounds }
  recordEvent(
    context,
    correctionEvent.create(data, {
      participants,
      changeRequests,
      secret,
      hasPublicEffects: event.hasPublicEffects,
    }),
  )

  const correctedChanges = getEffectiveChanges(context.previousState, event).flatMap((change): Change[] => {
    const correctedAmount = correctedAmounts[changes.indexOf(change)]
    if (!correctedAmount) return 'track' in change || change.gained ? [change] : []
    const character =
      findParticipant(correctedAmount.characterId) ?? getCharacterRef(correctedAmount.characterId)
    if ('condition' in change) return correctedAmount.amount === 0 ? [] : [{ ...change, character }]
    if (correctedAmount.amount === getChangeAmount(change)) return [{ ...change, character }]
    return [
      {
        character,
        track: change.track,
        value: change.value,
        delta: getCorrectedDelta(event, change, correctedAmount.amount),
        ...(change.limit !== undefined && { limit: change.limit }),
      },
    ]
  })
  context.draft.eventOverrides[event.id] = { ...eventOverride, correctedChanges }
}

const correctedAmountsSchema = z.array(
  z.object({ characterId: idSchema, amount: createIntegerSchema('An amount', 0, 9999) }),
)

export const correctionCommands = {
  'log.correct': defineCommand(
    'board',
    eventRefSchema.extend({ correctedAmounts: correctedAmountsSchema }),
    (context, input) => {
      const event = requireEvent(context, input)
      if (!context.engine.correctEvent?.(context, event, input.correctedAmounts))
        correctEvent(context, event, input.correctedAmounts)
      return 'Correct an entry'
    },
  ),
}
