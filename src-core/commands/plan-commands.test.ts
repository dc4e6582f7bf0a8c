import { expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { getPlayedPlanIdSet } from '../encounter/planned-combatants'
import { listRunningClocks } from '../queries/clocks'

test('a plan is played once its own encounter has ended, whatever either is called', () => {
  const testCampaign = new TestCampaign()
  const [planId, sameNameId] = [1, 2].map(() => testCampaign.runCommand('plan.create', { name: 'Ambush' })[0])
  const listPlayedFlags = () =>
    [planId, sameNameId].map((id) => getPlayedPlanIdSet(testCampaign.campaign).has(id))
  testCampaign.runCommand('plan.start', { planId })
  testCampaign.runCommand('encounter.rename', { name: 'The chase' })
  expect(listPlayedFlags()).toEqual([false, false])
  testCampaign.runCommand('encounter.end')
  expect(listPlayedFlags()).toEqual([true, false])
})

test('a planned task starts with its scene, unless it is under way already', () => {
  const testCampaign = new TestCampaign('psi')
  const [planId] = testCampaign.runCommand('plan.create')
  const preparePlan = (goal) =>
    testCampaign.runCommand('plan.setClocks', {
      planId,
      clocks: ['Pump', 'Gate'].map((name) => ({
        id: name.toLowerCase(),
        kind: 'task',
        scope: 'campaign',
        name,
        goal,
        isPublic: false,
      })),
    })
  expect(() => preparePlan(0)).toThrow('A task’s total must be a whole number from 1')
  preparePlan(20)
  testCampaign.runCommand('clock.save', { kind: 'task', name: 'Pump', goal: 30, progress: 4 })
  testCampaign.runCommand('plan.start', { planId })
  expect(listRunningClocks(testCampaign.campaign)).toMatchObject([
    { name: 'Pump', goal: 30, progress: 4 },
    { name: 'Gate', goal: 20, progress: 0 },
  ])
})
