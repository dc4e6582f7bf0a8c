import { expect, test } from 'vitest'
import { createBuild } from '../../tests/support/duel-fixture'
import { createEncounterFixture } from '../../tests/support/encounter-fixture'
import { buildReportSection } from '../export/report'
import { gameDefinitions } from '../runtime/game-registry'
import { MATCH_ALL_QUERY } from './query'
import { listLogSections } from './sections'

function correctEntry(testCampaign, event, characterId, amount) {
  testCampaign.runCommand('log.correct', {
    encounterId: event.encounterId,
    eventId: event.id,
    correctedAmounts: [{ characterId, amount }],
  })
}

function dealDamage(testCampaign, characterId, amount) {
  testCampaign.runCommand(amount < 0 ? 'damage.heal' : 'damage.apply', {
    characterIds: [characterId],
    amount: Math.abs(amount),
  })
  return testCampaign.events.at(-1)
}

const listChanges = (testCampaign) => testCampaign.listEntries().flatMap(({ changes }) => changes)

test.each([
  ['later totals follow', [10, 5], 4, ['B: 46 HP (−4)', 'B: 41 HP (−5)', 'B: 41 HP (+6)'], 41],
  ['healing has less to heal', [10, -10, 5], 0, ['B: 45 HP (−5)'], 45],
  ['healing has more to heal', [5, -20], 15, ['B: 35 HP (−15)', 'B: 50 HP (+15)'], 50],
  ['healing corrected to 0', [10, -4], 2, ['B: 48 HP (−2)', 'B: 50 HP (+2)', 'B: 50 HP (+6)'], 50],
])('correcting the first damage: %s', (_, amounts, amount, expectedChanges, expectedHp) => {
  const { testCampaign, ids } = createEncounterFixture()
  const [first] = amounts.map((amount) => dealDamage(testCampaign, ids.B, amount))
  const previousState = [testCampaign.campaign, testCampaign.events]
  correctEntry(testCampaign, first, ids.B, amount)
  expect([listChanges(testCampaign), testCampaign.getHealth(ids.B).current]).toEqual([
    expectedChanges,
    expectedHp,
  ])
  testCampaign.undo()
  expect([testCampaign.campaign, testCampaign.events]).toEqual(previousState)
})

test('healing that was corrected to 0 is still healing when it is corrected again', () => {
  const { testCampaign, ids } = createEncounterFixture()
  dealDamage(testCampaign, ids.B, 10)
  const healing = dealDamage(testCampaign, ids.B, -4)
  correctEntry(testCampaign, healing, ids.B, 0)
  correctEntry(testCampaign, healing, ids.B, 3)
  expect(testCampaign.getHealth(ids.B).current).toBe(43)
})

test.each([
  [5, 'Hurt'],
  [25, 'Unconscious'],
  [44, 'Dead'],
])('fatal damage corrected to %i leaves %s, and corrected back is fatal again', (amount, expectedWords) => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('character.edit', { characterId: ids.B, sheet: { maxHp: 20 } })
  const damage = dealDamage(testCampaign, ids.B, 45)
  advanceTurns(1)
  testCampaign.runCommand('esper.roll', { roll: 'collapse', characterId: ids.B, dice: '9 9' })
  advanceTurns(1)
  expect(testCampaign.getHealth(ids.B).statusText).toBe('Dead')
  correctEntry(testCampaign, damage, ids.B, amount)
  expect(testCampaign.getHealth(ids.B).statusText).toBe(expectedWords)
  const { text } = testCampaign.listEntries().find(({ kind }) => kind === 'collapse')
  expect(text.endsWith('(A correction has set this aside.)')).toBe(expectedWords !== 'Dead')
  correctEntry(testCampaign, damage, ids.B, 45)
  expect(testCampaign.getHealth(ids.B).statusText).toBe('Dead')
})

test('a hit that armour cut to 0 can be corrected', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('character.edit', { characterId: ids.B, sheet: { armour: 20 } })
  testCampaign.runCommand('esper.setPool', { pool: 10 })
  testCampaign.faces = [2, 2, 9, 9]
  testCampaign.runCommand('esper.declareAction', { kind: 'attack', build: createBuild(), targetIds: [ids.B] })
  advanceTurns(1)
  correctEntry(
    testCampaign,
    testCampaign.events.find(({ kind }) => kind === 'attack'),
    ids.B,
    10,
  )
  expect(testCampaign.getHealth(ids.B).current).toBe(40)
})

test('a correction after the encounter moves its chart, and that of the next', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  const damage = dealDamage(testCampaign, ids.B, 25)
  advanceTurns(3)
  testCampaign.runCommand('encounter.end')
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('combatant.join', { characterId: ids.B })
  testCampaign.runCommand('turn.next')
  testCampaign.runCommand('encounter.end')
  correctEntry(testCampaign, damage, ids.B, 5)
  const charts = listLogSections(gameDefinitions.esper, testCampaign.campaign)
    .slice(0, 2)
    .map((section) => {
      const events = testCampaign.environment.listEvents(section.id)
      const { recap } = buildReportSection(
        gameDefinitions.esper,
        testCampaign.campaign,
        { audience: 'gm', query: MATCH_ALL_QUERY },
        section,
        events,
      )
      return recap.health.lines.find(({ name }) => name === 'B').fractions
    })
  expect(charts).toEqual([
    [1, 0.9, 0.9],
    [0.9, 0.9],
  ])
})

test('stored points that are corrected upwards are still lost when the encounter ends', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('esper.setPool', { pool: 8 })
  advanceTurns(1)
  testCampaign.runCommand('encounter.end')
  correctEntry(
    testCampaign,
    testCampaign.events.find(({ kind }) => kind === 'charge'),
    ids.A,
    6,
  )
  expect(testCampaign.getCharacter(ids.A).tracks).toEqual({})
})
