import { expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { esperHandoutAdapter } from '../handouts'

const EFFECT_NAME = 'Soul drain'

test.each([
  [{}, [], true],
  [{ visibility: 'gm' }, ['rin'], false],
  [{ power: 'Air' }, [], true],
  [{ power: 'Necromancy' }, [], false],
  [{}, ['goro'], false],
  [{}, ['goro', 'rin'], true],
  [{ visibility: 'public' }, ['goro'], true],
])('an effect %j in the saved attacks of %j is on the price list: %s', (fields, owners, expected) => {
  const fixture = createDuelFixture({ power: 'Air' }, { power: 'Necromancy' })
  const { testCampaign } = fixture
  const effectIds = [
    ...testCampaign.runCommand('esper.saveEffect', { name: EFFECT_NAME, status: 'approved', ...fields }),
    'stun',
  ]
  for (const owner of owners)
    testCampaign.runCommand('esper.saveAttack', {
      characterId: fixture[owner],
      attack: createBuild({ name: 'Touch', effectIds }),
    })
  const priceList = JSON.stringify(esperHandoutAdapter.buildPlayerHandout(testCampaign.campaign))
  expect([priceList.includes(EFFECT_NAME), priceList.includes('Drops the target for a moment')]).toEqual([
    expected,
    true,
  ])
})

test('players read a GM-only effect’s name in no entry and on no sheet, even once it is deleted', () => {
  const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
  const effectIds = testCampaign.runCommand('esper.saveEffect', {
    name: EFFECT_NAME,
    status: 'approved',
    visibility: 'gm',
  })
  testCampaign.runCommand('esper.saveAttack', {
    characterId: rin,
    attack: createBuild({ name: 'Touch', effectIds }),
  })
  rollPower('7 5 9')
  performAttack(goro, { effectIds, damage: 1 }, '4 5', '9 9')
  testCampaign.runCommand('esper.declareAction', {
    kind: 'use',
    build: createBuild({ effectIds }),
    description: 'A glow',
    allowsExtraAction: true,
  })
  advanceTurn()
  const countMentions = (audience) =>
    JSON.stringify([
      testCampaign.listEntries(audience),
      esperHandoutAdapter.buildSheetSections(testCampaign.campaign, testCampaign.getCharacter(rin), audience),
    ]).split(EFFECT_NAME).length - 1
  expect([countMentions('players'), countMentions('gm')]).toEqual([0, 5])
  testCampaign.runCommand('esper.deleteEffect', { id: effectIds[0] })
  expect(countMentions('players')).toBe(0)
})

test('making an effect GM-only removes its name from earlier entries', () => {
  const { testCampaign, goro, rollPower, performAttack } = createDuelFixture()
  rollPower('7 5 9')
  const effectIds = testCampaign.runCommand('esper.improvise', { name: EFFECT_NAME, size: 'small' })
  performAttack(goro, { effectIds }, '4 5', '9 9')
  expect(JSON.stringify(testCampaign.listEntries('players'))).toContain(EFFECT_NAME)
  testCampaign.runCommand('esper.saveEffect', { id: effectIds[0], visibility: 'gm' })
  expect(JSON.stringify(testCampaign.listEntries('players'))).not.toContain(EFFECT_NAME)
})

test('a generated NPC’s attacks are mental exactly if its category is Mental', () => {
  const { testCampaign } = createDuelFixture()
  const sheets = testCampaign
    .runCommand('roster.generate', { count: 60, rank: 3 })
    .map((id) => testCampaign.getCharacter(id).sheet)
  expect(sheets.map(({ category }) => category)).toContain('Mental')
  for (const { category, attacks } of sheets)
    for (const { isMental } of attacks) expect(isMental).toBe(category === 'Mental')
})

test('a generated NPC names no attack after a GM-only effect', () => {
  const { testCampaign } = createDuelFixture()
  testCampaign.runCommand('esper.saveEffect', { id: 'trip', visibility: 'gm' })
  const names = testCampaign
    .runCommand('roster.generate', { count: 60, rank: 3 })
    .flatMap((id) => testCampaign.getCharacter(id).sheet.attacks.map(({ name }) => name))
  expect([names.includes('Trip'), names.includes('Shove')]).toEqual([false, true])
})
