import type { Character, Id } from '../model/character'
import type { Change, TrackChange } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import {
  computeTrackValues,
  createTrackChange,
  findTrackSpec,
  getDisplayValue,
  isTrackChangeOf,
} from '../queries/changes'

export type Tracks = Character['tracks']

/** One log event, as input for recomputing a character's tracks. */
export interface TrackStep {
  eventId: Id
  /** The event's effective changes, for all characters. */
  changes: readonly Change[]
  /** False for a correction entry, whose effect is counted in the entry that it corrects. */
  isCounted: boolean
}

export interface RecomputedStep {
  changes: readonly Change[]
  /** The character's tracks after the entry, as the log had them. Undefined for a new entry. */
  previousTracks: Tracks | undefined
  tracks: Tracks
}

interface LoggedStep extends TrackStep {
  tracksBefore: Tracks
  tracksAfter: Tracks
}

const listOwnChanges = (changes: readonly Change[], characterId: Id): TrackChange[] =>
  changes.filter((change) => isTrackChangeOf(change, characterId))

export const hasEqualTracks = (first: Tracks, second: Tracks): boolean =>
  Object.keys({ ...first, ...second }).every((track) => (first[track] ?? 0) === (second[track] ?? 0))

/** Computes the tracks before and after each step backwards from `finalTracks`, so that no earlier event is read. */
function computeStepTracks(characterId: Id, finalTracks: Tracks, steps: readonly TrackStep[]): LoggedStep[] {
  let tracks = finalTracks
  return steps
    .toReversed()
    .map((step) => {
      const tracksAfter = tracks
      for (const { track, delta } of step.isCounted
        ? listOwnChanges(step.changes, characterId).reverse()
        : [])
        tracks = { ...tracks, [track]: Math.max(0, (tracks[track] ?? 0) - delta) }
      return { ...step, tracksBefore: tracks, tracksAfter }
    })
    .reverse()
}

/** Applies one step's changes to `character`, with the results that they have from its tracks. */
function recomputeStep(
  game: GameDefinition,
  character: Character,
  step: TrackStep,
  loggedStep: LoggedStep | undefined,
): Omit<RecomputedStep, 'previousTracks'> {
  const [firstOwnChange] = listOwnChanges(step.changes, character.id)
  if (!firstOwnChange) return { changes: step.changes, tracks: character.tracks }
  const current = { ...character, tracks: { ...character.tracks } }
  const previous = loggedStep && { ...character, tracks: loggedStep.tracksAfter }

  /** The sheet may have been edited since the event, so the value keeps the maximum that it was recorded with. */
  function computeDisplayValue(track: string): number {
    const loggedValue = listOwnChanges(loggedStep?.changes ?? [], character.id).findLast(
      (change) => change.track === track,
    )?.value
    const offset =
      previous && loggedValue !== undefined ? loggedValue - getDisplayValue(game, previous, track) : 0
    return getDisplayValue(game, current, track) + offset
  }

  /** Applies `requestedDelta` to the current tracks, and returns that change and the changes derived from it. */
  function applyDelta(
    { character, track, limit }: TrackChange,
    requestedDelta: number,
    isVoid = false,
  ): TrackChange[] {
    const value = current.tracks[track] ?? 0
    const values = computeTrackValues(game, current.tracks, {
      track,
      delta: isVoid ? 0 : requestedDelta,
      limit,
    })
    const { [track]: newValue = 0, ...derivedValues } = values
    const delta = isVoid
      ? 0
      : Math.min(findTrackSpec(game, track)?.getSeverity ? 1 : Infinity, newValue) - value
    current.tracks[track] = value + delta
    const change = {
      character,
      track,
      delta,
      value: computeDisplayValue(track),
      ...(limit !== undefined && { limit }),
    }
    return [createTrackChange(change, requestedDelta), ...applyDerivedValues(character, derivedValues)]
  }

  function applyDerivedValues(character: TrackChange['character'], values: Tracks): TrackChange[] {
    return Object.entries(values).flatMap(([track, value]) => {
      const delta = value - (current.tracks[track] ?? 0)
      return delta === 0
        ? []
        : applyDelta({ character, track, delta, value: 0 }, delta).map((change) => ({
            ...change,
            isDerived: true,
          }))
    })
  }

  const changes = step.changes.flatMap((change): Change[] => {
    if (!isTrackChangeOf(change, character.id)) return [change]
    if (!step.isCounted) return [{ ...change, value: computeDisplayValue(change.track) }]
    if (change.isDerived) return []
    const requestedDelta = change.requestedDelta ?? change.delta
    const getSeverity = requestedDelta > 0 ? findTrackSpec(game, change.track)?.getSeverity : undefined
    const minSeverity = change.minSeverity ?? (previous && getSeverity?.(previous, change.track)) ?? 0
    const isVoid = (getSeverity?.(current, change.track) ?? 0) < minSeverity
    return applyDelta(change, requestedDelta, isVoid).map((appliedChange) =>
      isVoid ? { ...appliedChange, minSeverity } : appliedChange,
    )
  })
  if (step.isCounted)
    changes.push(...applyDerivedValues(firstOwnChange.character, game.deriveTracks(current)))
  return { changes, tracks: current.tracks }
}

/**
 * Recomputes one character's running totals and states over the end of the log.
 * `character.tracks` is the result of `loggedSteps`; `steps` is the same span of the log after the command.
 */
export function recomputeTotals(
  game: GameDefinition,
  character: Character,
  loggedSteps: readonly TrackStep[],
  steps: readonly TrackStep[],
): { steps: RecomputedStep[]; tracks: Tracks } {
  const loggedTrackSteps = computeStepTracks(character.id, character.tracks, loggedSteps)
  const loggedById = new Map(loggedTrackSteps.map((step) => [step.eventId, step]))
  let tracks = loggedTrackSteps[0]?.tracksBefore ?? character.tracks
  const recomputedSteps = steps.map((step): RecomputedStep => {
    const loggedStep = loggedById.get(step.eventId)
    const isUnaffected =
      loggedStep?.changes === step.changes && hasEqualTracks(tracks, loggedStep.tracksBefore)
    const result = isUnaffected
      ? { changes: step.changes, tracks: loggedStep.tracksAfter }
      : recomputeStep(game, { ...character, tracks }, step, loggedStep)
    tracks = result.tracks
    return { ...result, previousTracks: loggedStep?.tracksAfter }
  })
  return { steps: recomputedSteps, tracks }
}
