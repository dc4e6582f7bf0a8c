import { expect, test } from 'vitest'
import { createBuild } from '../../tests/support/duel-fixture'
import { createEncounterFixture } from '../../tests/support/encounter-fixture'
import { TestCampaign } from '../../tests/support/test-campaign'
import { buildReportSection } from '../export/report'
import { gameDefinitions } from '../runtime/game-registry'
import { MATCH_ALL_QUERY } from './query'
import { buildRecapTable } from './recap'
import { listLogSections } from './sections'

const buildReport = ({ campaign, events }, audience = 'gm') =>
  buildReportSection(
    gameDefinitions.esper,
    campaign,
    { audience, query: MATCH_ALL_QUERY },
    listLogSections(gameDefinitions.esper, campaign)[0],
    events,
  )

function performHit({ testCampaign, ids }, parts = {}, secret = false) {
  testCampaign.runCommand('esper.setPool', { pool: 10 })
  testCampaign.faces = [2, 2, 9, 9]
  testCampaign.runCommand(
    'esper.declareAction',
    { kind: 'attack', build: createBuild(parts), targetIds: [ids.B] },
    secret,
  )
}

test('players read of a hidden attacker’s damage, and nothing of the attacker', () => {
  const fixture = createEncounterFixture(['Lurker', 'B'])
  const { testCampaign, ids } = fixture
  testCampaign.runCommand('combatant.hide', { characterIds: [ids.Lurker], hidden: true })
  const previousEntryCount = testCampaign.listEntries('players').length
  performHit(fixture, { name: 'Sting', effectIds: ['trip'] })
  testCampaign.runCommand('esper.setPool', { pool: 8 })
  const projectedEvents = testCampaign.listEntries('players').slice(previousEntryCount)
  expect(projectedEvents).toMatchObject([
    { text: 'B takes 7 damage. B is Tripped.', kindLabel: 'Damage and healing', rolls: [] },
  ])
  expect(JSON.stringify(projectedEvents)).not.toMatch(/Lurker|Sting/)
  expect(buildRecapTable(buildReport(testCampaign, 'players').recap)).toEqual([
    ['Who', 'Damage taken'],
    ['B', '7'],
  ])

  testCampaign.runCommand('log.setVisibility', {
    encounterId: testCampaign.encounter.id,
    eventId: projectedEvents[0].id,
    isPublic: false,
  })
  expect(testCampaign.listEntries('players')).toHaveLength(previousEntryCount)
})

test('players read nothing of damage that is rolled in secret', () => {
  const fixture = createEncounterFixture()
  fixture.testCampaign.runCommand('combatant.hide', { characterIds: [fixture.ids.A], hidden: true })
  performHit(fixture, {}, true)
  expect(JSON.stringify(fixture.testCampaign.listEntries('players'))).not.toContain('damage')
})

test('a condition’s damage counts for whoever left it', () => {
  const fixture = createEncounterFixture(['A', 'B'])
  const { testCampaign } = fixture
  testCampaign.runCommand('conditionKind.save', {
    id: 'held',
    kind: { ...testCampaign.campaign.conditionKinds.held, damage: 3 },
  })
  performHit(fixture, { effectIds: ['hold-fast'] })
  fixture.advanceTurns(4)
  expect(buildReport(testCampaign).recap.combatants).toMatchObject([
    { name: 'A', damageDealt: 11, damageTaken: 0 },
    { name: 'B', damageDealt: 0, damageTaken: 11 },
  ])
  expect(buildReport(testCampaign, 'players').recap.combatants).toMatchObject([
    { damageDealt: 5 },
    { damageTaken: 11 },
  ])
})

test.each([
  [3, false, 1],
  [3, true, 2],
  [4, false, 2],
])('after %i turns of three, with a roll in the next %s, %i rounds were played', (turns, rolls, rounds) => {
  const { testCampaign, advanceTurns } = createEncounterFixture()
  advanceTurns(turns)
  if (rolls) testCampaign.runCommand('esper.rollPower', { dice: '5' })
  testCampaign.runCommand('encounter.end')
  expect(buildReport(testCampaign).recap.roundCount).toBe(rounds)
})

test('an encounter does not end on an attack that still waits for its dice', () => {
  const fixture = createEncounterFixture()
  fixture.testCampaign.runCommand('character.edit', {
    characterId: fixture.ids.B,
    profile: { rollMode: 'typed' },
  })
  performHit(fixture)
  expect(() => fixture.testCampaign.runCommand('encounter.end')).toThrow('Type or roll B’s dodge dice first.')
})

test('correcting a hidden combatant’s damage after the fight does not name it to players', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('encounter.start')
  const [characterId] = testCampaign.runCommand('combatant.join', {
    characterId: testCampaign.addCharacter('Lurker'),
    hidden: true,
  })
  testCampaign.runCommand('damage.apply', { characterIds: [characterId], amount: 5 })
  const { id: eventId, encounterId } = testCampaign.events.at(-1)
  testCampaign.runCommand('encounter.end')
  testCampaign.runCommand('log.correct', {
    encounterId,
    eventId,
    correctedAmounts: [{ characterId, amount: 6 }],
  })
  expect(JSON.stringify(buildReport(testCampaign, 'players'))).not.toContain('Lurker')
})

test.each([false, true])(
  'a reworded hit tells players no amount, corrected or not (attacker hidden: %s)',
  (hidden) => {
    const fixture = createEncounterFixture()
    const { testCampaign, ids } = fixture
    testCampaign.runCommand('combatant.hide', { characterIds: [ids.A], hidden })
    performHit(fixture)
    fixture.advanceTurns(1)
    const { id: eventId, encounterId } = testCampaign.events.find(({ kind }) => kind === 'attack')
    testCampaign.runCommand('log.reword', {
      encounterId,
      eventId,
      publicText: 'Something stirs.',
    })
    testCampaign.runCommand('log.correct', {
      encounterId,
      eventId,
      correctedAmounts: [{ characterId: ids.B, amount: 2 }],
    })
    expect(JSON.stringify(testCampaign.listEntries('players'))).not.toContain('damage')
  },
)

test('amending a turn while rolling in secret does not hide what players have seen', () => {
  const fixture = createEncounterFixture()
  performHit(fixture)
  const listVisibleIds = () => fixture.testCampaign.listEntries('players').map(({ id }) => id)
  const previousVisibleIds = listVisibleIds()
  fixture.testCampaign.runCommand('esper.setPool', { pool: 9 }, true)
  expect(listVisibleIds()).toEqual(previousVisibleIds)
})
