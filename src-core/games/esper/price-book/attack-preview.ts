import { sumBreakdown } from '../../../dice/breakdown'
import { assertIntegerInRange } from '../../../util/errors'
import { computeResistance } from '../rules/mental'
import type { Rulings } from '../rulings'
import type { AttackBuild, Sheet } from '../sheet'
import { computePowerAccuracy, createDeclaration, getEffectiveArmour } from '../turn/build-action'
import type { AttackTarget, DeclaredAction } from '../turn/schema'
import { priceAndValidateBuild, type PriceList } from './builds'

/** The fields of an action that determine its cost and odds. */
export type AttackPreview = Pick<
  DeclaredAction,
  'declaration' | 'cost' | 'effectCount' | 'harmless' | 'reachYards' | 'accuracy' | 'tieWinner' | 'damageDice'
>
export type TargetPreview = Pick<AttackTarget, 'dodge' | 'armour'>

/** Prices `build` without a campaign, and so without conditions. Throws a `UserError` if it is invalid. */
export function previewAttack(build: AttackBuild, sheet: Sheet, prices: PriceList): AttackPreview {
  const { items, effectCount, harmless, reachYards } = priceAndValidateBuild(build, sheet, prices)
  if (typeof build.damage !== 'string') assertIntegerInRange('Damage', build.damage, 0, 999)
  return {
    declaration: createDeclaration('attack', build),
    cost: items,
    effectCount,
    harmless,
    reachYards,
    accuracy: computePowerAccuracy(sheet, build, prices.rulings),
    tieWinner: prices.rulings.ties,
    damageDice: null,
  }
}

/** A target with no conditions. `stat` is its Coordination, or its Mental against a mental attack. */
export function previewTarget(
  build: AttackBuild,
  stat: number,
  armour: number,
  rulings: Rulings,
): TargetPreview {
  assertIntegerInRange('The target’s stat', stat, 1, 99)
  assertIntegerInRange('Armour', armour, 0, 999)
  const resistance = computeResistance(createDeclaration('attack', build), { isForewarned: false }, rulings)
  return {
    dodge: [{ label: 'target', value: stat + sumBreakdown(resistance) }],
    armour: getEffectiveArmour({ armour }, build),
  }
}
