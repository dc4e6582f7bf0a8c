import type { PrintSection } from '../../../export/handouts'
import type { Id } from '../../../model/character'
import type { PriceList } from '../price-book/builds'
import type { Effect } from '../price-book/schema'
import type { Rulings } from '../rulings'
import type { Sheet } from '../sheet'

/** An approved effect that the kit's character may buy. A tuple, which halves the size of a large price book. */
export type KitEffect = [
  id: Id,
  name: string,
  description: string,
  kind: Effect['kind'],
  size: Effect['size'],
  price: number | null,
]

/** All that a player kit contains of a campaign. */
export interface KitData {
  campaignName: string
  characterId: Id
  characterName: string
  /** The fields that price an attack. The others have their defaults. */
  sheet: Sheet
  /** The sheet as it is printed for players. */
  sheetSections: PrintSection[]
  /** The rules of pricing, in words. */
  pricingRules: string[]
  rulings: Rulings
  effects: KitEffect[]
  exportedAt: string
  /** The time of the latest ruling on one of `effects`. */
  lastRuledAt: string | null
}

const expandKitEffect = ([id, name, description, kind, size, price]: KitEffect): Effect => ({
  ...{ id, name, description, kind, size, price },
  category: null,
  powerId: null,
  power: null,
  condition: null,
  visibility: 'public',
  status: 'approved',
  reason: '',
  ruledAt: null,
})

export const indexKitEffects = (effects: readonly KitEffect[]): PriceList['effects'] =>
  Object.fromEntries(effects.map((effect) => [effect[0], expandKitEffect(effect)]))

export const createKitPriceList = ({ effects, rulings }: KitData): PriceList => ({
  effects: indexKitEffects(effects),
  rulings,
})
