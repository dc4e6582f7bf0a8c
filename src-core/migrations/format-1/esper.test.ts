import { expect, test } from 'vitest'
import fixture from '../../../tests/fixtures/format-1-secrets.json'
import { TestCampaign } from '../../../tests/support/test-campaign'
import { migrateCampaign, upgradeEvent } from '..'

test('a format 1 hit of 0 damage can be corrected', () => {
  const { state: oldState, events } = structuredClone(fixture)
  const hit = events.findLast(({ kind }) => kind === 'attack')
  const { who: target, by: delta } = hit.changes.find(({ track }) => track === 'wounds')
  hit.changes = []
  hit.data.blow.damage = 0
  oldState.characters[target.id].tracks.wounds -= delta
  for (const encounter of Object.values(oldState.encounters)) encounter.turn = null
  const { state, added } = migrateCampaign(oldState, (id) =>
    events.filter(({ encounter }) => encounter === id),
  )
  const testCampaign = new TestCampaign()
  testCampaign.load(state, [...events.map((event) => upgradeEvent('esper', event)), ...added])
  const initialHp = testCampaign.getHealth(target.id).current
  const getChanges = () => testCampaign.events.find(({ id }) => id === hit.id).changes
  expect(getChanges()).toEqual([
    { character: expect.objectContaining({ id: target.id }), track: 'wounds', delta: 0, value: initialHp },
  ])
  testCampaign.runCommand('log.correct', {
    eventId: hit.id,
    encounterId: hit.encounter,
    correctedAmounts: [{ characterId: target.id, amount: 4 }],
  })
  expect(testCampaign.getHealth(target.id).current).toBe(initialHp - 4)
})
