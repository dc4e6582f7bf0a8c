import { describe, expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'

describe('actions', () => {
  test.each([
    [{ range: 10, area: 12 }, /1 point short/],
    [{ damage: 22 }, /1 point short/],
    [{ range: 11 }, /Range stops at 10 points/],
    [{ effectIds: ['flight-on-a-flame'] }, /for Fire only/],
    [{ effectIds: ['trip', 'trip'] }, /only once/],
    [{ mode: 'attack' }, /simple action/],
  ])('%j is refused', (buildFields, expectedMessage) => {
    const { goro, rollPower, performAttack } = createDuelFixture()
    rollPower('7 5 9')
    expect(() => performAttack(goro, buildFields, '4 5')).toThrow(expectedMessage)
  })

  test('a second attack requires allowsExtraAction', () => {
    const { testCampaign, goro, rollPower, performAttack } = createDuelFixture()
    rollPower('7 5 9')
    performAttack(goro, { damage: 5 }, '4 5', '9 9')
    expect(() => performAttack(goro, {}, '4 5')).toThrow(/One action a turn/)
    performAttack(goro, {}, '4 5', '9 9', { allowsExtraAction: true })
    expect(testCampaign.getHealth(goro).current).toBe(9)
  })

  test('an area attack rolls once, and each target dodges separately', () => {
    const { testCampaign, rin, goro, rollPower } = createDuelFixture()
    const allyId = testCampaign.addCharacter('Ally', {}, { role: 'pc' })
    testCampaign.runCommand('combatant.join', { characterId: allyId })
    rollPower('7 5 9')
    const [actionId] = testCampaign.runCommand('esper.declareAction', {
      kind: 'attack',
      build: createBuild({ area: 1 }),
      targetIds: [goro, allyId],
    })
    testCampaign.runCommand('esper.roll', { roll: 'accuracy', characterId: rin, actionId, dice: '6 6' })
    testCampaign.runCommand('esper.roll', { roll: 'dodge', characterId: goro, actionId, dice: '2 2' })
    testCampaign.runCommand('esper.roll', { roll: 'dodge', characterId: allyId, actionId, dice: '9 9' })
    expect([testCampaign.getHealth(goro).current, testCampaign.getHealth(allyId).current]).toEqual([30, 30])
  })

  test('a weapon uses its skill, and armour comes off after defence', () => {
    const skills = [{ name: 'Blades', bonus: 5, stat: 'coordination' }]
    const { testCampaign, rin, goro, getHpAndStored } = createDuelFixture(
      { skills, weapons: [{ name: 'Knife', skill: 'blades', damage: '1d10+2' }] },
      { armour: 3 },
    )
    testCampaign.runCommand('track.set', { characterId: goro, tracks: { stored: 9 } })
    const [actionId] = testCampaign.runCommand('esper.declareAction', {
      kind: 'weapon',
      build: createBuild(),
      targetIds: [goro],
    })
    testCampaign.runCommand('esper.roll', { roll: 'accuracy', characterId: rin, actionId, dice: '8 9' })
    testCampaign.runCommand('esper.roll', { roll: 'dodge', characterId: goro, actionId, dice: '9 9' })
    testCampaign.runCommand('esper.roll', { roll: 'damage', characterId: rin, actionId, dice: '6' })
    expect(() =>
      testCampaign.runCommand('esper.defend', { actionId, characterId: goro, damageToNegate: 3 }),
    ).toThrow(/takes 12 points/)
    testCampaign.runCommand('esper.defend', { actionId, characterId: goro, damageToNegate: 2 })
    expect(getHpAndStored(goro)).toEqual([27, 1])
  })

  test.each([
    [[], 30],
    [['hard-edge'], 10],
  ])('a harmless power with effects %j leaves %i HP', (effectIds, expectedHp) => {
    const { testCampaign, goro, rollPower, performAttack } = createDuelFixture({ harmless: true })
    rollPower('7 5 9')
    performAttack(goro, { effectIds }, '4 5', '9 9')
    expect(testCampaign.getHealth(goro).current).toBe(expectedHp)
  })

  test('the GM can overrule a miss and its damage, and the log says so', () => {
    const { testCampaign, goro, rollPower, performAttack } = createDuelFixture()
    rollPower('7 5 9')
    const actionId = performAttack(goro, {}, '10 10')
    testCampaign.runCommand('esper.override', {
      actionId,
      characterId: goro,
      hitOverride: true,
      damageOverride: 3,
    })
    expect(testCampaign.getHealth(goro).current).toBe(27)
    expect(
      testCampaign
        .listEntries()
        .at(-1)
        .details.filter(({ label }) => label === 'Override'),
    ).toHaveLength(2)
  })

  test('off its turn an esper pays from stored points and keeps the rest', () => {
    const { testCampaign, rin, rollPower, advanceTurn, getHpAndStored } = createDuelFixture()
    rollPower('7 5 9')
    advanceTurn()
    testCampaign.runCommand('turn.beginOffTurnAction', { characterId: rin })
    expect(() => rollPower('5 5 5')).toThrow(/once a round/)
    testCampaign.runCommand('esper.declareAction', {
      kind: 'use',
      build: createBuild({ area: 3, damage: 'least' }),
      description: 'A wall',
    })
    advanceTurn()
    expect(getHpAndStored(rin)).toEqual([50, 7])
  })

  test('points stored outside an encounter are carried into one, and cleared when it ends', () => {
    const { testCampaign, rin, rollPower, advanceTurn, getHpAndStored } = createDuelFixture()
    testCampaign.runCommand('encounter.end')
    testCampaign.runCommand('turn.beginOffTurnAction', { characterId: rin })
    rollPower('7 5 9')
    advanceTurn()
    testCampaign.runCommand('encounter.start')
    expect(getHpAndStored(rin)).toEqual([50, 10])
    testCampaign.runCommand('encounter.end')
    expect(getHpAndStored(rin)).toEqual([50, 0])
  })
})
