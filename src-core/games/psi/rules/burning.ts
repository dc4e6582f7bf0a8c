import { type Breakdown, createBreakdown, sumBreakdown } from '../../../dice/breakdown'
import { assertIntegerInRange, throwUserError } from '../../../util/errors'
import { isRollSuccess, type NaturalsRule } from './naturals'

/** Returns the level that `face` minus `burnValue` reaches: 0 or 1 for a focus, and 0 to 3 for a level of effect. */
export type LevelFunction = (face: number, burnValue?: number) => number

export const LEVEL_MULTIPLES = [5, 3, 1]

export function assertHasPsi(psi: number): void {
  if (psi < 1) throwUserError('At Psi 0 no power can be used.')
}

/** Builds the target number of a focus or a passive psi roll. */
export const createFocusTarget = (psi: number, talent: Breakdown[number]): Breakdown => [
  ...createBreakdown(['Psi', psi]),
  talent,
]

export function computeFocusChance(psi: number, talent: number): number {
  assertHasPsi(psi)
  return sumBreakdown(createFocusTarget(psi, { label: 'talent', value: talent }))
}

export const createFocusLevelFunction =
  (chance: number, naturalsRule: NaturalsRule): LevelFunction =>
  (face, burnValue = 0) =>
    Number(isRollSuccess(chance + burnValue, face, naturalsRule))

export function createLevelFunction(psi: number, naturalsRule: NaturalsRule): LevelFunction {
  assertHasPsi(psi)
  return (face, burnValue = 0) =>
    LEVEL_MULTIPLES.filter((multiple) => isRollSuccess(psi * multiple + burnValue, face, naturalsRule)).length
}

export interface BurnResult {
  burnCount: number
  adjustedRoll: number
  reachedLevel: number
  psiLeft: number
}

/** Lists each burn's value: the current Psi, which each burn decrements. */
export const getBurnValues = (psi: number, burnCount: number): number[] =>
  Array.from({ length: burnCount }, (_, burnIndex) => psi - burnIndex)

/** Subtracts `burnCount` burns from `roll`. The thresholds in `getLevel` keep the Psi from before the burns. */
export function applyBurns(
  getLevel: LevelFunction,
  psi: number,
  roll: number,
  burnCount: number,
): BurnResult {
  assertIntegerInRange('The points to burn', burnCount, 0, 999)
  if (burnCount > psi)
    throwUserError(`Only ${psi} Psi is left, so ${burnCount} cannot be burned.`, 'burnCount')
  const adjustedRoll = getBurnValues(psi, burnCount).reduce(
    (remainder, burnValue) => remainder - burnValue,
    roll,
  )
  return {
    burnCount,
    adjustedRoll,
    reachedLevel: getLevel(roll, roll - adjustedRoll),
    psiLeft: psi - burnCount,
  }
}

/** Lists the result without burning, and the one with the fewest burns for each higher level. */
export function listBurnOptions(getLevel: LevelFunction, psi: number, roll: number): BurnResult[] {
  const burnResults = Array.from({ length: psi + 1 }, (_, burnCount) =>
    applyBurns(getLevel, psi, roll, burnCount),
  )
  return burnResults.filter(
    ({ reachedLevel }, burnCount) => reachedLevel > (burnResults[burnCount - 1]?.reachedLevel ?? -1),
  )
}

/** Returns the fewest burns that reach `requestedLevel`, or null if burning all of `psi` does not. */
export const findMinBurnCount = (
  getLevel: LevelFunction,
  psi: number,
  roll: number,
  requestedLevel: number,
): number | null =>
  listBurnOptions(getLevel, psi, roll).find(({ reachedLevel }) => reachedLevel >= requestedLevel)
    ?.burnCount ?? null
