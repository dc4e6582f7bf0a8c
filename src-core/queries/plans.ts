import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { Plan } from '../model/plan'
import { findActiveNight } from './nights'

/** Returns the plan of the encounter that ended last, among those that had one. */
function findLastPlayedPlan({ completedEncounters, plans }: Campaign): Plan | undefined {
  const planId = Object.values(completedEncounters)
    .filter((encounter) => plans[encounter.planId ?? ''])
    .sort((first, second) => Date.parse(first.endedAt) - Date.parse(second.endedAt))
    .at(-1)?.planId
  return plans[planId ?? '']
}

/** Returns the game night in progress, or else that of the last plan played. It is null for plans under no night. */
function findCurrentGameNightId(campaign: Campaign): Id | null | undefined {
  const gameNightId = findActiveNight(campaign)?.gameNightId
  return campaign.gameNights[gameNightId ?? '']?.id ?? findLastPlayedPlan(campaign)?.gameNightId
}

/** Lists the current game night's plans that were never started, beginning with those after the last one played. */
export function listUpcomingPlans(campaign: Campaign): Plan[] {
  const gameNightId = findCurrentGameNightId(campaign)
  const startedPlanIds = new Set(
    [...Object.values(campaign.completedEncounters), ...Object.values(campaign.encounters)].map(
      ({ planId }) => planId,
    ),
  )
  const plans = Object.values(campaign.plans)
    .filter((plan) => plan.gameNightId === gameNightId)
    .sort((first, second) => first.sortIndex - second.sortIndex)
  const lastPlanId = findLastPlayedPlan(campaign)?.id
  const nextIndex = plans.findIndex(({ id }) => id === lastPlanId) + 1
  return [...plans.slice(nextIndex), ...plans.slice(0, nextIndex)].filter(({ id }) => !startedPlanIds.has(id))
}
