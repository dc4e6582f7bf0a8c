import { expect, test } from 'vitest'
import { TestCampaign } from '../../../../tests/support/test-campaign'
import { expandPlanMembers } from '../../../encounter/planned-combatants'
import { balancePlan, listAdjustableMembers } from './balance'
import { runForecast } from './forecast'
import { buildSimulationInput } from './profiles'

function createPlanFixture(templateLevels) {
  const testCampaign = new TestCampaign('esper')
  for (const name of ['Rin', 'Juno']) testCampaign.addCharacter(name, { level: 3 }, { role: 'pc' })
  const [planId] = testCampaign.runCommand('plan.create', {})
  const addMember = (name, level, profile) =>
    testCampaign.runCommand('plan.add', {
      planId,
      characterId: testCampaign.addCharacter(name, { level, physical: 4 }, profile),
      count: profile.template ? 2 : 1,
    })[0]
  addMember('Boss', 1, {})
  const memberIds = templateLevels.map((level) => addMember(`Thug L${level}`, level, { template: true }))
  const getInput = () => {
    const { campaign } = testCampaign
    return buildSimulationInput(
      campaign,
      expandPlanMembers(campaign.characters, campaign.plans[planId]),
      new Map(),
      null,
    )
  }
  const setCounts = (members) =>
    testCampaign.runCommand('plan.setCounts', {
      planId,
      counts: Object.fromEntries(members.map(({ memberId, count }) => [memberId, count])),
    })
  const forecastWinProbability = () => {
    const { sides, simulationCount } = [...runForecast(getInput())].at(-1)
    return sides[0].winCount / simulationCount
  }
  function runBalanceSearch(targetProbability) {
    const search = balancePlan(getInput(), targetProbability)
    for (;;) {
      const { done, value } = search.next()
      if (done) return value
    }
  }
  return {
    testCampaign,
    planId,
    memberIds,
    getInput,
    setCounts,
    forecastWinProbability,
    balance: runBalanceSearch,
  }
}

test('the proposal is the count whose forecast is nearest to the chance', () => {
  const { memberIds, setCounts, forecastWinProbability, balance: runBalanceSearch } = createPlanFixture([1])
  const [proposal] = runBalanceSearch(0.6)
  const distances = [1, 2, 3, 4, 5, 6, 7].map((count) => {
    setCounts([{ memberId: memberIds[0], count }])
    return Math.abs(forecastWinProbability() - 0.6)
  })
  expect(proposal.members[0].count).toBe(distances.indexOf(Math.min(...distances)) + 1)
})

test('an applied proposal is forecast as it was promised, also for a group', () => {
  const {
    testCampaign,
    planId,
    memberIds,
    setCounts,
    forecastWinProbability,
    balance: runBalanceSearch,
  } = createPlanFixture([1, 2])
  testCampaign.runCommand('plan.editMember', { planId, memberId: memberIds[0], grouped: true })
  const [proposal] = runBalanceSearch(0.4)
  setCounts(proposal.members)
  expect(forecastWinProbability()).toBe(proposal.winProbability)
  expect(Math.abs(proposal.winProbability - 0.4)).toBeLessThan(0.12)
  expect(proposal.downProbabilities.map(({ name }) => name).sort()).toEqual(['Juno', 'Rin'])
})

test('only templates that oppose the party are adjusted', () => {
  const { testCampaign, planId, memberIds, getInput } = createPlanFixture([1, 2])
  testCampaign.runCommand('plan.editMember', { planId, memberId: memberIds[0], side: 'Party' })
  expect(listAdjustableMembers(getInput())).toEqual([{ memberId: memberIds[1], name: 'Thug L2', count: 2 }])
})
