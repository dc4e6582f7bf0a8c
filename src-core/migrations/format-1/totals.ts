import type { LegacyJson } from './types'

/** For each game, the track whose change stores the remaining amount (HP or Psi) instead of the track's value. */
const INVERTED_TRACKS: Record<string, string> = { esper: 'wounds', psi: 'burned' }

const getTrackKey = (characterId: string, track: string): string => `${characterId} ${track}`

const listTrackChanges = (changes: LegacyJson[]): LegacyJson[] =>
  changes.filter((change) => 'track' in change)

function addDelta(totals: Map<string, number>, { who: character, track, by: delta }: LegacyJson): number {
  const key = getTrackKey(character.id, track)
  const total = (totals.get(key) ?? 0) + delta
  totals.set(key, total)
  return total
}

/**
 * Format 1 left running totals and chart points as they were before a correction.
 * This offsets each by the net correction up to its event. `events` is the whole log, in order.
 */
export function applyCorrectionsToTotals(state: LegacyJson, events: readonly LegacyJson[]): void {
  const getSign = (track: string): number => (INVERTED_TRACKS[state.game] === track ? -1 : 1)
  // For each change, the result that it would show with its track at 0, such as the maximum HP.
  const originalTotals = new Map<string, number>()
  const baselines = new Map<LegacyJson, number>()
  const nearestBaselines = new Map<string, number>()
  for (const change of events.flatMap(({ changes }) => listTrackChanges(changes))) {
    const baseline = change.now - getSign(change.track) * addDelta(originalTotals, change)
    const key = getTrackKey(change.who.id, change.track)
    baselines.set(change, baseline)
    if (!nearestBaselines.has(key)) nearestBaselines.set(key, baseline)
  }

  originalTotals.clear()
  const correctedTotals = new Map<string, number>()
  for (const event of events) {
    for (const change of listTrackChanges(event.changes)) {
      addDelta(originalTotals, change)
      nearestBaselines.set(getTrackKey(change.who.id, change.track), baselines.get(change) ?? 0)
    }
    const eventOverride = state.overlays[event.id]
    for (const change of listTrackChanges(eventOverride?.corrected ?? event.changes)) {
      const key = getTrackKey(change.who.id, change.track)
      const total =
        event.kind === 'correction' ? (correctedTotals.get(key) ?? 0) : addDelta(correctedTotals, change)
      const baseline = baselines.get(change) ?? nearestBaselines.get(key) ?? 0
      // A total is clamped at 0, unless the character had wounds before the log's first event.
      change.now =
        baseline + getSign(change.track) * Math.max(total, Math.min(0, originalTotals.get(key) ?? 0))
    }
    for (const point of event.data?.muster ?? []) {
      const key = getTrackKey(point.who.id, 'wounds')
      const extraWounds = (correctedTotals.get(key) ?? 0) - (originalTotals.get(key) ?? 0)
      point.now = Math.min(point.max, point.now - extraWounds)
    }
  }
}
