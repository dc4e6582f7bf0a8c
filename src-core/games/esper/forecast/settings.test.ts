import { expect, test } from 'vitest'
import { TestCampaign } from '../../../../tests/support/test-campaign'
import { getTactic } from './profiles'

test.each([
  ['Raiders', 'as prepared'],
  ['BANDITS', 'as prepared'],
  ['Guards', 'all-in'],
])('a member moved from Bandits to %s has the tactic %s', (side, expected) => {
  const testCampaign = new TestCampaign()
  const [planId] = testCampaign.runCommand('plan.create', {})
  const [firstMemberId] = ['Bandits', 'Guards'].map((name) => {
    const [memberId] = testCampaign.runCommand('plan.add', {
      planId,
      characterId: testCampaign.addCharacter(name),
    })
    testCampaign.runCommand('plan.editMember', { planId, memberId, side: name })
    return memberId
  })
  testCampaign.runCommand('plan.setGameData', {
    planId,
    gameData: { tactics: [['Bandits', 'as prepared']], reserveRound: null },
  })
  testCampaign.runCommand('plan.editMember', { planId, memberId: firstMemberId, side })
  expect(getTactic(new Map(testCampaign.campaign.plans[planId].gameData.tactics), side)).toBe(expected)
})
