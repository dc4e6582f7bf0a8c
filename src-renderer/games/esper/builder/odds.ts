import { sumBreakdown } from '@core/dice/breakdown'
import { computeMeanDamage } from '@core/dice/damage'
import { parseFormula } from '@core/dice/formula'
import type { AttackPreview, TargetPreview } from '@core/games/esper/price-book/attack-preview'
import { computeHitOdds } from '@core/games/esper/rules/odds'
import { formatPercent } from '@core/util/text'

/** Formats the exact probability of hitting `target`, and the expected damage before any defence. */
export function formatOddsAgainst(
  action: AttackPreview,
  target: TargetPreview,
  damage: number,
): { hitProbability: string; expectedDamage: string } {
  const { hitCount, outcomeCount } = computeHitOdds(
    sumBreakdown(action.accuracy),
    target.dodge && sumBreakdown(target.dodge),
    action.tieWinner,
  )
  const formula = action.damageDice === null ? { dice: [], flat: damage } : parseFormula(action.damageDice)
  return {
    hitProbability: formatPercent(hitCount / outcomeCount),
    expectedDamage: ((computeMeanDamage(formula, target.armour) * hitCount) / outcomeCount).toFixed(1),
  }
}
