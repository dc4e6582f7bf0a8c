import { projectEvent } from '@core/log/projection'
import { createEventFilter, MATCH_ALL_QUERY } from '@core/log/query'
import { buildSectionIndex, mayMatch } from '@core/log/section-index'
import { gameDefinitions } from '@core/runtime/game-registry'
import { expect, test } from 'vitest'
import { TestCampaign } from '../support/test-campaign'

test.each([
  ['Bree’s knife', "Bree's"],
  ["Bree's knife", 'Bree’s'],
  ['on 7–9', '7-9'],
  ['at −2', '-2'],
  ['the “Owl”', '"owl"'],
  ['Mental ×3', 'x3'],
  ['wait…', 'wait...'],
])('the log entry %j is found by %j', (text, searchText) => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('log.addNote', { text })
  const query = { ...MATCH_ALL_QUERY, text: searchText }
  expect(createEventFilter(gameDefinitions.esper, query, testCampaign.campaign)(testCampaign.events[0])).toBe(
    true,
  )
  expect(
    mayMatch(query, buildSectionIndex(gameDefinitions.esper, testCampaign.events, {}), () => false),
  ).toBe(true)
})

test('only the GM reads a free roll’s label', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('log.roll', { formula: '1d20+4', dice: '9', label: 'Kenji lies' })
  const projectEntry = (audience) =>
    projectEvent(gameDefinitions.esper, audience, testCampaign.events[0], testCampaign.campaign)
  expect(projectEntry('gm').text).toBe('The GM rolls 1d20+4 (Kenji lies): 13.')
  expect(JSON.stringify(projectEntry('players'))).not.toContain('Kenji')
})

test.each([
  ['2d6+1', [3, 4], 8],
  ['d6-4', [2], 0],
])('damage of %s is rolled once for all targets', (formula, faces, expectedWounds) => {
  const testCampaign = new TestCampaign()
  const characterIds = [testCampaign.addCharacter('Ada'), testCampaign.addCharacter('Bo')]
  testCampaign.faces = faces
  testCampaign.runCommand('damage.apply', { characterIds, amount: { formula } })
  expect(characterIds.map((id) => testCampaign.getCharacter(id).tracks.wounds ?? 0)).toEqual([
    expectedWounds,
    expectedWounds,
  ])
  expect(testCampaign.events.filter(({ kind }) => kind === 'roll')).toHaveLength(1)
})
