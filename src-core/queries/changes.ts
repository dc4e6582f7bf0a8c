import type { Character, Id } from '../model/character'
import type { Change, LogEvent, TrackChange } from '../model/event'
import type { ChangeRequest, LogContext } from '../model/event-kind'
import type { GameDefinition, TrackSpec } from '../model/game-definition'
import { getTrackValue } from './selectors'

/** A delta that takes any track to 0, also after an earlier entry is corrected upwards. */
export const RESET_DELTA = -1_000_000

export const isTrackChangeOf = (change: Change, characterId: Id): change is TrackChange =>
  'track' in change && change.character.id === characterId

/** Returns an event's changes after all corrections. */
export const getEffectiveChanges = (
  { eventOverrides }: Pick<LogContext, 'eventOverrides'>,
  event: LogEvent,
): Change[] => eventOverrides[event.id]?.correctedChanges ?? event.changes

export const createTrackChange = (change: TrackChange, requestedDelta: number): TrackChange =>
  requestedDelta === change.delta ? change : { ...change, requestedDelta }

export const findTrackSpec = (game: GameDefinition, track: string): TrackSpec | undefined =>
  game.tracks[track] ?? game.tracks[track.split(':')[0] ?? '']

export const getDisplayValue = (game: GameDefinition, character: Character, track: string): number =>
  findTrackSpec(game, track)?.getDisplayValue?.(character) ?? getTrackValue(character, track)

/** Returns the new values of `track`, and of any track derived from it, after adding `delta`. */
export function computeTrackValues(
  game: GameDefinition,
  tracks: Character['tracks'],
  { track, delta, limit }: Pick<TrackChange, 'track' | 'delta' | 'limit'>,
): Character['tracks'] {
  const value = tracks[track] ?? 0
  const values =
    limit === undefined ? undefined : findTrackSpec(game, track)?.computeValues?.(tracks, track, delta, limit)
  return values ?? { [track]: Math.max(0, Math.min(value + delta, Math.max(value, limit ?? Infinity))) }
}

export const invertChange = (change: Change): ChangeRequest =>
  'track' in change
    ? { characterId: change.character.id, track: change.track, delta: -change.delta }
    : { characterId: change.character.id, condition: change.condition, gained: !change.gained }
