import type { DiceSpec, Roll } from '../../../dice/roll'
import { assertIntegerInRange, throwUserError } from '../../../util/errors'
import { formatCount } from '../../../util/text'
import { MAX_LEVEL } from '../constants'

export function getPowerDice(level: number): DiceSpec {
  assertIntegerInRange('Level', level, 0, MAX_LEVEL)
  return { count: level, sides: 10 }
}

export const getMaxPoolPoints = (level: number): number => level * 10

/** Backlash requires `minDiceCount` dice that show `maxFace` or less. Levels 0 and 1 roll too few dice. */
export const getBacklashRule = (level: number): { minDiceCount: number; maxFace: number } =>
  level >= 4 ? { minDiceCount: 3, maxFace: 3 } : { minDiceCount: 2, maxFace: 2 }

export function isBacklash(faces: readonly number[]): boolean {
  const { minDiceCount, maxFace } = getBacklashRule(faces.length)
  let lowFaceCount = 0
  for (const face of faces) if (face <= maxFace) lowFaceCount++
  return lowFaceCount >= minDiceCount
}

/** Whether all, some or none of the rolls of `count` dice that give `total` are a backlash. */
export function classifyBacklashByTotal({
  count,
  total,
}: Pick<Roll, 'count' | 'total'>): 'all' | 'some' | 'none' {
  const { minDiceCount, maxFace } = getBacklashRule(count)
  const maxWithBacklash = minDiceCount * maxFace + (count - minDiceCount) * 10
  const minWithoutBacklash = minDiceCount - 1 + (count - minDiceCount + 1) * (maxFace + 1)
  return total > maxWithBacklash ? 'none' : total < minWithoutBacklash ? 'all' : 'some'
}

/** Decides from the faces, or else from the total. An ambiguous total requires the GM's `isBacklashClaimed`. */
export function resolveBacklash(roll: Roll, isBacklashClaimed: boolean | null): boolean {
  if (roll.faces.length === roll.count) return isBacklash(roll.faces)
  const subject = `${formatCount(roll.count, 'die', 'dice')} that total ${roll.total}`
  const backlashRolls = classifyBacklashByTotal(roll)
  if (backlashRolls === 'none' && isBacklashClaimed)
    throwUserError(`${subject} cannot be a backlash.`, 'dice')
  if (backlashRolls !== 'some') return backlashRolls === 'all'
  return (
    isBacklashClaimed ??
    throwUserError(`${subject} may be a backlash. Say whether it is, or type each die.`, 'hasBacklash')
  )
}

export interface PowerRollResult {
  hasBacklash: boolean
  pool: number
  /** Backlash or overflow damage to the esper. */
  damage: number
}

export function resolvePowerRoll(
  level: number,
  storedPoints: number,
  total: number,
  hasBacklash: boolean,
): PowerRollResult {
  const points = total + storedPoints
  if (hasBacklash) return { hasBacklash, pool: 0, damage: points }
  const pool = Math.min(points, getMaxPoolPoints(level))
  return { hasBacklash, pool, damage: points - pool }
}

export const getMaxStorablePoints = (unusedPoints: number): number => Math.floor(unusedPoints / 2)

export function validateStoredPoints(unusedPoints: number, requestedPoints: number): number {
  assertIntegerInRange('The points to store', requestedPoints, 0, 999)
  const maxPoints = getMaxStorablePoints(unusedPoints)
  if (requestedPoints > maxPoints)
    throwUserError(
      `Half of the ${formatCount(unusedPoints, 'point')} left can be stored: ${maxPoints} at most.`,
      'points',
    )
  return requestedPoints
}
