import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { MAX_COMBATANTS } from '../encounter/combatants'
import { expandPlanMembers } from '../encounter/planned-combatants'
import { createGameCampaignSchema } from '../runtime/create-campaign'
import { catchUserError } from '../util/errors'

const characterIndex = fc.nat(2)
const memberFields = fc.record(
  {
    count: fc.integer({ min: 1, max: 3 }),
    side: fc.constantFrom('party', 'Cult', 'CULT'),
    hidden: fc.boolean(),
    reserve: fc.boolean(),
    grouped: fc.boolean(),
  },
  { requiredKeys: [] },
)
const profile = fc.record(
  {
    template: fc.boolean(),
    isAbsent: fc.boolean(),
    role: fc.constantFrom('pc', 'npc'),
    name: fc.constant('Kenji'),
  },
  { requiredKeys: [] },
)
const edit = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant('plan.add'), characterIndex) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('plan.editMember'), fc.nat(), memberFields) },
  { weight: 3, arbitrary: fc.tuple(fc.constant('character.edit'), characterIndex, profile) },
  fc.tuple(fc.constantFrom('plan.remove', 'plan.start', 'encounter.end', 'character.delete'), characterIndex),
)

test.each(['esper', 'psi'])(
  '%s: a plan starts as its line-up after any plan and roster edits',
  async (game) => {
    await fc.assert(
      fc.property(fc.array(edit, { maxLength: 16, size: 'max' }), (edits) => {
        const testCampaign = new TestCampaign(game)
        const ids = [
          testCampaign.addCharacter('Rin', {}, { role: 'pc' }),
          testCampaign.addCharacter('Kenji'),
          testCampaign.addCharacter('Thug', {}, { template: true }),
        ]
        const [planId] = testCampaign.runCommand('plan.create')
        for (const [name, index, fields] of edits) {
          const memberIds = Object.keys(testCampaign.campaign.plans[planId].members)
          const memberId = memberIds[index % memberIds.length]
          const characterId = ids[index]
          const input = {
            'plan.add': { planId, characterId },
            'plan.editMember': { planId, memberId, ...fields },
            'plan.remove': { planId, memberId },
            'plan.start': { planId },
            'character.edit': { characterId, profile: fields },
            'character.delete': { characterIds: [characterId] },
          }[name]
          catchUserError(() => testCampaign.runCommand(name, input))
        }
        const plannedCombatants = expandPlanMembers(
          testCampaign.campaign.characters,
          testCampaign.campaign.plans[planId],
        )
        testCampaign.runCommand('plan.start', { planId })
        const { combatants, instances: copies } = testCampaign.encounter
        expect(
          Object.values(combatants).map(({ id, side, reserve }) => [id in copies, side, reserve]),
        ).toEqual(plannedCombatants.map(({ isCopy, member }) => [isCopy, member.side, member.reserve]))
        createGameCampaignSchema(game).parse(testCampaign.campaign)
      }),
      { seed: 1, numRuns: 150 },
    )
  },
)

test('a named NPC on two lines joins once as itself and once as an unhurt copy', () => {
  const testCampaign = new TestCampaign()
  const characterId = testCampaign.addCharacter('Kenji')
  testCampaign.runCommand('damage.apply', { characterIds: [characterId], amount: 7 })
  const [planId] = testCampaign.runCommand('plan.create')
  testCampaign.runCommand('plan.editMember', {
    planId,
    memberId: testCampaign.runCommand('plan.add', { planId, characterId })[0],
    hidden: true,
  })
  testCampaign.runCommand('plan.add', { planId, characterId })
  testCampaign.runCommand('plan.start', { planId })
  const states = Object.keys(testCampaign.encounter.combatants).map((id) => [
    id === characterId,
    testCampaign.getHealth(id).current,
  ])
  expect(states).toEqual([
    [true, 43],
    [false, 50],
  ])
})

test('a plan at the combatant limit starts after the party has grown', () => {
  const testCampaign = new TestCampaign()
  const [planId] = testCampaign.runCommand('plan.create')
  const characterId = testCampaign.addCharacter('Thug', {}, { template: true })
  const [member] = testCampaign.runCommand('plan.add', { planId, characterId, count: MAX_COMBATANTS })
  testCampaign.runCommand('plan.editMember', { planId, memberId: member, reserve: true })
  expect(() => testCampaign.runCommand('plan.add', { planId, characterId })).toThrow('500 combatants at most')
  testCampaign.addCharacter('Rin', {}, { role: 'pc' })
  testCampaign.runCommand('plan.start', { planId })
  expect(testCampaign.encounter.turnOrder).toHaveLength(MAX_COMBATANTS + 1)
})

test('publicTitle is kept by a duplicate, copied by Start, and removed when blank', () => {
  const testCampaign = new TestCampaign()
  const [planId] = testCampaign.runCommand('plan.create', { name: 'Kenji betrays the party' })
  testCampaign.runCommand('plan.edit', { planId, publicTitle: ' The docks ' })
  testCampaign.runCommand('plan.edit', { planId, notes: 'Rain.' })
  testCampaign.runCommand('plan.start', {
    planId: testCampaign.runCommand('plan.duplicate', { planId })[0],
  })
  expect(testCampaign.encounter.publicTitle).toBe('The docks')
  testCampaign.runCommand('plan.edit', { planId, publicTitle: ' ' })
  testCampaign.runCommand('plan.start', { planId })
  expect(testCampaign.campaign.plans[planId]).not.toHaveProperty('publicTitle')
  expect(testCampaign.encounter).not.toHaveProperty('publicTitle')
})
