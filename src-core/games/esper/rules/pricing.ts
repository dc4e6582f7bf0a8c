import { assertIntegerInRange, throwUserError } from '../../../util/errors'
import { formatCount, normalizeForSearch } from '../../../util/text'
import type { Rulings } from '../rulings'
import type { AttackBuild, RangeChart, Sheet } from '../sheet'

/** The sheet's own range chart, or else the one that the rulings define. */
export const getRangeChart = ({ rangeChart }: Pick<Sheet, 'rangeChart'>, rulings: Rulings): RangeChart =>
  rangeChart ?? { yardsPerPoint: rulings.yardsPerPoint, maxPoints: rulings.maxRangePoints }

export const computeSurcharge = (effectCount: number, surchargePerEffect: number): number =>
  Math.max(0, effectCount - 1) * surchargePerEffect

export const computeEffectsCost = (prices: readonly number[], surchargePerEffect: number): number =>
  prices.reduce((total, price) => total + price, computeSurcharge(prices.length, surchargePerEffect))

export function computeReachYards(rangePoints: number, chart: RangeChart, shortRange: number): number {
  assertIntegerInRange('Range points', rangePoints, 0, 999)
  const { yardsPerPoint, maxPoints } = chart
  if (rangePoints > maxPoints)
    throwUserError(
      `Range stops at ${formatCount(maxPoints, 'point')}, or ${maxPoints * yardsPerPoint} yards.`,
      'range',
    )
  return Math.max(shortRange, rangePoints * yardsPerPoint)
}

/** The range points needed to reach `yards`. May exceed `chart.maxPoints`. */
export const computeRangePoints = (yards: number, chart: RangeChart, shortRange: number): number =>
  yards <= shortRange ? 0 : Math.ceil(yards / chart.yardsPerPoint)

export function computeAreaSquareYards(areaPoints: number, rulings: Rulings): number {
  assertIntegerInRange('Area points', areaPoints, 0, 999)
  return areaPoints * rulings.squareYardsPerPoint
}

/** An attack's cost before damage, and the inputs of `canHarm`. */
export interface AttackCost {
  cost: number
  effectCount: number
  harmless: boolean
}

/** True for Teleportation, the only power that the game's rules call harmless. */
export const isHarmlessPower = (power: string): boolean => normalizeForSearch(power) === 'teleportation'

const canHarm = ({ harmless: isHarmless, effectCount }: AttackCost): boolean => !isHarmless || effectCount > 0

/** The damage that `points` buys after the cost. Throws a `UserError` if the cost exceeds `points`. */
export function computeDamage(attackCost: AttackCost, points: number): number {
  if (attackCost.cost > points)
    throwUserError(
      `${formatCount(attackCost.cost - points, 'point')} short: drop some range, area or an effect.`,
      'points',
    )
  return canHarm(attackCost) ? points - attackCost.cost : 0
}

/** The smallest pool that pays the cost and `damage`. With no effect and no fixed damage, that includes 1 damage. */
export function computeMinPoints(attackCost: AttackCost, damage: AttackBuild['damage']): number {
  if (!canHarm(attackCost)) return attackCost.cost
  return attackCost.cost + (typeof damage === 'number' ? damage : attackCost.effectCount > 0 ? 0 : 1)
}

/** The points that an action spends, and the part of them that is damage. */
export interface PointAllocation {
  points: number
  damage: number
}

export function computePointAllocation(
  attackCost: AttackCost,
  requestedDamage: AttackBuild['damage'],
  pool: number,
): PointAllocation {
  const points =
    requestedDamage === 'rest' && canHarm(attackCost) ? pool : computeMinPoints(attackCost, requestedDamage)
  if (points > pool && attackCost.cost <= pool)
    throwUserError(
      `${formatCount(points - pool, 'point')} short: the pool has ${pool - attackCost.cost} left for damage.`,
      'points',
    )
  return { points, damage: computeDamage(attackCost, Math.min(points, pool)) }
}
