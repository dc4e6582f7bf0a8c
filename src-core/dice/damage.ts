import { countOutcomesByTotal } from './distribution'
import type { Formula } from './formula'

/** Both games' armour is a flat reduction, down to 0. */
export const applyArmour = (damage: number, armour: number): number => Math.max(0, damage - armour)

/** The exact mean damage of a hit, after armour. */
export function computeMeanDamage({ dice, flat }: Formula, armour: number): number {
  let sum = 0
  let totalOutcomeCount = 0
  for (const [total, outcomeCount] of countOutcomesByTotal(dice)) {
    sum += applyArmour(total + flat, armour) * outcomeCount
    totalOutcomeCount += outcomeCount
  }
  return sum / totalOutcomeCount
}
