import type { DiceSpec } from '../../../dice/roll'

export const CHECK_DICE: DiceSpec = { count: 2, sides: 10 }

export type CheckOutcome = 'spectacular' | 'success' | 'failure' | 'critical-failure'

export interface CheckResult {
  outcome: CheckOutcome
  /** Null on a failure. */
  margin: number | null
}

/** The margin of a 2d10 total against `targetNumber`, or null if it fails. */
export function computeMargin(targetNumber: number, total: number): number | null {
  if (total >= 19 || (total > targetNumber && total > 3)) return null
  return Math.max(0, targetNumber - total)
}

export function resolveCheck(targetNumber: number, total: number): CheckResult {
  const margin = computeMargin(targetNumber, total)
  if (margin === null) return { outcome: total >= 19 ? 'critical-failure' : 'failure', margin }
  return { outcome: total <= 3 ? 'spectacular' : 'success', margin }
}

export const OUTCOME_LABELS: Record<CheckOutcome, string> = {
  spectacular: 'spectacular success',
  success: 'success',
  failure: 'failure',
  'critical-failure': 'critical failure',
}
