import { describe, expect, test } from 'vitest'
import { createBuild, createDuelFixture, playWorkedExample } from '../../../../tests/support/duel-fixture'
import { resolveTurn } from './resolve'

test('the worked example gives the expected HP and stored points after every turn', () => {
  const { testCampaign, goro, statesAfterTurns } = playWorkedExample()
  expect(statesAfterTurns).toEqual([
    [50, 4, 24, 0],
    [50, 4, 24, 9],
    [47, 4, 10, 1],
    [47, 4, 10, 0],
    [32, 0, 10, 0],
    [32, 0, 10, 0],
    [32, 0, -4, 0],
  ])
  expect(testCampaign.getHealth(goro).statusText).toBe('Unconscious')
})

describe('power dice', () => {
  test.each([
    ['7 5 11', /1 to 10, not 11/],
    ['7 5', /takes 3 dice, not 2/],
    ['31', /totals 3 to 30/],
    ['seven', /not a number/],
    ['', /Type what was rolled/],
  ])('“%s” is refused', (dice, expectedMessage) =>
    expect(() => createDuelFixture().rollPower(dice)).toThrow(expectedMessage),
  )

  test.each([
    ['7,5,0', false, 22, 50],
    ['21', false, 21, 50],
    ['11', true, 0, 39],
    ['6', false, 0, 44],
  ])('“%s” with hasBacklash %s gives pool %i and %i HP', (dice, hasBacklash, expectedPool, expectedHp) => {
    const { testCampaign, rin } = createDuelFixture()
    testCampaign.runCommand('esper.rollPower', { dice, hasBacklash })
    expect([
      resolveTurn(testCampaign.turn.state).remainingPoints,
      testCampaign.getHealth(rin).current,
    ]).toEqual([expectedPool, expectedHp])
  })

  test.each([
    ['6', 44],
    ['15', 50],
  ])('the total %s is unambiguous, and leaves %i HP', (dice, expected) => {
    const { testCampaign, rin, rollPower } = createDuelFixture()
    rollPower(dice)
    expect(testCampaign.getHealth(rin).current).toBe(expected)
  })

  test.each(['7', '14'])('the total %s is refused until the GM says whether it is a backlash', (dice) =>
    expect(() => createDuelFixture().rollPower(dice)).toThrow(/may be a backlash/),
  )

  test.each([
    ['10 10 10', 46, /gathers 12 power, and the overflow/],
    ['1 2 9', 34, /backlash for 16 damage! The pool is 12/],
  ])(
    'overriding the pool of %s keeps its damage until the GM waives it',
    (dice, expectedHp, expectedText) => {
      const { testCampaign, rin, rollPower } = createDuelFixture()
      testCampaign.runCommand('track.set', { characterId: rin, tracks: { stored: 4 } })
      rollPower(dice)
      testCampaign.runCommand('esper.setPool', { pool: 12 })
      expect([
        resolveTurn(testCampaign.turn.state).remainingPoints,
        testCampaign.getHealth(rin).current,
      ]).toEqual([12, expectedHp])
      expect(testCampaign.listEntries().at(-1).text).toMatch(expectedText)
      testCampaign.runCommand('esper.waiveDamage', { isWaived: true })
      expect(testCampaign.getHealth(rin).current).toBe(50)
      expect(testCampaign.listEntries().at(-1).details).toContainEqual({
        label: 'Override',
        value: 'The GM waives the damage',
      })
    },
  )

  test('a total too high for a backlash cannot be called one', () =>
    expect(() =>
      createDuelFixture().testCampaign.runCommand('esper.rollPower', { dice: '15', hasBacklash: true }),
    ).toThrow(/cannot be a backlash/))

  test('the app rolls them once a round', () => {
    const { rollPower } = createDuelFixture()
    rollPower(null)
    expect(() => rollPower(null)).toThrow(/once a round/)
  })

  test('skipping them makes the stored points the pool, to be halved again', () => {
    const { rin, rollPower, advanceTurn, getHpAndStored } = createDuelFixture()
    rollPower('10 10 10')
    advanceTurn()
    advanceTurn()
    advanceTurn()
    expect(getHpAndStored(rin)).toEqual([50, 7])
  })
})

describe('amending the current turn', () => {
  test('amending the power dice recomputes the attack without rolling again', () => {
    const { testCampaign, rin, goro, rollPower, performAttack, getHpAndStored } = createDuelFixture()
    rollPower('7 5 9')
    performAttack(goro, {}, '4 5', '9 9')
    expect(getHpAndStored(goro)).toEqual([9, 0])
    rollPower('7 5 3')
    expect(getHpAndStored(goro)).toEqual([15, 0])
    rollPower('1 2 3')
    expect([getHpAndStored(rin), getHpAndStored(goro)]).toEqual([
      [44, 0],
      [30, 0],
    ])
    expect(testCampaign.events.filter(({ kind }) => kind === 'power')).toHaveLength(1)
  })

  test('healing after the hit is preserved', () => {
    const { testCampaign, goro, rollPower, performAttack } = createDuelFixture()
    rollPower('7 5 9')
    performAttack(goro, {}, '4 5', '9 9')
    testCampaign.runCommand('damage.heal', { characterIds: [goro], amount: 15 })
    rollPower('7 5 7')
    expect(testCampaign.getHealth(goro).current).toBe(26)
  })

  test('changing the target moves the damage and the condition to the new target', () => {
    const { testCampaign, goro, rollPower, performAttack } = createDuelFixture()
    testCampaign.faces = [1, 9, 9]
    const [thugId] = testCampaign.runCommand('combatant.join', {
      characterId: testCampaign.addCharacter('Thug', {}, { template: true }),
    })
    rollPower('7 5 9')
    const buildFields = { effectIds: ['hold-fast'], damage: 6 }
    const amendedActionId = performAttack(goro, buildFields, '4 5', '9 9')
    expect(testCampaign.listConditionNames(goro)).toEqual(['Held'])
    testCampaign.runCommand('esper.declareAction', {
      kind: 'attack',
      build: createBuild(buildFields),
      targetIds: [thugId],
      amendedActionId,
    })
    expect([testCampaign.getHealth(goro).current, testCampaign.listConditionNames(goro)]).toEqual([30, []])
    expect([testCampaign.getHealth(thugId).current, testCampaign.listConditionNames(thugId)]).toEqual([
      44,
      ['Held'],
    ])
  })

  test('an attack’s own condition never counts against the dodge that it is amended to', () => {
    const { testCampaign, goro, rollPower, performAttack } = createDuelFixture()
    rollPower('7 5 9')
    const buildFields = { effectIds: ['hold-fast'], damage: 6 }
    const amendedActionId = performAttack(goro, buildFields, '6 6', '4 4')
    testCampaign.runCommand('esper.declareAction', {
      kind: 'attack',
      build: createBuild(buildFields),
      targetIds: [goro],
      amendedActionId,
      modifier: -2,
    })
    expect([testCampaign.getHealth(goro).current, testCampaign.listConditionNames(goro)]).toEqual([30, []])
  })

  test('an attack that the amended pool cannot pay blocks the turn until it is withdrawn', () => {
    const { testCampaign, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
    rollPower('7 5 9')
    const actionId = performAttack(goro, { damage: 20 }, '4 5', '9 9')
    rollPower('7 5 3')
    expect(testCampaign.getHealth(goro).current).toBe(30)
    expect(advanceTurn).toThrow(/no longer be paid for/)
    testCampaign.runCommand('esper.withdraw', { actionId })
    advanceTurn()
    expect(testCampaign.turn.characterId).toBe(goro)
  })
})
