import { type Breakdown, createBreakdown } from '../../../dice/breakdown'
import type { Character } from '../../../model/character'
import type { Rulings } from '../rulings'
import type { Declaration, DefenderSnapshot } from '../turn/schema'

/** The modifiers that `build.mode` adds to the defender's target number. */
export function computeResistance(
  { build, suggestionPlausibility }: Declaration,
  defenderSnapshot: Pick<DefenderSnapshot, 'isForewarned'>,
  rulings: Rulings,
): Breakdown {
  if (build.mode === 'attack') return createBreakdown(['mental Attack', rulings.attackModifier])
  if (build.mode !== 'suggestion') return []
  return createBreakdown(
    [suggestionPlausibility, rulings[suggestionPlausibility]],
    ['forewarned', defenderSnapshot.isForewarned ? rulings.forewarned : 0],
  )
}

/** An NPC's subtle Suggestion and its attempts at Control are secret until the GM reveals them. */
export const isCovert = ({ kind, build, suggestionPlausibility }: Declaration, isPc: boolean): boolean =>
  !isPc &&
  kind === 'attack' &&
  (build.mode === 'control' || (build.mode === 'suggestion' && suggestionPlausibility === 'subtle'))

/**
 * A target's tracks after an attempt at Control. `track` is `control:<attacker id>`, and `delta` is positive for a win.
 * Only a win fills a track of `trackLength`. While the target is Controlled, an attempt changes nothing.
 */
export function applyControlAttempt(
  tracks: Character['tracks'],
  track: string,
  delta: number,
  trackLength: number,
): Character['tracks'] {
  const progress = tracks[track] ?? 0
  const controlledTrack = track.replace('control:', 'controlled:')
  if (tracks[controlledTrack]) return { [track]: progress }
  if (delta <= 0) return { [track]: Math.max(0, progress + delta) }
  const newProgress = Math.min(progress + delta, Math.max(progress, trackLength))
  return { [track]: newProgress, [controlledTrack]: Number(newProgress >= trackLength) }
}
