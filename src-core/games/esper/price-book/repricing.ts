import type { Notice } from '../../../engine/command-context'
import type { Id } from '../../../model/character'
import { catchUserError } from '../../../util/errors'
import { formatCount } from '../../../util/text'
import type { SavedAttack, Sheet } from '../sheet'
import type { Esper, EsperCampaign } from '../types'
import { computeItemizedCost, priceAndValidateBuild, type PriceList } from './builds'

export interface SavedAttackRef {
  owner: Esper
  /** The encounter that owns `owner` if it is an instance of a template, otherwise null. */
  encounterId: Id | null
  attack: SavedAttack
}

/** Lists all saved attacks, or with `effectId` only those that buy that effect. */
export function listSavedAttacks(
  campaign: Pick<EsperCampaign, 'characters' | 'encounters'>,
  effectId?: Id,
): SavedAttackRef[] {
  const attackRefs: SavedAttackRef[] = []
  const collectAttacks = (owners: Record<Id, Esper>, encounterId: Id | null): void => {
    for (const owner of Object.values(owners))
      for (const attack of owner.sheet.attacks)
        if (effectId === undefined || attack.effectIds.includes(effectId))
          attackRefs.push({ owner, encounterId, attack })
  }
  collectAttacks(campaign.characters, null)
  for (const { id, instances } of Object.values(campaign.encounters)) collectAttacks(instances, id)
  return attackRefs
}

export const formatSavedAttackRef = ({ owner, attack }: SavedAttackRef): string =>
  `${owner.name}: ${attack.name}`

export const createAttackNotices = (details: string[], outcome: string): Notice[] =>
  details.length > 0 ? [{ text: `${formatCount(details.length, 'saved attack')} ${outcome}.`, details }] : []

/** The validation error of `attack` under `current`, or null if it is valid or was already invalid under `previous`. */
export function findNewValidationError(
  attack: SavedAttack,
  previous: [Sheet, PriceList],
  current: [Sheet, PriceList],
): string | null {
  const result = catchUserError(() => priceAndValidateBuild(attack, ...current))
  return !result.ok && catchUserError(() => priceAndValidateBuild(attack, ...previous)).ok
    ? result.message
    : null
}

export function listPriceChanges(
  attackRefs: readonly SavedAttackRef[],
  previousPrices: PriceList,
  currentPrices: PriceList,
): Notice[] {
  const priceChanges = attackRefs.flatMap((attackRef) => {
    const [previousCost, currentCost] = [previousPrices, currentPrices].map(
      (prices) => computeItemizedCost(attackRef.attack, attackRef.owner.sheet, prices).cost,
    )
    return previousCost === currentCost
      ? []
      : [`${formatSavedAttackRef(attackRef)}, ${previousCost} → ${currentCost}`]
  })
  return createAttackNotices(priceChanges, 'changed price')
}
