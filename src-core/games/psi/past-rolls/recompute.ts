import { insertEventAfter, parseEventData, replaceEventData } from '../../../engine/record-event'
import { isPublicAndUnedited } from '../../../log/projection'
import type { Id } from '../../../model/character'
import type { Change, CharacterRef, LogEvent } from '../../../model/event'
import { cloneJson, isSameJson } from '../../../util/clone'
import { throwUserError } from '../../../util/errors'
import { attackEvent } from '../events/attack-event'
import type { ActionEventData, PsiEventData } from '../events/schemas'
import { contestDamageEvent } from '../events/skill-events'
import { ACTION_PARTS, type ActionEvent, deriveActionEvents } from '../turn/derive-events'
import type { PsiAction } from '../turn/schema'
import type { PsiContext } from '../types'
import { moveOverrideToRoll } from './edit-inputs'

export const getActionData = ({ data }: LogEvent): ActionEventData => data as ActionEventData

/** Derives the events of `action`, keyed by part. After a failed focus the level is void, but its burn still counts. */
function deriveEventsByPart(actor: CharacterRef, action: PsiAction): Map<string, ActionEvent> {
  const events = new Map(deriveActionEvents(actor, action).map((event) => [event.data.part, event]))
  if (action.kind !== 'use' || !action.level || events.has('level')) return events
  const actionWithFocus = { ...action, rollOverrides: { ...action.rollOverrides, focus: true } }
  for (const event of deriveActionEvents(actor, actionWithFocus)) {
    const { part } = event.data
    if (part === 'level') events.set(part, { ...event, data: { ...event.data, isVoid: true } })
    else if (part === 'level-burn') events.set(part, event)
  }
  return events
}

/** Lists the track changes of `derivedEvent`. Reconciliation at the end of the command applies them and sets each `value`. */
const listChanges = (derivedEvent: ActionEvent | undefined): Change[] =>
  (derivedEvent?.changeRequests ?? []).flatMap((changeRequest) => {
    const character = derivedEvent?.participants?.find(({ id }) => id === changeRequest.characterId)
    return character && 'track' in changeRequest
      ? { character, track: changeRequest.track, delta: changeRequest.delta, value: changeRequest.delta }
      : []
  })

/** Returns the GM's correction of a damage `event`, which applies only while `damage` is unchanged. */
function findDamageCorrection(
  context: PsiContext,
  event: LogEvent,
  data: ActionEventData,
): Change[] | undefined {
  if (event.kind !== contestDamageEvent.kind && event.kind !== attackEvent.kind) return undefined
  const previous = event.data as PsiEventData['blow']
  if (previous.damage !== (data as PsiEventData['blow']).damage) return undefined
  return previous.isVoid
    ? previous.correctionBeforeVoid
    : context.draft.eventOverrides[event.id]?.correctedChanges
}

function setCorrection({ draft }: PsiContext, eventId: Id, correction: Change[] | undefined): void {
  const { correctedChanges, ...eventOverride } = draft.eventOverrides[eventId] ?? {}
  if (isSameJson(correctedChanges, correction)) return
  if (correction)
    draft.eventOverrides[eventId] = { ...eventOverride, correctedChanges: cloneJson(correction) }
  else if (Object.keys(eventOverride).length > 0) draft.eventOverrides[eventId] = eventOverride
  else delete draft.eventOverrides[eventId]
}

/** Rewrites `event` to match `derivedEvent`, or marks it void if `derivedEvent` is undefined. */
function reconcileEvent(context: PsiContext, event: LogEvent, derivedEvent: ActionEvent | undefined): void {
  const derivedData = derivedEvent?.data ?? { ...getActionData(event), isVoid: true }
  const correction = findDamageCorrection(context, event, derivedData)
  setCorrection(context, event.id, derivedEvent && correction)
  const data = parseEventData(context, event.kind, {
    ...derivedData,
    correctionBeforeVoid: derivedEvent ? undefined : correction,
  })
  const changes = listChanges(derivedEvent)
  const listAmounts = (trackChanges: Change[]): unknown[] =>
    trackChanges.map((change) => 'delta' in change && change.delta)
  const hasSameAmounts = isSameJson(listAmounts(event.changes), listAmounts(changes))
  // As in the current turn, an edit can make an event secret, but never public.
  const becomesSecret = derivedEvent?.secret && event.audience === 'all'
  if (hasSameAmounts && !becomesSecret && isSameJson(event.data, data)) return
  replaceEventData(context, event, data, hasSameAmounts ? event.changes : changes)
  const updatedEvent = context.addedEvents.at(-1)
  if (!becomesSecret || !updatedEvent) return
  updatedEvent.audience = 'gm'
  if (derivedEvent.hasPublicEffects) updatedEvent.hasPublicEffects = true
}

/** Inserts `derivedEvent` between `previous` and the next event of `encounterEvents`. */
function insertEvent(
  context: PsiContext,
  encounterEvents: readonly LogEvent[],
  previous: LogEvent,
  derivedEvent: ActionEvent,
): LogEvent {
  const event = insertEventAfter(context, previous, { ...derivedEvent, changeRequests: [] })
  const nextEvent = encounterEvents.find(({ sequence }) => sequence > previous.sequence)
  if (nextEvent) event.sequence = Math.min(event.sequence, (previous.sequence + nextEvent.sequence) / 2)
  event.changes = listChanges(derivedEvent)
  return event
}

/**
 * Applies `editInputs` to the stored inputs of the ended action that `editedEvent` belongs to, resolves the action again,
 * and reconciles its events. Later actions keep their own inputs.
 */
export function recomputePastAction(
  context: PsiContext,
  editedEvent: LogEvent,
  editInputs: (action: PsiAction) => void,
): void {
  const { actionId } = getActionData(editedEvent)
  const encounterEvents = context.listEvents(editedEvent.encounterId)
  const events = encounterEvents.filter((event) => getActionData(event).actionId === actionId)
  const firstEvent = events.find((event) => getActionData(event).action)
  if (!firstEvent)
    throwUserError('That roll cannot be changed: the entry that holds its inputs is not in the log.')
  const { character: actor, action } = cloneJson(firstEvent.data) as {
    character: CharacterRef
    action: PsiAction
  }
  moveOverrideToRoll(action)
  editInputs(action)

  const derivedByPart = deriveEventsByPart(actor, action)
  const isPublic = [firstEvent, editedEvent].every((candidate) =>
    isPublicAndUnedited(candidate, context.draft.eventOverrides[candidate.id]),
  )
  let previous = firstEvent
  for (const part of ACTION_PARTS) {
    const event = events.find((candidate) => getActionData(candidate).part === part)
    const derivedEvent = derivedByPart.get(part)
    if (event) {
      reconcileEvent(context, event, derivedEvent)
      previous = event
    } else if (derivedEvent && !derivedEvent.data.isVoid) {
      const visibilityOptions = isPublic ? {} : { secret: true, hasPublicEffects: false }
      previous = insertEvent(context, encounterEvents, previous, { ...derivedEvent, ...visibilityOptions })
    }
  }
}
