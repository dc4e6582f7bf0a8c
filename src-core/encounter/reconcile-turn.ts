import { applyChangeRequests, revertChanges } from '../engine/apply-changes'
import type { CommandContext } from '../engine/command-context'
import { applyEvent, parseEventData } from '../engine/record-event'
import { isCharacterRef } from '../log/public-names'
import type { Turn } from '../model/encounter'
import type { CharacterRef, LogEvent } from '../model/event'
import type { ChangeRequest, EventDraft } from '../model/event-kind'
import { findTrackSpec } from '../queries/changes'
import { createCharacterRef, findCharacter, getTrackValue } from '../queries/selectors'
import { isLateTurn } from '../queries/waiting-turns'
import { cloneJson } from '../util/clone'

type TrackChangeRequest = Extract<ChangeRequest, { track: string }>

/** An event derived from a turn's inputs. `key` is stable across amendments, and `changeRequests` follow from `data`. */
export interface TurnEvent extends EventDraft {
  key: string
}

/**
 * Returns how much later events, such as healing, have subtracted from the amounts that `events` added.
 * Tracks are clamped at 0, so reverting `events` would otherwise lose those reductions.
 */
function getLaterReductions(context: CommandContext, events: readonly LogEvent[]): TrackChangeRequest[] {
  const totalsByTrack = new Map<string, TrackChangeRequest>()
  for (const change of events.flatMap(({ changes }) => changes)) {
    if (!('track' in change) || !findTrackSpec(context.game, change.track)?.amountLabel) continue
    const key = `${change.character.id} ${change.track}`
    totalsByTrack.set(key, {
      characterId: change.character.id,
      track: change.track,
      delta: change.delta + (totalsByTrack.get(key)?.delta ?? 0),
    })
  }
  return [...totalsByTrack.values()].flatMap(({ characterId, track, delta }) => {
    const character = findCharacter(context.draft, characterId)
    const reduction = character && !character.template ? delta - getTrackValue(character, track) : 0
    return reduction > 0 ? [{ characterId, track, delta: reduction }] : []
  })
}

const serializeWithCharacterRefs = (
  data: unknown,
  replaceCharacterRef: (characterRef: CharacterRef) => unknown,
): string =>
  JSON.stringify(data, (_, value: unknown) => (isCharacterRef(value) ? replaceCharacterRef(value) : value))

/** A rename or a reveal alone does not amend an event. */
const serializeIgnoringNames = (data: unknown): string => serializeWithCharacterRefs(data, ({ id }) => id)

/** A turn's inputs hold character refs from when it began. Its events get the current labels and visibility. */
function refreshParticipants({ draft }: CommandContext, turnEvent: TurnEvent): TurnEvent {
  const refreshCharacterRef = (characterRef: CharacterRef): CharacterRef =>
    findCharacter(draft, characterRef.id) ? createCharacterRef(draft, characterRef.id) : characterRef
  return {
    ...turnEvent,
    data: JSON.parse(serializeWithCharacterRefs(turnEvent.data, refreshCharacterRef)),
    participants: turnEvent.participants?.map(refreshCharacterRef),
    // Changes to a character that has been deleted are dropped.
    changeRequests: turnEvent.changeRequests?.filter(({ characterId }) => findCharacter(draft, characterId)),
  }
}

/** A power of two, so that sums are exact, and small enough that late events never reach the next integer. */
const LATE_SEQUENCE_STEP = 2 ** -20

/** Moves `event` to the log position that was reserved when `turn` began to wait. No-op for any other turn. */
function backdateEvent(turn: Turn, event: LogEvent): void {
  if (!isLateTurn(turn)) return
  turn.wait.sequence += LATE_SEQUENCE_STEP
  const { sequence, encounterId, round, startedAt } = turn.wait
  Object.assign(event, { sequence, encounterId, round, timestamp: startedAt })
}

/** Makes a new `event` private if the first event of its action is. An action's keys share the part before the colon. */
function inheritRecipient({ draft }: CommandContext, turn: Turn, key: string, event: LogEvent): void {
  const firstEvent = turn.events.find(
    (storedEvent) => storedEvent.key.split(':')[0] === key.split(':')[0],
  )?.event
  const recipient = firstEvent && draft.eventOverrides[firstEvent.id]?.recipient
  if (
    recipient &&
    event.audience === 'all' &&
    event.participants.at(-1)?.id === firstEvent.participants.at(-1)?.id
  )
    draft.eventOverrides[event.id] = { audience: 'gm', recipient: cloneJson(recipient) }
}

/**
 * Reconciles the campaign and the log with the events derived from the turn's inputs.
 * From the first event that differs, the stored events are reverted and the derived ones applied.
 */
export function reconcileTurnEvents(
  context: CommandContext,
  turn: Turn,
  turnEvents: readonly TurnEvent[],
): void {
  const storedEvents = cloneJson(turn.events)
  const isUnchanged = (turnEvent: TurnEvent, index: number): boolean =>
    storedEvents[index]?.key === turnEvent.key &&
    serializeIgnoringNames(storedEvents[index].event.data) ===
      serializeIgnoringNames(parseEventData(context, turnEvent.kind, turnEvent.data))
  const firstChangedIndex = turnEvents.findIndex((turnEvent, index) => !isUnchanged(turnEvent, index))
  const startIndex = firstChangedIndex === -1 ? turnEvents.length : firstChangedIndex

  const staleEvents = storedEvents.slice(startIndex)
  const laterReductions = getLaterReductions(
    context,
    staleEvents.map(({ event }) => event),
  )
  applyChangeRequests(context, laterReductions)
  for (const { event } of staleEvents.toReversed()) {
    revertChanges(context, event.changes)
    // An event added by this command is not in the stored log, so it needs no removal record.
    const unsavedIndex = context.addedEvents.findIndex(({ id }) => id === event.id)
    if (unsavedIndex === -1) context.removedEvents.push(event)
    else context.addedEvents.splice(unsavedIndex, 1)
  }
  let isInOriginalOrder = true
  const newEvents = turnEvents.slice(startIndex).map((turnEvent) => {
    const previousEvent = staleEvents.find(({ key }) => key === turnEvent.key)?.event
    const event = applyEvent(context, refreshParticipants(context, turnEvent), previousEvent)
    // Events after a newly inserted one get new sequence numbers, to keep their order.
    if (previousEvent && !isInOriginalOrder) event.sequence = ++context.draft.eventCount
    if (!previousEvent || !isInOriginalOrder) backdateEvent(turn, event)
    if (!previousEvent) inheritRecipient(context, turn, turnEvent.key, event)
    isInOriginalOrder &&= previousEvent !== undefined
    return { key: turnEvent.key, event }
  })
  applyChangeRequests(
    context,
    laterReductions.map((reduction) => ({ ...reduction, delta: -reduction.delta })),
  )
  turn.events.splice(startIndex, staleEvents.length, ...newEvents)
}
