import { sumBreakdown } from '../../../dice/breakdown'
import { applyArmour } from '../../../dice/damage'
import { requireCharacter } from '../../../queries/selectors'
import { getMaxNegatedDamage } from '../rules/attack'
import { getHp } from '../rules/health'
import { computeHitOdds, computeMeanOverPowerRolls } from '../rules/odds'
import { getMaxStorablePoints } from '../rules/power'
import { computeDamage, computeRangePoints, getRangeChart } from '../rules/pricing'
import type { AttackBuild, Sheet } from '../sheet'
import { computePowerAccuracy } from '../turn/build-action'
import type { DeclaredAction } from '../turn/schema'
import type { Esper, EsperCampaign } from '../types'
import type { AttackPreview, TargetPreview } from './attack-preview'
import { computeItemizedCost, type PriceList } from './builds'

const MAX_POOL = 999

interface SplitTarget {
  /** Null if the target cannot dodge. */
  dodge: number | null
  armour: number
  /** The target is assumed to spend them on stopping damage. */
  storedPoints: number
  hp: number
}

/** The input of the search for the best split of `pool` into range, area and damage. */
export interface SplitSearchInput {
  sheet: Sheet
  /** Its effects and type are kept. Its range, area and damage are searched. */
  build: AttackBuild
  prices: PriceList
  /** The attacker's conditions and the GM's modifier. */
  accuracyModifier: number
  pool: number
  distanceYards: number
  target: SplitTarget
}

export interface PointSplit {
  range: number
  area: number
  damage: number
  hitProbability: number
  expectedDamage: number
  /** The probability of taking the target to 0 HP or below. */
  dropProbability: number
}

/** Expected values over this turn and the next, against a target that stays as it is. */
interface TwoTurnOutlook {
  expectedDamage: number
  /** From backlash and overflow in the next turn. */
  selfDamage: number
}

export interface BestPointSplits {
  /** Null if the pool cannot pay for an attack that reaches the target. */
  maxDamageSplit: PointSplit | null
  /** Null if no split can drop the target. */
  maxDropChanceSplit: PointSplit | null
  attackOutlook: TwoTurnOutlook
  chargeOutlook: TwoTurnOutlook
}

const canSplit = ({ mode }: AttackBuild, pool: number): boolean => !mode && pool >= 0 && pool <= MAX_POOL

/** Returns null unless `action` is a damaging power attack at one target, at the price book's cost. */
export function createSplitSearchInput(
  campaign: EsperCampaign,
  { sheet }: Esper,
  { declaration, accuracy, targets }: DeclaredAction,
  pool: number,
  distanceYards: number,
): SplitSearchInput | null {
  const { kind, build, costOverride } = declaration
  const [target] = targets
  if (kind !== 'attack' || costOverride !== null || !target || targets.length > 1) return null
  if (!canSplit(build, pool)) return null
  const { rulings } = campaign
  return {
    ...{ sheet, build, pool, distanceYards },
    prices: { effects: campaign.gameData.effects, rulings },
    accuracyModifier: sumBreakdown(accuracy) - sumBreakdown(computePowerAccuracy(sheet, build, rulings)),
    target: {
      dodge: target.dodge && sumBreakdown(target.dodge),
      armour: target.armour,
      storedPoints: target.defenderSnapshot.storedPoints,
      hp: getHp(requireCharacter(campaign, target.character.id)),
    },
  }
}

/** As `createSplitProblem`, without a campaign. The target is at the attack's reach, stores nothing, and has unknown HP. */
export function createPreviewSearchInput(
  sheet: Sheet,
  prices: PriceList,
  { declaration: { build }, reachYards }: AttackPreview,
  { dodge, armour }: TargetPreview,
  pool: number,
): SplitSearchInput | null {
  if (!canSplit(build, pool)) return null
  return {
    ...{ sheet, build, prices, pool },
    accuracyModifier: 0,
    distanceYards: reachYards,
    target: { dodge: dodge && sumBreakdown(dodge), armour, storedPoints: 0, hp: Infinity },
  }
}

/** Returns a function that lists every split of a pool. Range is fixed, because more than the target's distance has no benefit. */
function createSplitLister(searchInput: SplitSearchInput): (pool: number) => PointSplit[] {
  const { sheet, build, prices, target } = searchInput
  const chart = getRangeChart(sheet, prices.rulings)
  const range = computeRangePoints(searchInput.distanceYards, chart, prices.rulings.shortRange)
  const baseCost = computeItemizedCost({ ...build, range, area: 0 }, sheet, prices)
  const hitProbabilities: number[] = []

  function computeHitProbability(area: number): number {
    const accuracy = sumBreakdown(computePowerAccuracy(sheet, { ...build, range, area }, prices.rulings))
    const odds = computeHitOdds(accuracy + searchInput.accuracyModifier, target.dodge, prices.rulings.ties)
    return odds.hitCount / odds.outcomeCount
  }

  return (pool) =>
    Array.from({ length: range > chart.maxPoints ? 0 : pool - baseCost.cost + 1 }, (_, area) => {
      const hitProbability = (hitProbabilities[area] ??= computeHitProbability(area))
      const damage = computeDamage(baseCost, pool - area)
      const netDamage = applyArmour(damage - getMaxNegatedDamage(damage, target.storedPoints), target.armour)
      const dropsTarget = target.hp > 0 && netDamage >= target.hp
      return {
        ...{ range, area, damage, hitProbability },
        expectedDamage: hitProbability * netDamage,
        dropProbability: dropsTarget ? hitProbability : 0,
      }
    })
}

/** Returns the first split with the highest `key`, which is the one with the least area. */
const findMaxSplit = (splits: PointSplit[], key: 'expectedDamage' | 'dropProbability'): PointSplit | null =>
  splits.reduce<PointSplit | null>((best, split) => (best && best[key] >= split[key] ? best : split), null)

/** Searches every split of the pool into range, area and damage, and compares attacking with charging. */
export function findBestPointSplits(searchInput: SplitSearchInput): BestPointSplits {
  const listSplits = createSplitLister(searchInput)
  const maxDamages: number[] = []
  const getMaxDamage = (pool: number): number =>
    (maxDamages[pool] ??= findMaxSplit(listSplits(pool), 'expectedDamage')?.expectedDamage ?? 0)
  const computeOutlook = (currentDamage: number, storedPoints: number): TwoTurnOutlook => ({
    expectedDamage:
      currentDamage +
      computeMeanOverPowerRolls(searchInput.sheet.level, storedPoints, ({ pool }) => getMaxDamage(pool)),
    selfDamage: computeMeanOverPowerRolls(searchInput.sheet.level, storedPoints, ({ damage }) => damage),
  })
  const splits = listSplits(searchInput.pool)
  const maxDropChanceSplit = findMaxSplit(splits, 'dropProbability')
  return {
    maxDamageSplit: findMaxSplit(splits, 'expectedDamage'),
    maxDropChanceSplit: maxDropChanceSplit?.dropProbability ? maxDropChanceSplit : null,
    attackOutlook: computeOutlook(getMaxDamage(searchInput.pool), 0),
    chargeOutlook: computeOutlook(0, getMaxStorablePoints(searchInput.pool)),
  }
}
