import { expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { TestCampaign } from '../../../../tests/support/test-campaign'
import { createConditionKind } from '../../../queries/durations'
import { listEffectConditions } from './builds'
import { exportEffects } from './effect-transfer'

const listDetails = (testCampaign) => testCampaign.notices.flatMap(({ details }) => details)

const getCondition = ({ campaign }, effectId) =>
  listEffectConditions([campaign.gameData.effects[effectId]], campaign.conditionKinds)[0]

function createGustFixture(buildFields = { effectIds: ['flight-on-the-wind'] }) {
  const fixture = createDuelFixture({ power: 'Air' })
  const { testCampaign, rin } = fixture
  testCampaign.runCommand('esper.saveAttack', {
    characterId: rin,
    attack: createBuild({ name: 'Gust', ...buildFields }),
  })
  return {
    ...fixture,
    editSheet: (sheet) => testCampaign.runCommand('character.edit', { characterId: rin, sheet }),
  }
}

test('Stun still skips a turn after Stunned is renamed', () => {
  const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
  testCampaign.runCommand('conditionKind.save', {
    id: 'stunned',
    kind: { ...testCampaign.campaign.conditionKinds.stunned, name: 'Dazed' },
  })
  rollPower('7 5 9')
  performAttack(goro, { effectIds: ['stun'] }, '4 5', '9 9')
  expect(testCampaign.listConditionNames(goro)).toEqual(['Dazed'])
  advanceTurn()
  expect(testCampaign.turn.characterId).toBe(rin)
})

test('deleting a condition lists its effects, and a new one of that name is linked to them', () => {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('conditionKind.delete', { id: 'stunned' })
  expect(listDetails(testCampaign)).toEqual(['Stun', 'White noise', 'Vertigo'])
  expect(getCondition(testCampaign, 'stun')).toMatchObject({ name: 'Stunned', skipsTurn: false })
  const [kindId] = testCampaign.runCommand('conditionKind.save', {
    kind: { ...createConditionKind('stunned'), modifier: -3 },
  })
  expect(testCampaign.campaign.gameData.effects.stun.condition.kindId).toBe(kindId)
  expect(() =>
    testCampaign.runCommand('esper.saveEffect', {
      id: 'trip',
      condition: { kindId: 'stunned', duration: { type: 'removed' } },
    }),
  ).toThrow(/no longer in the campaign/)
})

test('renaming Air to Wind keeps its effects, also while the name is partly typed', () => {
  const { testCampaign, rin, goro, rollPower, performAttack, editSheet } = createGustFixture()
  editSheet({ power: '' })
  expect(listDetails(testCampaign)).toEqual(['Rin: priced as Air'])
  editSheet({ power: 'Wi' })
  editSheet({ power: 'Wind' })
  expect(testCampaign.notices).toEqual([])
  testCampaign.runCommand('esper.saveEffect', { id: 'shove', power: 'wind' })
  rollPower('7 5 9')
  performAttack(goro, { effectIds: ['flight-on-the-wind', 'shove'] }, '4 5', '9 9')
  expect(testCampaign.getHealth(goro).current).toBe(12)
  expect(testCampaign.getCharacter(testCampaign.addCharacter('Kaze', { power: 'Wind' })).sheet.powerId).toBe(
    testCampaign.getCharacter(rin).sheet.powerId,
  )
})

test.each([
  [undefined, { power: 'Fire' }, /^Rin: Gust\. Flight on the wind is priced for Air only/],
  [undefined, { power: 'Water' }, /for Air only/],
  [undefined, { power: 'Sound', powerId: 'sound' }, /for Air only/],
  [{ range: 4 }, { rangeChart: { yardsPerPoint: 5, maxPoints: 3 } }, /^Rin: Gust\. Range stops at 3/],
])('a saved attack %j that the edit %j breaks is listed', (buildFields, sheet, expectedDetail) => {
  const { testCampaign, editSheet } = createGustFixture(buildFields)
  editSheet(sheet)
  expect(listDetails(testCampaign)).toEqual([expect.stringMatching(expectedDetail)])
})

test('lowering maxRangePoints lists the saved attacks that exceed it', () => {
  const { testCampaign } = createGustFixture({ range: 4 })
  testCampaign.runCommand('ruling.set', { key: 'maxRangePoints', value: 3 })
  expect(listDetails(testCampaign)).toEqual(['Rin: Gust'])
})

test('a weapon follows its renamed skill, and is listed when the skill is deleted', () => {
  const testCampaign = new TestCampaign()
  const skill = { name: 'Blades', bonus: 5, stat: 'coordination' }
  const characterId = testCampaign.addCharacter('Rin', {
    skills: [skill],
    weapons: [{ name: 'Knife', skill: 'blades', damage: '3' }],
  })
  testCampaign.runCommand('character.edit', {
    characterId,
    sheet: { skills: [{ ...skill, name: 'Knives' }] },
  })
  expect([testCampaign.getCharacter(characterId).sheet.weapons[0].skill, testCampaign.notices]).toEqual([
    'Knives',
    [],
  ])
  testCampaign.runCommand('character.edit', { characterId, sheet: { skills: [] } })
  expect(listDetails(testCampaign)).toEqual(['Rin: Knife (Knives)'])
})

function importRoster(sheet, dependencies) {
  const testCampaign = new TestCampaign()
  const [characterId] = testCampaign.runCommand('roster.import', {
    rows: [{ profile: { name: 'Rin' }, sheet, extras: [] }],
    duplicatePolicy: 'add',
    dependencies,
  })
  // Saving validates the attack's effects against the imported sheet.
  testCampaign.runCommand('esper.saveAttack', { characterId, attack: sheet.attacks[0] })
  return testCampaign
}

test('an exported roster carries a renamed power, a GM-only effect and its condition to another campaign', () => {
  const { testCampaign, rin, editSheet } = createGustFixture()
  editSheet({ power: 'Wind' })
  const [kindId] = testCampaign.runCommand('conditionKind.save', {
    kind: { ...createConditionKind('Winded'), modifier: -3 },
  })
  const condition = { kindId, duration: { type: 'rounds', rounds: 2 } }
  const effectIds = testCampaign.runCommand('esper.saveEffect', {
    name: 'Vacuum',
    power: 'Wind',
    status: 'approved',
    visibility: 'gm',
    condition,
  })
  testCampaign.runCommand('esper.saveAttack', {
    characterId: rin,
    attack: { ...testCampaign.getCharacter(rin).sheet.attacks[0], effectIds },
  })
  const character = testCampaign.getCharacter(rin)
  const destination = importRoster(character.sheet, exportEffects(testCampaign.campaign, [character]))
  expect(getCondition(destination, effectIds[0])).toEqual(getCondition(testCampaign, effectIds[0]))
  expect(destination.campaign.gameData.effects[effectIds[0]].visibility).toBe('gm')
})

test('a roster without power ids or condition ids is imported with its condition linked', () => {
  const effect = {
    ...{ id: 'boom', name: 'Boom', description: '', kind: 'benefit', size: 'small', category: null },
    ...{ power: 'SOUND', condition: { name: 'Held', duration: { type: 'removed' } } },
    ...{ status: 'approved', price: null, reason: '', ruledAt: null },
  }
  const testCampaign = importRoster(
    { power: 'Sound', attacks: [createBuild({ id: 'a', name: 'Clap', effectIds: ['boom'] })] },
    [effect],
  )
  expect(testCampaign.campaign.gameData.effects.boom.condition.kindId).toBe('held')
})
