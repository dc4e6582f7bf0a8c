import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { TestCampaign } from '../../../../tests/support/test-campaign'
import { EFFECT_KINDS, EFFECT_SIZES, POWER_CATEGORIES } from '../constants'
import { esperGame } from '../definition'
import { defaultRulings } from '../rulings'
import { computeItemizedCost } from './builds'
import { createPriceBook, EMPTY_EFFECT } from './default-effects'

function createSavedAttackFixture() {
  const fixture = createDuelFixture({ power: 'Air' })
  fixture.testCampaign.runCommand('esper.saveAttack', {
    characterId: fixture.rin,
    attack: createBuild({ name: 'Gust', effectIds: ['trip', 'stun'] }),
  })
  return fixture
}

test('the default effects cover both kinds and all sizes in every category', () => {
  const effects = Object.values(createPriceBook('').effects)
  for (const category of POWER_CATEGORIES) {
    const categoryEffects = effects.filter((effect) => effect.category === category)
    expect(new Set(categoryEffects.map(({ kind, size }) => kind + size)).size).toBe(
      EFFECT_KINDS.length * EFFECT_SIZES.length,
    )
  }
})

test('the order of effects never changes a price', async () => {
  const effectArbitrary = fc.record({
    size: fc.constantFrom(...EFFECT_SIZES),
    price: fc.option(fc.nat(20)),
    sortIndex: fc.nat(),
  })
  await fc.assert(
    fc.property(fc.array(effectArbitrary, { maxLength: 8 }), fc.nat(4), (generatedFields, extra) => {
      const allEffects = generatedFields.map((fields, id) => ({ ...EMPTY_EFFECT, ...fields, id: `${id}` }))
      const prices = {
        effects: { ...allEffects },
        rulings: { ...defaultRulings, extra },
      }
      const computeCost = (effectList) =>
        computeItemizedCost(
          createBuild({ effectIds: effectList.map(({ id }) => id) }),
          esperGame.createSheet(),
          prices,
        ).cost
      expect(computeCost(allEffects.toSorted((first, second) => first.sortIndex - second.sortIndex))).toBe(
        computeCost(allEffects),
      )
    }),
    { seed: 3 },
  )
})

test.each([
  ['esper.saveEffect', { id: 'trip', size: 'large' }, 'Rin: Gust, 5 → 9'],
  ['esper.saveEffect', { id: 'stun', price: 0 }, 'Rin: Gust, 5 → 2'],
  ['ruling.set', { key: 'extra', value: 3 }, 'Rin: Gust, 5 → 7'],
  ['esper.saveEffect', { id: 'trip', status: 'rejected' }, 'Rin: Gust'],
  ['esper.saveEffect', { id: 'trip', power: 'Fire' }, 'Rin: Gust'],
  ['esper.deleteEffect', { id: 'trip' }, 'Rin: Gust'],
])('%s %j reports “%s”', (commandName, input, expectedDetail) => {
  const { testCampaign } = createSavedAttackFixture()
  testCampaign.runCommand(commandName, input)
  expect(testCampaign.notices.flatMap(({ details }) => details)).toEqual([expectedDetail])
})

test('a new price does not change what was paid, in the current turn or in the log', () => {
  const { testCampaign, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
  rollPower('7 5 9')
  performAttack(goro, { effectIds: ['shove'] }, '4 5', '9 9')
  testCampaign.runCommand('ruling.set', { key: 'small', value: 9 })
  advanceTurn()
  expect(testCampaign.getHealth(goro).current).toBe(10)
  expect(testCampaign.listEntries().find(({ kind }) => kind === 'attack').details[0].value).toBe(
    '21 = 1 Shove + 20 damage',
  )
})

test.each([-1, 1.5, 'two'])('a price of %j is rejected with a message that names the field', (price) => {
  const { testCampaign } = createDuelFixture()
  expect(() => testCampaign.runCommand('esper.saveEffect', { id: 'trip', price })).toThrow(
    'A price must be a whole number from 0 to 999.',
  )
  expect(() => testCampaign.runCommand('ruling.set', { key: 'small', value: price })).toThrow(
    /price of a small effect must be a whole number/,
  )
})

test('an improvised effect is usable for one turn, until it is kept for that power', () => {
  const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createDuelFixture({
    power: 'Air',
  })
  rollPower('7 5 9')
  const effectIds = testCampaign.runCommand('esper.improvise', { name: 'Vacuum', size: 'medium' })
  performAttack(goro, { effectIds, damage: 1 }, '4 5', '9 9')
  advanceTurn()
  advanceTurn()
  rollPower('7 5 4')
  expect(() => performAttack(goro, { effectIds }, '4 5')).toThrow(/one turn only/)
  testCampaign.runCommand('esper.saveEffect', { id: effectIds[0], status: 'approved' })
  performAttack(goro, { effectIds, damage: 1 }, '4 5', '9 9')
  expect(testCampaign.getHealth(goro).current).toBe(28)
  const saveAttack = (characterId) =>
    testCampaign.runCommand('esper.saveAttack', {
      characterId,
      attack: createBuild({ name: 'Hush', effectIds }),
    })
  expect(saveAttack(rin)).toHaveLength(1)
  expect(() => saveAttack(goro)).toThrow(/for Air only/)
})

test('teleportation is harmless unless the sheet sets harmless to false', () => {
  const testCampaign = new TestCampaign()
  const characterId = testCampaign.addCharacter('Shade', { power: ' teleportation' })
  const isHarmlessAfterEdit = (sheet) => (
    testCampaign.runCommand('character.edit', { characterId, sheet }),
    testCampaign.getCharacter(characterId).sheet.harmless
  )
  const edits = [
    { level: 2 },
    { power: 'Fire' },
    { power: 'Teleportation', harmless: false },
    { power: 'TELEPORTATION' },
  ]
  expect(edits.map(isHarmlessAfterEdit)).toEqual([true, false, false, false])
})
