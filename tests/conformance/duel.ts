// Builds a plan from a case, and runs the app's forecast on it.
import { expandPlanMembers } from '@core/encounter/planned-combatants'
import { runForecast } from '@core/games/esper/forecast/forecast'
import { buildSimulationInput } from '@core/games/esper/forecast/profiles'
import { TestCampaign } from '../support/test-campaign'

export const duelRules = {
  'esper.duel'({ first, second }) {
    const testCampaign = new TestCampaign()
    const [planId] = testCampaign.runCommand('plan.create')
    testCampaign.addCharacter('First', first, { role: 'pc' })
    testCampaign.runCommand('plan.add', {
      planId,
      characterId: testCampaign.addCharacter('Second', second),
    })
    const { campaign } = testCampaign
    const simulationInput = buildSimulationInput(
      campaign,
      expandPlanMembers(campaign.characters, campaign.plans[planId]),
      new Map(),
      null,
    )
    // Equal initiative makes them act in joining order.
    for (const profile of simulationInput.profiles)
      profile.initiative = { dice: null, stat: 0, statName: '', tieBreaks: [] }
    const { sides, simulationCount } = [...runForecast(simulationInput)].at(-1)
    return { firstWins: sides[0].winCount / simulationCount, secondWins: sides[1].winCount / simulationCount }
  },
}
