import type { Breakdown } from '../../../dice/breakdown'
import type { ConditionKind, Id } from '../../../model/character'
import { throwUserError } from '../../../util/errors'
import { capitalizeWord } from '../../../util/text'
import {
  type AttackCost,
  computeAreaSquareYards,
  computeEffectsCost,
  computeReachYards,
  computeSurcharge,
  getRangeChart,
} from '../rules/pricing'
import type { Rulings } from '../rulings'
import type { AttackBuild, Sheet } from '../sheet'
import { resolveEffectCondition } from './effect-conditions'
import type { Effect } from './schema'

export interface PriceList {
  effects: Record<Id, Effect>
  rulings: Rulings
}

export const createEmptyBuild = (): AttackBuild => ({
  name: '',
  range: 0,
  area: 0,
  effectIds: [],
  isMental: false,
  mode: null,
  damage: 'rest',
})

export const getEffectPrice = (effect: Effect, rulings: Rulings): number =>
  effect.price ?? rulings[effect.size]

const isEffectAllowed = ({ powerId }: Effect, sheet: Sheet): boolean =>
  powerId === null || powerId === sheet.powerId

/** Whether `effect` was allowed once for the power of `sheet`, so that the GM may allow it in another turn. */
export const canAllowAgain = (effect: Effect, sheet: Sheet): boolean =>
  effect.status === 'once' && isEffectAllowed(effect, sheet)

/** The reason that `sheet` may not buy `effect`, or null if it may. */
export function getEffectRestriction(
  effect: Effect,
  sheet: Sheet,
  improvisedEffectIds: readonly Id[] = [],
): string | null {
  if (effect.status === 'once' && improvisedEffectIds.includes(effect.id)) return null
  if (effect.status === 'rejected') return `${effect.name} was rejected. Drop it, or rule on it again.`
  if (effect.status === 'proposed') return `${effect.name} is not approved yet. Rule on it first.`
  if (effect.status === 'once')
    return `${effect.name} was approved for one turn only. Keep it in the book first.`
  return isEffectAllowed(effect, sheet) ? null : `${effect.name} is priced for ${effect.power} only.`
}

export interface ItemizedCost extends AttackCost {
  /** Range, area, each effect and the surcharge. */
  items: Breakdown
  effectCost: number
}

/** The cost of `build` at the given prices, whether or not its effects are approved. */
export function computeItemizedCost(
  build: AttackBuild,
  sheet: Sheet,
  { effects, rulings }: PriceList,
): ItemizedCost {
  const effectTerms = build.effectIds.flatMap((id) => {
    const effect = effects[id]
    return effect ? [{ label: effect.name, value: getEffectPrice(effect, rulings) }] : []
  })
  if (build.mode)
    effectTerms.unshift({ label: capitalizeWord(build.mode), value: rulings[rulings[`${build.mode}Size`]] })
  const effectCost = computeEffectsCost(
    effectTerms.map(({ value }) => value),
    rulings.extra,
  )
  const createCostTerm = (label: string, value: number): Breakdown => (value ? [{ label, value }] : [])
  return {
    items: [
      ...createCostTerm('range', build.range),
      ...createCostTerm('area', build.area),
      ...effectTerms,
      ...createCostTerm('surcharge', computeSurcharge(effectTerms.length, rulings.extra)),
    ],
    effectCost,
    cost: build.range + build.area + effectCost,
    effectCount: effectTerms.length,
    harmless: sheet.harmless,
  }
}

export interface BuildQuote extends ItemizedCost {
  effects: Effect[]
  reachYards: number
  areaSquareYards: number
}

/** Returns the effects of `build`. Throws a `UserError` if one is missing, duplicated or restricted. */
export const requireUsableEffects = (
  build: AttackBuild,
  sheet: Sheet,
  effects: PriceList['effects'],
  improvisedEffectIds: readonly Id[],
): Effect[] =>
  build.effectIds.map((id, index) => {
    const effect = effects[id] ?? throwUserError('One of its effects is no longer in the book.', 'effectIds')
    if (build.effectIds.indexOf(id) !== index)
      throwUserError(`${effect.name} can be bought only once.`, 'effectIds')
    const restriction = getEffectRestriction(effect, sheet, improvisedEffectIds)
    return restriction ? throwUserError(restriction, 'effectIds') : effect
  })

/** Prices `build`. Throws a `UserError` if its effects, range or area are invalid for `sheet`. */
export function priceAndValidateBuild(
  build: AttackBuild,
  sheet: Sheet,
  prices: PriceList,
  improvisedEffectIds: readonly Id[] = [],
): BuildQuote {
  const effects = requireUsableEffects(build, sheet, prices.effects, improvisedEffectIds)
  return {
    ...computeItemizedCost(build, sheet, prices),
    effects,
    reachYards: computeReachYards(
      build.range,
      getRangeChart(sheet, prices.rulings),
      prices.rulings.shortRange,
    ),
    areaSquareYards: computeAreaSquareYards(build.area, prices.rulings),
  }
}

/** The conditions that a hit with `effects` applies. */
export const listEffectConditions = (
  effects: readonly Effect[],
  conditionKinds: Record<Id, ConditionKind>,
): ConditionKind[] =>
  effects.flatMap(({ condition }) => (condition ? resolveEffectCondition(condition, conditionKinds) : []))
