import type { Id } from '../../../model/character'
import type { EsperCampaign } from '../types'
import { DEFAULT_EFFECT_IDS } from './default-effects'
import { listSavedAttacks } from './repricing'
import type { Effect } from './schema'

/** What players read in place of a GM-only effect's name. */
export const HIDDEN_EFFECT_LABEL = 'an effect'

/**
 * Returns a predicate: whether the players' price list may show an approved effect. With `auto` visibility it omits
 * an effect for a power that no player character has, and a custom effect that only NPCs' saved attacks buy.
 */
export function createPriceListFilter(campaign: EsperCampaign): (effect: Effect) => boolean {
  const playerCharacters = Object.values(campaign.characters).filter(({ role }) => role === 'pc')
  const partyPowerIds = new Set(playerCharacters.map(({ sheet }) => sheet.powerId))
  const effectIdsByRole = { pc: new Set<Id>(), npc: new Set<Id>() }
  for (const { owner, attack } of listSavedAttacks(campaign))
    for (const id of attack.effectIds) effectIdsByRole[owner.role].add(id)
  return ({ id, powerId, visibility }) => {
    if (visibility !== 'auto') return visibility === 'public'
    if (powerId !== null) return partyPowerIds.has(powerId)
    return DEFAULT_EFFECT_IDS.has(id) || effectIdsByRole.pc.has(id) || !effectIdsByRole.npc.has(id)
  }
}
