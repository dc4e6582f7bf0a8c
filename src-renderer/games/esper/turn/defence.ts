import { getMaxNegatedDamage } from '@core/games/esper/rules/attack'
import type { ActionResult, HitResult } from '@core/games/esper/turn/resolve'
import type { AttackTarget } from '@core/games/esper/turn/schema'
import type { Id } from '@core/model/character'
import { findCharacter, getTrackValue } from '@core/queries/selectors'
import { campaignState } from '../../../stores/campaign.svelte'

/** The stored points that `target` had when it was hit, and the most damage that they can stop. */
export function getDefenceLimits(
  target: AttackTarget,
  hitResult: HitResult | null,
): { storedPoints: number; maxNegatedDamage: number } {
  const defender = findCharacter(campaignState.campaign, target.character.id)
  const storedPoints = Math.max(
    target.defenderSnapshot.storedPoints,
    (defender ? getTrackValue(defender, 'stored') : 0) + (hitResult?.spentPoints ?? 0),
  )
  return {
    storedPoints,
    maxNegatedDamage: hitResult ? getMaxNegatedDamage(hitResult.rawDamage, storedPoints) : 0,
  }
}

export const getDefenceId = (actionId: Id, defenderId: Id): string => `${actionId}:${defenderId}`

/** The id of the defence that number keys apply to: the first unanswered one, or else the least recently answered. */
export function findActiveDefenceId(
  actionResults: readonly ActionResult[],
  answeredIds: readonly string[],
): string | undefined {
  const offeredIds = actionResults.flatMap(({ action, hitResults }) =>
    action.targets
      .filter((target, index) => getDefenceLimits(target, hitResults[index] ?? null).maxNegatedDamage > 0)
      .map(({ character }) => getDefenceId(action.id, character.id)),
  )
  return offeredIds.sort(
    (firstId, secondId) => answeredIds.lastIndexOf(firstId) - answeredIds.lastIndexOf(secondId),
  )[0]
}
