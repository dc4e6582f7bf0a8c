import type { SharedEventData } from '../log/event-schemas'
import { compareBySequence } from '../log/recent-events'
import { correctionEvent, encounterEndEvent, roundStartEvent } from '../log/shared-events'
import {
  hasEqualTracks,
  type RecomputedStep,
  recomputeTotals,
  type Tracks,
  type TrackStep,
} from '../log/totals'
import type { Campaign } from '../model/campaign'
import type { Character, Id } from '../model/character'
import type { Change, LogEvent } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import { getDisplayValue, getEffectiveChanges, isTrackChangeOf } from '../queries/changes'
import { createCharacterRef, findCharacter, getActiveEncounter } from '../queries/selectors'
import { cloneJson, isSameJson } from '../util/clone'
import type { CommandContext } from './command-context'

/** The key of `lastSequences` for the log between encounters. */
const BETWEEN_ENCOUNTERS = 'between'

/** Stores `eventCount` for a log section that stops being active, so that `listEventsFrom` can skip it. */
export function recordLogSectionLastSequence({ previousState, draft }: CommandContext): void {
  if (draft.activeEncounterId !== previousState.activeEncounterId)
    draft.lastSequences[previousState.activeEncounterId ?? BETWEEN_ENCOUNTERS] = draft.eventCount
}

/** Lists the stored events of all sections from `sequence` on, as they were before the command. */
export function listEventsFrom(
  { previousState, listEvents }: Pick<CommandContext, 'previousState' | 'listEvents'>,
  sequence: number,
): LogEvent[] {
  // An entry inserted after a section's last one has a fractional sequence.
  const inactiveIds = Object.entries(previousState.lastSequences)
    .filter(([, lastSequence]) => lastSequence + 1 > sequence)
    .map(([key]) => (key === BETWEEN_ENCOUNTERS ? null : key))
    .filter((encounterId) => encounterId !== previousState.activeEncounterId)
  return [...inactiveIds, previousState.activeEncounterId]
    .flatMap((encounterId) => listEvents(encounterId).filter((event) => event.sequence >= sequence))
    .sort(compareBySequence)
}

/** Lists the events that the command removed, inserted before the log's end, or corrected. */
export function listAmendedEvents({
  previousState,
  addedEvents,
  removedEvents,
  findEvent,
}: Pick<CommandContext, 'previousState' | 'addedEvents' | 'removedEvents' | 'findEvent'>): LogEvent[] {
  const correctedEvents = addedEvents.flatMap(({ kind, data }) => {
    if (kind !== correctionEvent.kind) return []
    const { eventId, encounterId } = data as SharedEventData['correction']
    return encounterId === undefined ? [] : (findEvent(encounterId, eventId) ?? [])
  })
  // An entry inserted after the log's last one has a fractional sequence above `eventCount`.
  return [
    ...removedEvents,
    ...addedEvents.filter(({ sequence }) => sequence < previousState.eventCount + 1),
    ...correctedEvents,
  ]
}

const hasHealthSnapshot = ({ kind }: LogEvent): boolean =>
  kind === roundStartEvent.kind || kind === encounterEndEvent.kind

const createStep = (event: LogEvent, changes: readonly Change[]): TrackStep => ({
  eventId: event.id,
  changes,
  isCounted: event.kind !== correctionEvent.kind,
})

/** Returns a round or end event's `data` with the character's health snapshot updated. */
function updateHealthSnapshot(
  game: GameDefinition,
  character: Character,
  data: unknown,
  step: RecomputedStep,
): unknown {
  if (!step.previousTracks || hasEqualTracks(step.previousTracks, step.tracks)) return data
  const previous = game.getHealth({ ...character, tracks: step.previousTracks })
  const { current, isDown } = game.getHealth({ ...character, tracks: step.tracks })
  const snapshot = data as SharedEventData['round' | 'end']
  const healthSnapshot = snapshot.healthSnapshot.map((point) =>
    point.character.id === character.id
      ? { ...point, current: point.current + current - previous.current, isDown }
      : point,
  )
  return { ...snapshot, healthSnapshot }
}

/** Replaces an event in the log, and in any current, delayed or waiting turn that holds a copy of it. */
function replaceEvent(context: CommandContext, event: LogEvent, replacement: LogEvent): void {
  const addedIndex = context.addedEvents.findIndex(({ id }) => id === event.id)
  if (addedIndex === -1) {
    context.removedEvents.push(event)
    context.addedEvents.push(replacement)
  } else context.addedEvents[addedIndex] = replacement
  const encounter = context.draft.encounters[event.encounterId ?? '']
  const delayedTurns = Object.values(
    context.previousState.encounters[event.encounterId ?? '']?.combatants ?? {},
  )
    .filter(
      ({ id, delayedTurn }) =>
        delayedTurn || id === getActiveEncounter(context.previousState)?.turn?.characterId,
    )
    .map(({ id }) => encounter?.combatants[id]?.delayedTurn)
  const waitingTurns = Object.values(context.draft.waitingTurns ?? {})
  for (const turn of [context.draft.offTurnAction, encounter?.turn, ...delayedTurns, ...waitingTurns])
    for (const storedEvent of turn?.events ?? [])
      if (storedEvent.event.id === event.id) storedEvent.event = replacement
}

function setTracks(campaign: Campaign, characterId: Id, tracks: Tracks): void {
  const character = findCharacter(campaign, characterId)
  if (character && !hasEqualTracks(character.tracks, tracks))
    character.tracks = Object.fromEntries(Object.entries(tracks).filter(([, value]) => value > 0))
}

/** Returns the track changes from before the command to `tracks`, for a new correction event. */
function describeAdjustment(context: CommandContext, character: Character, tracks: Tracks): Change[] {
  const characterRef = createCharacterRef(context.draft, character.id)
  return Object.keys({ ...character.tracks, ...tracks }).flatMap((track) => {
    const delta = (tracks[track] ?? 0) - (character.tracks[track] ?? 0)
    return delta === 0
      ? []
      : {
          character: characterRef,
          track,
          delta,
          value: getDisplayValue(context.game, { ...character, tracks }, track),
        }
  })
}

/**
 * Runs at the end of every command. If the command changed earlier events, recomputes every later running total,
 * state and health snapshot, and the characters' tracks.
 */
export function recomputeRunningTotals(context: CommandContext): void {
  const { game, previousState, draft } = context
  const amendedEvents = listAmendedEvents(context)
  const findCorrectedChanges = (eventId: Id): Change[] | undefined => {
    const changes = draft.eventOverrides[eventId]?.correctedChanges
    return changes && cloneJson(changes)
  }
  const characters = [
    ...new Set(
      amendedEvents
        .flatMap((event) => [
          ...getEffectiveChanges(previousState, event),
          ...(findCorrectedChanges(event.id) ?? []),
        ])
        .flatMap((change) => ('track' in change ? change.character.id : [])),
    ),
  ].flatMap(
    (characterId) =>
      findCharacter(previousState, characterId) ??
      context.engine.rebuildCharacter?.(context, characterId, amendedEvents[0] as LogEvent) ??
      [],
  )
  if (characters.length === 0) return

  const loggedEvents = listEventsFrom(context, Math.min(...amendedEvents.map(({ sequence }) => sequence)))
  const loggedSteps = loggedEvents.map((event) =>
    createStep(event, getEffectiveChanges(previousState, event)),
  )
  const removedIds = new Set(context.removedEvents.map(({ id }) => id))
  const events = [...loggedEvents.filter(({ id }) => !removedIds.has(id)), ...context.addedEvents].sort(
    compareBySequence,
  )
  const amendedIds = new Set(amendedEvents.map(({ id }) => id))
  // An earlier call in this command may already have updated the snapshots in `addedEvents`.
  const loggedSnapshots = new Map(loggedEvents.filter(hasHealthSnapshot).map(({ id, data }) => [id, data]))
  const entries = events.map((event) => {
    const correctedChanges = amendedIds.has(event.id)
      ? findCorrectedChanges(event.id)
      : previousState.eventOverrides[event.id]?.correctedChanges
    const changes: readonly Change[] = correctedChanges ?? event.changes
    return { event, correctedChanges, changes, data: loggedSnapshots.get(event.id) ?? event.data }
  })
  const newCorrection = entries.findLast(
    ({ event }) => event.kind === correctionEvent.kind && event.sequence > previousState.eventCount,
  )

  for (const character of characters) {
    const steps = entries.map(({ event, changes }) => createStep(event, changes))
    const result = recomputeTotals(game, character, loggedSteps, steps)
    for (const [index, entry] of entries.entries()) {
      const step = result.steps[index] as RecomputedStep
      entry.changes = step.changes
      if (hasHealthSnapshot(entry.event)) entry.data = updateHealthSnapshot(game, character, entry.data, step)
    }
    if (!findCharacter(draft, character.id)) continue
    setTracks(draft, character.id, result.tracks)
    if (newCorrection)
      newCorrection.changes = [
        ...describeAdjustment(context, character, result.tracks),
        ...newCorrection.changes.filter((change) => !isTrackChangeOf(change, character.id)),
      ]
  }

  for (const { event, correctedChanges, changes, data } of entries) {
    const eventOverride =
      correctedChanges && !isSameJson(correctedChanges, changes) && draft.eventOverrides[event.id]
    if (eventOverride) eventOverride.correctedChanges = [...changes]
    const replacement = { ...event, data, changes: correctedChanges ? event.changes : [...changes] }
    const isUntouched = data === event.data && (correctedChanges || changes === event.changes)
    if (!isUntouched && !isSameJson(event, replacement)) replaceEvent(context, event, replacement)
  }
}
