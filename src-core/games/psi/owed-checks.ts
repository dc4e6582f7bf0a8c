import type { Id } from '../../model/character'
import { findAwaitedRoll } from '../../queries/awaited-rolls'
import { findCharacter, getTrackValue } from '../../queries/selectors'
import { countHealthChecks, type HealthChecks } from './rules/after-effects'
import type { PsiCampaign, Psychic } from './types'

/** Splits `owedCount` by use of a power, oldest first. Checks that no recorded burn explains form one group. */
function splitByUse(
  campaign: PsiCampaign,
  characterId: Id,
  owedCount: number,
  beforeActionId?: Id,
): number[] {
  const burns = Object.values(campaign.gameData.owedBurns[characterId] ?? {})
  const maxSequence = Math.min(
    ...burns.filter(({ actionId }) => actionId === beforeActionId).map(({ sequence }) => sequence),
  )
  const newestFirst = burns
    .filter(({ sequence }) => sequence < maxSequence)
    .sort((first, second) => second.sequence - first.sequence)
  const counts = new Map<Id, number>()
  let remaining = owedCount
  for (const { actionId, count } of newestFirst) {
    counts.set(actionId, (counts.get(actionId) ?? 0) + Math.min(count, remaining))
    remaining = Math.max(0, remaining - count)
  }
  return [...counts.values(), remaining].reverse().filter(Boolean)
}

/** Returns the group sizes of the Health checks that `psychic` owes. Each die's modifier is the size of its group. */
export function listOwedCheckGroups(campaign: PsiCampaign, psychic: Psychic): number[] {
  const owedCount = getTrackValue(psychic, 'owed')
  return campaign.rulings.afterEffects === 'each use'
    ? splitByUse(campaign, psychic.id, owedCount)
    : [owedCount]
}

/** Counts the checks from before `action` that are still owed, and that no awaited roll covers. */
function countEarlierChecks(
  campaign: PsiCampaign,
  characterId: Id,
  action: { id: Id; owedCheckCount: number },
): number {
  const psychic = findCharacter(campaign, characterId)
  if (!psychic) return action.owedCheckCount
  const awaitedRoll = findAwaitedRoll(campaign, 'aftermath', characterId)
  const awaitedCount = awaitedRoll ? countHealthChecks(awaitedRoll.inputs as HealthChecks) : 0
  const ownCount = Object.values(campaign.gameData.owedBurns[characterId] ?? {})
    .filter(({ actionId, sequence }) => actionId === action.id && sequence > (awaitedRoll?.sequence ?? 0))
    .reduce((total, { count }) => total + count, 0)
  return Math.max(
    0,
    Math.min(action.owedCheckCount, getTrackValue(psychic, 'owed') - awaitedCount - ownCount),
  )
}

/** Returns the group sizes that would be owed if `action` burned `burnCount` Psi in total. */
export function previewOwedCheckGroups(
  campaign: PsiCampaign,
  characterId: Id,
  action: { id: Id; owedCheckCount: number },
  burnCount: number,
): number[] {
  const earlierCount = countEarlierChecks(campaign, characterId, action)
  return campaign.rulings.afterEffects === 'each use'
    ? [...splitByUse(campaign, characterId, earlierCount, action.id), burnCount]
    : [earlierCount + burnCount]
}
