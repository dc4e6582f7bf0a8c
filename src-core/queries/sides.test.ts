import { expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { expandPlanMembers } from '../encounter/planned-combatants'
import { buildRecap } from '../log/recap'
import { gameDefinitions } from '../runtime/game-registry'
import { isSameSide } from './sides'

test.each([
  ['Party', 'party', true],
  ['Red team', 'RED \u00a0team', true],
  ['Red team', 'Redteam', true],
  ['Caf\u00e9', 'Cafe\u0301', true],
  ['Ｆｏｅｓ', 'Foes', true],
  ['Straße', 'STRASSE', true],
  ['Café', 'Cafe', false],
  ['Team 1', 'Team 2', false],
])('isSameSide(%j, %j) is %s', (first, second, expected) => {
  expect(isSameSide(first, second)).toBe(expected)
})

test('a side set on the board takes the spelling in use, which its only members can change', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('encounter.start')
  const ids = ['party', 'cult', 'CULT'].flatMap((side) =>
    testCampaign.runCommand('combatant.join', { characterId: testCampaign.addCharacter('A'), side }),
  )
  const listSides = () => ids.map((id) => testCampaign.encounter.combatants[id].side)
  expect(listSides()).toEqual(['Party', 'cult', 'cult'])
  testCampaign.runCommand('combatant.setSide', { characterIds: ids.slice(1), side: 'Cult' })
  testCampaign.runCommand('combatant.setSide', { characterIds: [ids[0]], side: 'c u l t' })
  expect(listSides()).toEqual(['Cult', 'Cult', 'Cult'])
})

test('a side set in a plan takes the spelling in use, and stored variants are merged', () => {
  const testCampaign = new TestCampaign()
  const [planId] = testCampaign.runCommand('plan.create')
  for (const side of ['party', 'Cult', 'CULT'])
    testCampaign.runCommand('plan.editMember', {
      planId,
      memberId: testCampaign.runCommand('plan.add', {
        planId,
        characterId: testCampaign.addCharacter('A'),
      })[0],
      side,
    })
  const storedPlan = structuredClone(testCampaign.campaign.plans[planId])
  const members = Object.values(storedPlan.members)
  expect(members.map(({ side }) => side)).toEqual(['Party', 'Cult', 'Cult'])
  members[0].side = 'PARTY'
  members[2].side = 'cult'
  const plannedCombatants = expandPlanMembers(testCampaign.campaign.characters, storedPlan)
  expect(plannedCombatants.map(({ member }) => member.side)).toEqual(['Party', 'Cult', 'Cult'])
})

test('a recap names the winner when stored data spells its side in two ways', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('encounter.start')
  const ids = ['Party', 'Party', 'Foes'].flatMap((side) =>
    testCampaign.runCommand('combatant.join', { characterId: testCampaign.addCharacter('A'), side }),
  )
  testCampaign.runCommand('esper.knockOut', { characterIds: [ids[2]] })
  const campaign = structuredClone(testCampaign.campaign)
  campaign.encounters[campaign.activeEncounterId].combatants[ids[1]].side = 'party'
  const { outcome } = buildRecap(
    gameDefinitions.esper,
    campaign,
    'gm',
    { id: campaign.activeEncounterId, isCompleted: true },
    [],
  )
  expect(outcome).toMatch(/^Won by Party\./)
})
