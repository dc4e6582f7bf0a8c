import { expect, test } from 'vitest'
import { createBuild } from '../../tests/support/duel-fixture'
import { createEncounterFixture } from '../../tests/support/encounter-fixture'
import { buildReportSection } from '../export/report'
import { gameDefinitions } from '../runtime/game-registry'
import { MATCH_ALL_QUERY } from './query'
import { listLogSections } from './sections'

/** Corrects the one entry of a kind, and answers with its words in the GM's edition and the players'. */
function correctEntry(testCampaign, kind, correctedAmounts) {
  const { id, encounterId } = testCampaign.events.find((event) => event.kind === kind)
  testCampaign.runCommand('log.correct', {
    encounterId,
    eventId: id,
    correctedAmounts,
  })
  return ['gm', 'players'].map(
    (audience) => testCampaign.listEntries(audience).find((entry) => entry.id === id).text,
  )
}

test('a corrected hit says what it came to, and only the GM reads of an NPC’s effects', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('esper.setPool', { pool: 10 })
  testCampaign.faces = [2, 2, 9, 9]
  testCampaign.runCommand('esper.declareAction', {
    kind: 'attack',
    build: createBuild({ effectIds: ['shove'] }),
    targetIds: [ids.B],
  })
  advanceTurns(1)
  expect(correctEntry(testCampaign, 'attack', [{ characterId: ids.C, amount: 4 }])).toEqual([
    'A hits B for 9 damage: Shove. (Corrected: 4 damage for C.)',
    'A hits B for 9 damage. (Corrected: 4 damage for C.)',
  ])
})

test('correcting an NPC’s backlash does not give its dice away', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('character.edit', { characterId: ids.A, sheet: { level: 3 } })
  testCampaign.runCommand('esper.rollPower', { dice: '1 2 9' })
  advanceTurns(1)
  expect(correctEntry(testCampaign, 'power', [{ characterId: ids.A, amount: 11 }])).toEqual([
    'A suffers backlash for 12 damage! (Corrected: 11 damage for A.)',
    'A suffers backlash! (Corrected.)',
  ])
})

test('the health chart shows a corrected hit as it should have been, and no healing', () => {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('damage.apply', { characterIds: [ids.B], amount: 30 })
  advanceTurns(6)
  correctEntry(testCampaign, 'harm', [{ characterId: ids.C, amount: 5 }])
  advanceTurns(3)
  const [section] = listLogSections(gameDefinitions.esper, testCampaign.campaign)
  const { recap } = buildReportSection(
    gameDefinitions.esper,
    testCampaign.campaign,
    { audience: 'gm', query: MATCH_ALL_QUERY },
    section,
    testCampaign.events,
  )
  expect(recap.health.lines.slice(1).map(({ fractions }) => fractions)).toEqual([
    [1, 1, 1, 1, 1],
    [1, 0.9, 0.9, 0.9, 0.9],
  ])
})
