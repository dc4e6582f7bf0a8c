import { expect, test } from 'vitest'
import fixture from '../../../tests/fixtures/format-1-secrets.json'
import { TestCampaign } from '../../../tests/support/test-campaign'
import { buildPlayerView } from '../../player-view/player-view'
import { gameDefinitions } from '../../runtime/game-registry'
import { migrateCampaign, upgradeEvent } from '..'

/**
 * The fixture is an encounter in format 1. B took 25 damage, later corrected to 5, and then 3. In round 2 the hidden A,
 * first in the order, hit B, and the entry was reworded. Three hidden guards have joined.
 */
function loadFixture() {
  const readEvents = (encounterId) => fixture.events.filter(({ encounter }) => encounter === encounterId)
  const { state, added } = migrateCampaign(fixture.state, readEvents)
  const testCampaign = new TestCampaign()
  testCampaign.load(state, [...fixture.events.map((event) => upgradeEvent('esper', event)), ...added])
  return testCampaign
}

test('players read neither the encounter’s name nor a rewording that format 1 hid', () => {
  const testCampaign = loadFixture()
  expect(JSON.stringify(testCampaign.listEntries())).toMatch(/Kenji.*Unsent words/)
  expect(JSON.stringify(testCampaign.listEntries('players'))).not.toMatch(/Kenji|Unsent words/)
})

test('hidden instances get provisional labels, and the players’ window stays on the last visible turn', () => {
  const testCampaign = loadFixture()
  const guardIds = Object.keys(testCampaign.encounter.instances)
  expect(guardIds.map((id) => testCampaign.encounter.labels[id])).toEqual(['Guard A', 'Guard B', 'Guard C'])
  testCampaign.runCommand('combatant.hide', { characterIds: [guardIds[2]], hidden: false })
  const { round, combatants } = buildPlayerView(
    gameDefinitions.esper,
    testCampaign.campaign,
    testCampaign.events,
  )
  expect([round, combatants.map(({ name, isCurrent }) => [name, isCurrent])]).toEqual([
    1,
    [
      ['B', true],
      ['Guard', false],
    ],
  ])
})

test('totals and chart points that a correction left stale are recomputed', () => {
  const testCampaign = loadFixture()
  expect(testCampaign.listEntries().flatMap(({ changes }) => changes)).toEqual([
    'B: 45 HP (−5)',
    'B: 42 HP (−3)',
    'B: 42 HP (+20)',
    'B: 32 HP (−10)',
  ])
  const rounds = testCampaign.events.filter(({ kind }) => kind === 'round')
  expect(
    rounds.map(({ data }) => data.healthSnapshot.find(({ character }) => character.name === 'B').current),
  ).toEqual([50, 45])
})
