import { type Breakdown, createBreakdown, sumBreakdown } from '../../../dice/breakdown'
import { isRollSuccess, type NaturalsRule } from './naturals'
import { getControl, MASTERY_SCORE } from './score'

export type ControlRule = 'points' | 'band'
type RollOutcomeKind = 'critical' | 'success' | 'failure' | 'fumble'

const EFFECT_BANDS = [
  { minEffect: 0, range: '0-3', name: 'marginal' },
  { minEffect: 4, range: '4-6', name: 'fair' },
  { minEffect: 7, range: '7-9', name: 'good' },
  { minEffect: 10, range: '10+', name: 'excellent' },
] as const

export interface SkillChance {
  chance: Breakdown
  /** The control that remains after cancelling penalties, and can be thrown in. */
  remainingControl: number
}

export function computeSkillChance(name: string, score: number, modifiers: Breakdown): SkillChance {
  const [base, netModifier, control] = [
    Math.min(score, MASTERY_SCORE),
    sumBreakdown(modifiers),
    getControl(score),
  ]
  const cancelledPenalty = Math.min(control, Math.max(0, -netModifier))
  const [baseTerm, ...adjustmentTerms] = createBreakdown(
    [name, base],
    ['control', cancelledPenalty],
    [`over ${MASTERY_SCORE}`, Math.min(0, MASTERY_SCORE - base - netModifier)],
  )
  return {
    chance: [baseTerm ?? [], modifiers, adjustmentTerms].flat(),
    remainingControl: control - cancelledPenalty,
  }
}

export interface SkillResult {
  outcome: RollOutcomeKind
  /** Null on a failure. */
  effect: number | null
}

export function resolveSkillRoll(chance: number, roll: number): SkillResult {
  if (roll === 20) return { outcome: 'fumble', effect: null }
  if (roll > chance && roll !== 1) return { outcome: 'failure', effect: null }
  return { outcome: roll === 1 ? 'critical' : 'success', effect: Math.max(0, chance - roll) }
}

/** Resolves an attribute check that answers a contest. Only the `extreme` rule makes a critical or a fumble. */
export function resolveAttributeRoll(chance: number, roll: number, naturalsRule: NaturalsRule): SkillResult {
  if (naturalsRule === 'extreme') return resolveSkillRoll(chance, roll)
  return roll <= chance ? { outcome: 'success', effect: chance - roll } : { outcome: 'failure', effect: null }
}

export const isSuccess = ({ effect }: SkillResult): boolean => effect !== null

export const addEffect = (result: SkillResult, delta: number): SkillResult =>
  result.effect === null ? result : { ...result, effect: result.effect + delta }

export function applyControl(result: SkillResult, remainingControl: number, rule: ControlRule): SkillResult {
  const effect = result.effect ?? 0
  const nextBand = EFFECT_BANDS.find(({ minEffect }) => minEffect > effect)?.minEffect ?? effect
  return addEffect(result, rule === 'points' || remainingControl === 0 ? remainingControl : nextBand - effect)
}

export const findEffectBand = (effect: number): (typeof EFFECT_BANDS)[number] =>
  EFFECT_BANDS.findLast(({ minEffect }) => minEffect <= effect) ?? EFFECT_BANDS[0]

/** Returns the effect number that a passive psi roll adds, or null on a failure. */
export const computePassiveEffect = (
  chance: number,
  roll: number,
  naturalsRule: NaturalsRule,
): number | null => (isRollSuccess(chance, roll, naturalsRule) ? Math.max(0, chance - roll) : null)

/** Forces `result` to a success or a failure. An `override` of null leaves it unchanged. */
export function applyOverride(result: SkillResult, override: boolean | null): SkillResult {
  if (override === null || override === isSuccess(result)) return result
  return override ? { outcome: 'success', effect: 0 } : { outcome: 'failure', effect: null }
}

/** Returns 0 if `first` wins, 1 if `second` wins, and null if neither does. */
export function findContestWinner(first: SkillResult, second: SkillResult): 0 | 1 | null {
  const difference =
    Number(first.outcome === 'critical') - Number(second.outcome === 'critical') ||
    (first.effect ?? -1) - (second.effect ?? -1)
  return difference === 0 ? null : difference > 0 ? 0 : 1
}
