import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { Change, LogEvent, TrackChange } from '../model/event'
import type { ChangeRequest } from '../model/event-kind'
import type { GameDefinition } from '../model/game-definition'
import { findTrackSpec, getEffectiveChanges, invertChange, RESET_DELTA } from '../queries/changes'
import { findCharacter } from '../queries/selectors'
import { correctionEvent } from './shared-events'

/** The corrected target and amount of one change. For a condition, an `amount` of 0 removes it. */
export interface CorrectedAmount {
  characterId: Id
  amount: number
}

export function getChangeAmount(change: Change): number {
  if (!('track' in change)) return 1
  // A change with a `limit` can matter even if it was clamped to 0, as a win on a full Control track does.
  return Math.abs(change.limit === undefined ? change.delta : (change.requestedDelta ?? change.delta))
}

/** True if the event belongs to an unfinished turn (current, delayed, paused or waiting). Such an event is amended, not corrected. */
export function isInCurrentTurn(
  { offTurnAction, encounters, waitingTurns = {} }: Campaign,
  { id, encounterId }: LogEvent,
): boolean {
  const encounter = encounters[encounterId ?? '']
  const turns = [
    offTurnAction,
    encounter?.turn,
    ...Object.values(waitingTurns),
    ...Object.values(encounter?.combatants ?? {}).map(({ delayedTurn }) => delayedTurn),
  ]
  return turns.some((turn) => turn?.events.some(({ event }) => event.id === id))
}

/** True for a track amount or a gained condition; false for derived changes and resets. */
export const isCorrectableChange = (game: GameDefinition, change: Change): boolean =>
  'track' in change
    ? !change.isDerived &&
      !!findTrackSpec(game, change.track)?.amountLabel &&
      (change.delta !== 0 || change.requestedDelta !== RESET_DELTA)
    : change.gained

/** Lists the event's effective changes that `log.correct` accepts. */
export function listCorrectableChanges(game: GameDefinition, campaign: Campaign, event: LogEvent): Change[] {
  if (isInCurrentTurn(campaign, event) || event.kind === correctionEvent.kind) return []
  return getEffectiveChanges(campaign, event).filter(
    (change) => findCharacter(campaign, change.character.id) && isCorrectableChange(game, change),
  )
}

/** True if `change` lowers its track. One that was corrected to 0 has no sign, so the original change decides. */
export function isDecrease({ changes }: LogEvent, change: TrackChange): boolean {
  const originalChange = changes.find(
    (candidate): candidate is TrackChange => 'track' in candidate && candidate.track === change.track,
  )
  return (
    ((change.requestedDelta ?? change.delta) ||
      (originalChange?.requestedDelta ?? originalChange?.delta ?? 0)) < 0
  )
}

/** The delta of `change` at another `amount`, in the same direction. */
export const getCorrectedDelta = (event: LogEvent, change: TrackChange, amount: number): number =>
  isDecrease(event, change) ? 0 - amount : amount

/** Returns the minimal change requests that turn `changes` into `correctedAmounts`. */
export function computeCompensation(
  event: LogEvent,
  changes: readonly Change[],
  correctedAmounts: readonly CorrectedAmount[],
): ChangeRequest[] {
  return changes.flatMap((change, index): ChangeRequest[] => {
    const { characterId, amount } = correctedAmounts[index] ?? {
      characterId: change.character.id,
      amount: getChangeAmount(change),
    }
    const isReassigned = characterId !== change.character.id
    if (!isReassigned && amount === getChangeAmount(change)) return []
    if ('condition' in change)
      return [
        invertChange(change),
        ...(amount ? [{ characterId, condition: change.condition, gained: true }] : []),
      ]
    const delta = getCorrectedDelta(event, change, amount)
    const { track } = change
    return isReassigned
      ? [invertChange(change), { characterId, track, delta }]
      : [{ characterId, track, delta: delta - change.delta }]
  })
}
