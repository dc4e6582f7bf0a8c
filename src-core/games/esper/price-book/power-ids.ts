// A power's id is its normalized name when it was first entered, so separate campaigns agree on it.
// Sheets and effects store the id. The name beside it is a label that the GM may change.
import { normalizeForSearch } from '../../../util/text'
import type { Sheet } from '../sheet'
import type { EsperCampaign } from '../types'
import type { Effect, PriceBook } from './schema'

export const createPowerId = (name: string): string => normalizeForSearch(name)

interface PowerIndex {
  /** The ids of the powers in the power tables or in an effect's scope, by normalized name. */
  idsByName: Map<string, string>
  /** The names of the powers that an effect is priced for, by id. */
  pricedNames: Map<string, string>
}

// Cached because an import resolves a power for each row against one immutable price book.
const powerIndexCache = new WeakMap<PriceBook, PowerIndex>()

function getPowerIndex(priceBook: PriceBook): PowerIndex {
  const cachedIndex = powerIndexCache.get(priceBook)
  if (cachedIndex) return cachedIndex
  const tableIds = Object.values(priceBook.powers).flat().map(createPowerId)
  const index: PowerIndex = { idsByName: new Map(tableIds.map((id) => [id, id])), pricedNames: new Map() }
  for (const { power, powerId } of Object.values(priceBook.effects)) {
    if (power === null || powerId === null) continue
    index.idsByName.set(createPowerId(power), powerId)
    if (!index.pricedNames.has(powerId)) index.pricedNames.set(powerId, power)
  }
  powerIndexCache.set(priceBook, index)
  return index
}

/**
 * The id for a sheet whose power is now called `name`. A name in the price book selects that power.
 * Any other name is a rename, and keeps `previousId` if effects are priced for it.
 */
export function resolveSheetPowerId(priceBook: PriceBook, name: string, previousId: string): string {
  const { idsByName, pricedNames } = getPowerIndex(priceBook)
  const newId = createPowerId(name)
  return idsByName.get(newId) ?? (pricedNames.has(previousId) ? previousId : newId)
}

/** The scope of an effect priced for the power called `name`. A null `name` means any power. */
export function resolveEffectScope(
  priceBook: PriceBook,
  characters: EsperCampaign['characters'],
  name: string | null,
): Pick<Effect, 'power' | 'powerId'> {
  if (name === null) return { power: null, powerId: null }
  const newId = createPowerId(name)
  const owner = Object.values(characters).find(({ sheet }) => createPowerId(sheet.power) === newId)
  return {
    power: name,
    powerId: owner?.sheet.powerId ?? getPowerIndex(priceBook).idsByName.get(newId) ?? newId,
  }
}

/** The name in the price book of a power that the sheet has renamed, or null if it has not. */
export function findOriginalPowerName(priceBook: PriceBook, { power, powerId }: Sheet): string | null {
  const name = getPowerIndex(priceBook).pricedNames.get(powerId)
  return name !== undefined && createPowerId(name) !== createPowerId(power) ? name : null
}
