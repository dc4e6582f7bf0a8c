import { expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { esperHandoutAdapter } from '../handouts'

test('an effect that was allowed once is allowed again for its own power only, and stays a single precedent', () => {
  const { testCampaign, goro, rollPower, advanceTurn } = createDuelFixture(
    { power: 'Air' },
    { power: 'Fire' },
  )
  const [id] = testCampaign.runCommand('esper.improvise', { name: 'Dust devil', size: 'medium' })
  const { effects } = testCampaign.campaign.gameData
  const allowAgain = () => testCampaign.runCommand('esper.allowAgain', { id })
  const declareAttack = () =>
    testCampaign.runCommand('esper.declareAction', {
      kind: 'attack',
      build: createBuild({ effectIds: [id] }),
      targetIds: [goro],
    })
  advanceTurn()
  expect(allowAgain).toThrow('was allowed for Air only')
  advanceTurn()
  rollPower('7 5 9')
  expect(declareAttack).toThrow('one turn only')
  allowAgain()
  expect(allowAgain).toThrow('already allowed')
  declareAttack()
  expect(testCampaign.turn.state.actions[0].cost).toEqual([{ label: 'Dust devil', value: 3 }])
  expect(testCampaign.campaign.gameData.effects).toEqual(effects)
})

test('an effect that is priced in the builder is approved for the power of its esper, also after a rename', () => {
  const { testCampaign, rin, goro } = createDuelFixture({ power: 'Air' }, { power: 'Fire' })
  testCampaign.runCommand('character.edit', { characterId: rin, sheet: { power: 'Wind' } })
  const effectIds = testCampaign.runCommand('esper.priceEffect', {
    characterId: rin,
    name: 'Dust devil',
    size: 'large',
    kind: 'benefit',
    condition: null,
  })
  const saveAttack = (characterId) =>
    testCampaign.runCommand('esper.saveAttack', {
      characterId,
      attack: createBuild({ name: 'Gust', effectIds }),
    })
  expect(saveAttack(rin)).toHaveLength(1)
  expect(() => saveAttack(goro)).toThrow('priced for Wind only')
})

test('the price list names a shared power as the player character does, and not as an NPC has renamed it', () => {
  const { testCampaign, goro } = createDuelFixture({ power: 'Air' }, { power: 'Air' })
  testCampaign.runCommand('character.edit', { characterId: goro, sheet: { power: 'Stolen breath' } })
  testCampaign.runCommand('esper.priceEffect', {
    characterId: goro,
    name: 'Vacuum',
    size: 'large',
    kind: 'benefit',
    condition: null,
  })
  const rows = esperHandoutAdapter
    .buildPlayerHandout(testCampaign.campaign)
    .sections.flatMap(({ table = [] }) => table)
  expect(rows).toContainEqual(['Vacuum', 5, 'Air', ''])
})
