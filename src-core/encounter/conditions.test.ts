import { expect, test } from 'vitest'
import { createEncounterFixture } from '../../tests/support/encounter-fixture'

/** The first turn in which the condition is gone. */
function findExpiryTurn({ testCampaign, advanceTurns, formatTurn }, characterId) {
  for (let turns = 0; turns < 20 && testCampaign.listConditionNames(characterId).includes('Marked'); turns++)
    advanceTurns(1)
  return formatTurn()
}

// Each is given in B's first turn.
test.each([
  ['A', { type: 'end', combatantId: null }, '2B'],
  ['A', { type: 'start', combatantId: null }, '2A'],
  ['B', { type: 'end', combatantId: null }, '2C'],
  ['C', { type: 'end', combatantId: null }, '2A'],
  ['C', { type: 'start', combatantId: null }, '1C'],
  ['C', { type: 'start', combatantId: 'A' }, '2A'],
  ['A', { type: 'rounds', rounds: 1 }, '2B'],
  ['C', { type: 'rounds', rounds: 3 }, '4B'],
])('on %s, %j is gone by turn %s', (bearer, duration, turn) => {
  const fixture = createEncounterFixture()
  fixture.advanceTurns(1)
  fixture.addCondition(fixture.ids[bearer], {
    ...duration,
    ...(duration.combatantId && { combatantId: fixture.ids[duration.combatantId] }),
  })
  expect(findExpiryTurn(fixture, fixture.ids[bearer])).toBe(turn)
})

test.each([
  ['B', '1C'],
  ['C', '2A'],
])('tied to %s, who then leaves, it ends where that turn would have been', (anchor, turn) => {
  const fixture = createEncounterFixture()
  fixture.addCondition(fixture.ids.A, { type: 'end', combatantId: fixture.ids[anchor] })
  fixture.testCampaign.runCommand('combatant.leave', { characterIds: [fixture.ids[anchor]] })
  expect(findExpiryTurn(fixture, fixture.ids.A)).toBe(turn)
})

test('tied to one whose turn is skipped, it still ends there', () => {
  const fixture = createEncounterFixture()
  fixture.addCondition(fixture.ids.B, { type: 'removed' }, { name: 'Frozen', skipsTurn: true })
  fixture.addCondition(fixture.ids.A, { type: 'end', combatantId: fixture.ids.B })
  expect(findExpiryTurn(fixture, fixture.ids.A)).toBe('1C')
})

test('the stunned lose one turn and keep their stored points', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('track.set', { characterId: ids.B, tracks: { stored: 5 } })
  testCampaign.runCommand('condition.add', {
    characterIds: [ids.B],
    kind: testCampaign.campaign.conditionKinds.stunned,
  })
  expect([advanceTurns(3), testCampaign.getCharacter(ids.B).tracks.stored]).toEqual(['1C 2A 2B', 5])
})

test('a condition’s modifier counts in a check', () => {
  const { testCampaign, ids, addCondition } = createEncounterFixture()
  addCondition(ids.A, { type: 'removed' }, { modifier: -2 })
  testCampaign.runCommand('esper.check', { characterId: ids.A, stat: 'mental', dice: '4 5' })
  expect(testCampaign.listEntries().at(-1).rolls[0]).toMatchObject({ target: 8, result: 'failure' })
})

test('when the encounter ends, timed conditions end with it and others stay', () => {
  const { testCampaign, ids, addCondition } = createEncounterFixture()
  addCondition(ids.A, { type: 'rounds', rounds: 9 })
  addCondition(ids.A, { type: 'removed' }, { name: 'Cursed' })
  testCampaign.runCommand('encounter.end')
  expect(testCampaign.listConditionNames(ids.A)).toEqual(['Cursed'])
})

test.each([
  ['on another', 'B', {}],
  ['on whoever is acting', 'A', {}],
  ['that also skips turns', 'B', { skipsTurn: true }],
])('a condition of three rounds %s deals its damage three times', (_, name, overrides) => {
  const { testCampaign, ids, advanceTurns, addCondition } = createEncounterFixture()
  addCondition(ids[name], { type: 'rounds', rounds: 3 }, { damage: 2, ...overrides })
  advanceTurns(15)
  expect(testCampaign.getHealth(ids[name]).numericText).toBe('44/50')
  expect(
    testCampaign.listEntries('players').filter(({ text }) => text === `${name} takes 2 damage (Marked).`),
  ).toHaveLength(3)
})

test('a condition deals no damage for a turn that is cut short, nor to the dead', () => {
  const { testCampaign, ids, advanceTurns, addCondition } = createEncounterFixture()
  for (const characterId of [ids.A, ids.B]) addCondition(characterId, { type: 'removed' }, { damage: 2 })
  testCampaign.runCommand('track.set', { characterId: ids.B, tracks: { dead: 1 } })
  testCampaign.runCommand('combatant.leave', { characterIds: [ids.A] })
  advanceTurns(3)
  expect([ids.A, ids.B].map((characterId) => testCampaign.getHealth(characterId).current)).toEqual([50, 50])
})

test('players read nothing of a secret condition’s damage', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  const kind = { ...testCampaign.campaign.conditionKinds.held, name: 'Poisoned', damage: 1 }
  testCampaign.runCommand('condition.add', { characterIds: [ids.A], kind, secret: true })
  advanceTurns(1)
  const listMentions = (audience) =>
    JSON.stringify(testCampaign.listEntries(audience)).includes('1 damage (Poisoned)')
  expect([listMentions('gm'), listMentions('players')]).toEqual([true, false])
})

test('a timed condition follows its bearer into another encounter, and back', () => {
  const { testCampaign, ids, advanceTurns, addCondition } = createEncounterFixture()
  const first = testCampaign.encounter.id
  addCondition(ids.B, { type: 'rounds', rounds: 2 })
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('combatant.join', { characterId: ids.B })
  expect([advanceTurns(2), testCampaign.listConditionNames(ids.B)]).toEqual(['1B 2B', ['Marked']])
  testCampaign.runCommand('encounter.resume', { id: first })
  expect([advanceTurns(1), testCampaign.listConditionNames(ids.B)]).toEqual(['1B', ['Marked']])
  expect([advanceTurns(1), testCampaign.listConditionNames(ids.B)]).toEqual(['1C', []])
})

test('a player reads a secret condition’s damage to her character, and not its name', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('character.edit', { characterId: ids.A, profile: { role: 'pc' } })
  const kind = { ...testCampaign.campaign.conditionKinds.held, name: 'Poisoned', damage: 1 }
  testCampaign.runCommand('condition.add', { characterIds: [ids.A], kind, secret: true })
  advanceTurns(1)
  expect(testCampaign.listEntries('players').at(-1).text).toBe('A takes 1 damage.')
  expect(JSON.stringify(testCampaign.listEntries('players'))).not.toContain('Poisoned')
})
