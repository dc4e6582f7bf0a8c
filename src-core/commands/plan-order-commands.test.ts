import { expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { sortByIndex } from '../encounter/planned-combatants'

const listNames = (items) =>
  sortByIndex(items)
    .map(({ name }) => name)
    .join('')

test.each([
  ['C', 'A', 'CAB'],
  ['A', 'C', 'BAC'],
  ['A', null, 'BCA'],
  ['B', 'B', 'ABC'],
])('moving %s before %s gives %s, for plans and for game nights', (movedName, successorName, expected) => {
  const testCampaign = new TestCampaign()
  const createAll = (command) =>
    Object.fromEntries([...'ABC'].map((name) => [name, testCampaign.runCommand(command, { name })[0]]))
  const [planIds, nightIds] = [createAll('plan.create'), createAll('night.save')]
  testCampaign.runCommand('night.reorder', {
    gameNightId: nightIds[movedName],
    beforeId: nightIds[successorName] ?? null,
  })
  testCampaign.runCommand('plan.reorder', {
    planId: planIds[movedName],
    gameNightId: nightIds.B,
    beforeId: planIds[successorName] ?? null,
  })
  const { plans, gameNights } = testCampaign.campaign
  expect([listNames(plans), listNames(gameNights)]).toEqual([expected, expected])
  expect(plans[planIds[movedName]].gameNightId).toBe(nightIds.B)
})

test('starting a plan leaves its notes out of the log', () => {
  const testCampaign = new TestCampaign()
  const [planId] = testCampaign.runCommand('plan.create', { notes: '# The **twist**' })
  testCampaign.runCommand('plan.start', { planId })
  expect(testCampaign.events.map(({ kind }) => kind)).toEqual(['start'])
})
