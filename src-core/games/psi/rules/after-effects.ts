import { D20_FACES } from '../constants'
import { isRollSuccess, type NaturalsRule } from './naturals'

export const AFTER_EFFECT_STATES = ['unaffected', 'strained', 'dazed', 'stunned'] as const
export type AfterEffect = (typeof AFTER_EFFECT_STATES)[number]

const HEALTH_MULTIPLES = [1, 3, 5]

export const AFTER_EFFECT_LABELS: Record<AfterEffect, string> = {
  unaffected: 'Unaffected',
  strained: 'Strained',
  dazed: 'Fatigued and dazed',
  stunned: 'Exhausted and stunned',
}

/** Formats the thresholds, such as `Health 4: strained over 4, dazed over 12, stunned over 20`. */
export const formatAfterEffectThresholds = (health: number): string =>
  `Health ${health}: ${HEALTH_MULTIPLES.map((multiple, index) => `${AFTER_EFFECT_STATES[index + 1]} over ${health * multiple}`).join(', ')}`

export interface HealthChecks {
  health: number
  /** The sizes of consecutive groups of dice. Each die's modifier is the size of its group. */
  groupSizes: readonly number[]
  naturalsRule: NaturalsRule
}

export const countHealthChecks = ({ groupSizes }: HealthChecks): number =>
  groupSizes.reduce((sum, size) => sum + size, 0)

/** Lists each die's modifier, in order. */
const listCheckModifiers = (groupSizes: readonly number[]): number[] =>
  groupSizes.flatMap((size) => Array<number>(size).fill(size))

/** The index in `AFTER_EFFECT_STATES` of one die's result. */
const computeSeverity = ({ health, naturalsRule }: HealthChecks, modifier: number, face: number): number =>
  HEALTH_MULTIPLES.filter((multiple) => !isRollSuccess(health * multiple - modifier, face, naturalsRule))
    .length

/** Returns the deciding check: the highest total among those with the highest severity. */
export function findWorstCheck(
  checks: HealthChecks,
  faces: readonly number[],
): { face: number; total: number; severity: number } | undefined {
  const modifiers = listCheckModifiers(checks.groupSizes)
  return faces
    .map((face, index) => {
      const modifier = modifiers[index] ?? 0
      return { face, total: face + modifier, severity: computeSeverity(checks, modifier, face) }
    })
    .sort((first, second) => second.severity - first.severity || second.total - first.total)[0]
}

/** Returns the state for the worst of `faces`, which holds one die for each point burned. */
export const resolveAfterEffect = (checks: HealthChecks, faces: readonly number[]): AfterEffect =>
  AFTER_EFFECT_STATES[findWorstCheck(checks, faces)?.severity ?? 0] ?? 'stunned'

/** Counts each state's outcomes, out of `outcomeCount`. A `scale` of 20 gives probabilities, which cannot overflow. */
export function computeAfterEffectOdds(
  checks: HealthChecks,
  scale = 1,
): Record<AfterEffect | 'outcomeCount', number> {
  const [unaffected = 0, strained = 0, dazed = 0, outcomeCount = 0] = AFTER_EFFECT_STATES.map(
    (_, maxSeverity) =>
      checks.groupSizes.reduce((product, size) => {
        const faceCount = D20_FACES.filter(
          (face) => computeSeverity(checks, size, face) <= maxSeverity,
        ).length
        return product * (faceCount / scale) ** size
      }, 1),
  )
  return {
    unaffected,
    strained: strained - unaffected,
    dazed: dazed - strained,
    stunned: outcomeCount - dazed,
    outcomeCount,
  }
}

/** Formats the dice's modifiers: `each +3`, or `+2, +2, +1` for groups of different sizes. */
export const formatCheckModifiers = (groupSizes: readonly number[]): string =>
  new Set(groupSizes).size === 1
    ? `each +${groupSizes[0]}`
    : listCheckModifiers(groupSizes)
        .map((modifier) => `+${modifier}`)
        .join(', ')
