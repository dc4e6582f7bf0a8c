import { type Breakdown, createBreakdown } from '../../../dice/breakdown'
import { assertIntegerInRange, throwUserError } from '../../../util/errors'
import { formatCount } from '../../../util/text'

export type TieWinner = 'defender' | 'attacker'

export const POINTS_PER_NEGATED_DAMAGE = 4

type LabeledTerm = [label: string, value: number]

/** `levelOrSkillTerm` is the level, or a mundane attack's skill. `penalizedRange` is the range points that cost accuracy. */
export const computeAccuracy = (
  stat: LabeledTerm,
  levelOrSkillTerm: LabeledTerm,
  penalizedRange: number,
  area: number,
): Breakdown => createBreakdown(stat, levelOrSkillTerm, ['area', area], ['range', 0 - penalizedRange])

/** Whether `target` gets a defence roll. `cannotDodge` does not apply to mental attacks. */
export const canDodge = (target: { isDown: boolean; cannotDodge: boolean }, isMental: boolean): boolean =>
  !target.isDown && (isMental || !target.cannotDodge)

/** Whether the attack wins. A null margin is a failed roll, or a dodge that was not allowed. */
export function isOpposedRollWon(
  attackMargin: number | null,
  dodgeMargin: number | null,
  tieWinner: TieWinner,
): boolean {
  if (attackMargin === null) return false
  return (
    dodgeMargin === null ||
    attackMargin > dodgeMargin ||
    (attackMargin === dodgeMargin && tieWinner === 'attacker')
  )
}

export const getMaxNegatedDamage = (damage: number, storedPoints: number): number =>
  Math.min(damage, Math.floor(storedPoints / POINTS_PER_NEGATED_DAMAGE))

export function applyDefence(
  damage: number,
  storedPoints: number,
  negatedDamage: number,
): { damage: number; storedPoints: number } {
  assertIntegerInRange('The damage to stop', negatedDamage, 0, 9999)
  const points = negatedDamage * POINTS_PER_NEGATED_DAMAGE
  if (negatedDamage > damage) throwUserError(`There is only ${damage} damage to stop.`, 'damageToNegate')
  if (points > storedPoints)
    throwUserError(
      `Stopping ${negatedDamage} takes ${formatCount(points, 'point')}, and ${storedPoints} are stored.`,
      'damageToNegate',
    )
  return { damage: damage - negatedDamage, storedPoints: storedPoints - points }
}
