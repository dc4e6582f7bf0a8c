import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createPsiFixture, createSkill, getTaskProgress } from '../../../tests/support/psi-fixture'
import { TestCampaign } from '../../../tests/support/test-campaign'
import { createConditionKind } from '../../queries/durations'
import { computeAfterEffectOdds, resolveAfterEffect } from './rules/after-effects'
import { applyBurns, createFocusLevelFunction, createLevelFunction, findMinBurnCount } from './rules/burning'
import { getEffectDie } from './rules/effect-die'
import { formatScore, parseScore } from './rules/score'
import { findWoundBand } from './rules/state'
import { defaultRulings } from './rulings'

test('findMinBurnCount returns the smallest count that reaches the target', async () => {
  const createIntegerArbitrary = (min, max) => fc.integer({ min, max })
  const property = fc.property(
    createIntegerArbitrary(1, 9),
    createIntegerArbitrary(0, 12),
    createIntegerArbitrary(1, 20),
    createIntegerArbitrary(0, 3),
    (psi, talent, roll, level) => {
      const [getLevel, requestedLevel] = level
        ? [createLevelFunction(psi, 'number'), level]
        : [createFocusLevelFunction(psi + talent, 'number'), 1]
      const target = level ? psi * [5, 3, 1][level - 1] : psi + talent
      const isTargetReached = (burnCount) => roll - (burnCount * (2 * psi - burnCount + 1)) / 2 <= target
      const minBurnCount = findMinBurnCount(getLevel, psi, roll, requestedLevel)
      if (minBurnCount === null) return void expect(isTargetReached(psi)).toBe(false)
      expect([
        isTargetReached(minBurnCount),
        applyBurns(getLevel, psi, roll, minBurnCount).reachedLevel >= requestedLevel,
      ]).toEqual([true, true])
      if (minBurnCount > 0)
        expect([
          isTargetReached(minBurnCount - 1),
          applyBurns(getLevel, psi, roll, minBurnCount - 1).reachedLevel >= requestedLevel,
        ]).toEqual([false, false])
    },
  )
  await fc.assert(property, { seed: 20, numRuns: 3000 })
})

test.each([1, 2, 4, 7])(
  'the odds of after-effects at Health %i match an enumeration of three dice',
  (health) => {
    const checks = { health, groupSizes: [3], naturalsRule: 'number' }
    const counts = { unaffected: 0, strained: 0, dazed: 0, stunned: 0, outcomeCount: 8000 }
    for (let outcomeIndex = 0; outcomeIndex < 8000; outcomeIndex++)
      counts[
        resolveAfterEffect(
          checks,
          [1, 20, 400].map((divisor) => (Math.floor(outcomeIndex / divisor) % 20) + 1),
        )
      ]++
    expect(computeAfterEffectOdds(checks)).toEqual(counts)
  },
)

test.each([
  ['14', '14'],
  ['36', '20 [16]'],
  [' 20[16] ', '20 [16]'],
  ['20 [0]', '20'],
])('the score “%s” is shown as %s', (input, expectedText) =>
  expect(formatScore(parseScore(input))).toBe(expectedText),
)

test.each([
  ['20 [-3]', 'Control cannot be negative'],
  ['15 [4]', 'must be 20, not 15'],
  ['good', 'is not a score'],
  ['-2', 'from 0 to 99'],
])('the score “%s” is rejected', (input, expectedMessage) =>
  expect(() => parseScore(input)).toThrow(expectedMessage),
)

test.each([
  [0, 0, 'd1'],
  [4, 23, 'd6'],
  [4, 36, 'd6+4'],
  [8, 0, 'd10+d2'],
  [15, 24, 'd10+d3+1'],
])('attribute %i with a score of %i rolls %s', (attribute, score, expectedFormula) =>
  expect(getEffectDie(defaultRulings.effectDice, attribute, score)).toBe(expectedFormula),
)

test('a wound band starts at its threshold', () => {
  expect([4, 5, 9, 10, 15].map((wounds) => findWoundBand(wounds, 5))).toEqual([
    null,
    'Light wound',
    'Light wound',
    'Serious wound',
    'Major wound',
  ])
})

describe('skills', () => {
  test.each([
    ['the higher effect', '10', '4', 'Ada wins'],
    ['a critical over a higher effect', '2', '1', 'Bo wins'],
    ['a success over a failure', '20', '9', 'Bo wins'],
    ['nobody on a tie', '15', '4', 'Neither'],
    ['nobody when both fail', '20', '10', 'Neither'],
  ])('a contest is won by %s', (_, firstDice, secondDice, expectedText) => {
    const { testCampaign, requestRoll, getLogText } = createPsiFixture()
    const boId = testCampaign.addCharacter(
      'Bo',
      { skills: [createSkill('Repair', 9)] },
      { rollMode: 'typed' },
    )
    const actionId = requestRoll(
      { kind: 'skill', skillIndex: 0, opponent: { characterId: boId, skillIndex: 0 } },
      firstDice,
    )
    testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: secondDice })
    expect(getLogText()).toContain(expectedText)
    expect(getLogText('players')).not.toContain('against 9')
  })

  test('two skills used together average their full scores, rounding up', () => {
    const { requestRoll, getLogText } = createPsiFixture()
    requestRoll({ kind: 'skill', skillIndex: 0, secondSkillIndex: 1, modifier: -5 }, '10')
    expect(getLogText()).toContain('against 18 (20 Repair and Rifle − 5 by the GM + 3 control)')
  })

  test('control can be ruled to give one band', () => {
    const { testCampaign, requestRoll, getLogText } = createPsiFixture()
    testCampaign.runCommand('ruling.set', { key: 'control', value: 'band' })
    testCampaign.runCommand('psi.throwIn', {
      actionId: requestRoll({ kind: 'skill', skillIndex: 0 }, '18'),
      side: 'first',
      throwsIn: true,
    })
    expect(getLogText()).toContain('success, effect 4 (fair)')
  })

  test('a passive psi roll adds its effect and burns nothing, after a success only', () => {
    const { testCampaign, requestRoll, getLogText, getTracks } = createPsiFixture()
    const actionId = requestRoll({ kind: 'skill', skillIndex: 1 }, '12')
    expect(() => testCampaign.runCommand('psi.setPassivePower', { actionId, powerIndex: 0 })).toThrow(
      'follows a successful',
    )
    testCampaign.runCommand('psi.roll', { actionId, roll: 'first', dice: '7' })
    testCampaign.runCommand('psi.setPassivePower', { actionId, powerIndex: 0 })
    testCampaign.runCommand('psi.roll', { actionId, roll: 'passive', dice: '4' })
    expect([getLogText(), getTracks()]).toEqual([
      expect.stringContaining('In all: effect 10 (excellent)'),
      {},
    ])
  })

  test('a task gains the effect die, and loses it when the roll is changed to a failure', () => {
    const { testCampaign, requestRoll } = createPsiFixture()
    const [taskId] = testCampaign.runCommand('clock.save', {
      kind: 'task',
      name: 'The pump',
      goal: 20,
      progress: 3,
    })
    const actionId = requestRoll({ kind: 'skill', skillIndex: 0, taskId }, '13')
    testCampaign.runCommand('psi.roll', { actionId, roll: 'effect', dice: '5' })
    expect(getTaskProgress(testCampaign, taskId)).toBe(12)
    testCampaign.runCommand('psi.roll', { actionId, roll: 'first', dice: '20' })
    expect(getTaskProgress(testCampaign, taskId)).toBe(3)
  })

  test('a natural 20 does not fail an attribute check by default', () => {
    const { requestRoll, getLogText } = createPsiFixture()
    requestRoll({ kind: 'attribute', attribute: 'health', multiple: 5 }, '20')
    expect(getLogText()).toContain('Ada checks Health: success.')
  })
})

describe('burning', () => {
  test('checks stay owed through the scene’s end and a rest, which restores Psi', () => {
    const { testCampaign, adaId, rollAndBurn, getTracks } = createPsiFixture()
    testCampaign.runCommand('encounter.start', { hasTurnOrder: false })
    rollAndBurn(2)
    testCampaign.runCommand('encounter.end')
    expect(getTracks()).toEqual({ burned: 2, owed: 2 })
    testCampaign.runCommand('psi.rest', { characterIds: [adaId] })
    expect(getTracks()).toEqual({ owed: 2 })
  })

  test('changing a burn count recomputes the use, and burning to Psi 0 succeeds but blocks later uses', () => {
    const { testCampaign, requestRoll, rollAndBurn, getTracks, getLogText } = createPsiFixture()
    const actionId = rollAndBurn(1)
    testCampaign.runCommand('psi.burn', { actionId, roll: 'level', burnCount: 4 })
    expect([getTracks(), getLogText()]).toEqual([
      { burned: 4, owed: 4 },
      expect.stringContaining('reaches level 3'),
    ])
    expect(() => requestRoll({ kind: 'use', powerIndex: 0, level: 0 }, '1')).toThrow('At Psi 0')
  })

  test('after-effects apply the condition with the ruling’s modifier', () => {
    const { testCampaign, adaId, requestRoll, rollAndBurn, getTracks, getLogText } = createPsiFixture()
    testCampaign.runCommand('ruling.set', { key: 'stunned', value: -4 })
    rollAndBurn(2)
    testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: '1 19' }] })
    expect([testCampaign.listConditionNames(adaId), getTracks()]).toEqual([
      ['Exhausted and stunned'],
      { burned: 2 },
    ])
    requestRoll({ kind: 'skill', skillIndex: 1 }, '6')
    expect(getLogText()).toContain('against 5 (9 Rifle − 4 Exhausted and stunned)')
  })

  describe('after-effects identify their conditions by rule, not by name', () => {
    const [DAZED, STUNNED] = ['Fatigued and dazed', 'Exhausted and stunned']
    const runSteps = (steps) => {
      const { testCampaign, adaId, rollAndBurn } = createPsiFixture()
      const rollChecks = (dice) => {
        rollAndBurn(2)
        testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice }] })
        testCampaign.runCommand('psi.rest', { characterIds: [adaId] })
      }
      const actions = {
        daze: () => rollChecks('2 11'),
        stun: () => rollChecks('2 19'),
        addByHand: (name) =>
          testCampaign.runCommand('condition.add', {
            characterIds: [adaId],
            kind: createConditionKind(name),
          }),
        rename(name) {
          testCampaign.runCommand('conditionKind.save', { id: 'custom', kind: createConditionKind(name) })
          testCampaign.runCommand('conditionKind.save', { id: 'custom', kind: createConditionKind('Woozy') })
        },
      }
      for (const [action, name] of steps) actions[action](name)
      return testCampaign.listConditionNames(adaId)
    }

    test.each([
      [[['daze'], ['rename', DAZED], ['stun']], [STUNNED]],
      [[['daze'], ['rename', DAZED], ['daze']], [DAZED]],
      [[['stun'], ['rename', STUNNED], ['daze']], ['Woozy']],
      [[['stun'], ['addByHand', STUNNED], ['daze']], [STUNNED]],
      [
        [['addByHand', STUNNED], ['daze']],
        [STUNNED, DAZED],
      ],
    ])('%j leaves %j', (steps, expectedNames) => expect(runSteps(steps)).toEqual(expectedNames))
  })

  test('players read nothing of the Psi of an unaware psychic', () => {
    const { testCampaign, adaId, rollAndBurn, getLogText } = createPsiFixture({ unaware: true })
    rollAndBurn(2)
    testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: null }] })
    testCampaign.runCommand('psi.rest', { characterIds: [adaId] })
    expect([getLogText('players'), getLogText()]).toEqual(['', expect.stringContaining('burns 2 Psi')])
  })

  test.each([
    ['psi.roll', { roll: 'level', dice: '0' }, 'shows 1 to 20, not 0'],
    ['psi.roll', { roll: 'focus', dice: '21' }, 'shows 1 to 20, not 21'],
    ['psi.burn', { roll: 'level', burnCount: 5 }, 'Only 4 Psi is left'],
  ])('%s %j is rejected', (name, input, expectedMessage) => {
    const { testCampaign, rollAndBurn } = createPsiFixture()
    const actionId = rollAndBurn(1)
    expect(() => testCampaign.runCommand(name, { actionId, ...input })).toThrow(expectedMessage)
  })
})

test('turn order is by Speed, with ties broken by join order', () => {
  const testCampaign = new TestCampaign('psi')
  testCampaign.runCommand('encounter.start')
  for (const [name, speed] of [
    ['A', 3],
    ['B', 5],
    ['C', 3],
  ])
    testCampaign.runCommand('combatant.join', { characterId: testCampaign.addCharacter(name, { speed }) })
  expect(
    testCampaign.encounter.turnOrder.map((characterId) => testCampaign.encounter.labels[characterId]),
  ).toEqual(['B', 'A', 'C'])
})

test('the entry of a roll that succeeds by burning shows its result before and after', () => {
  const { rollAndBurn, getLogText } = createPsiFixture()
  rollAndBurn(2)
  expect(getLogText('players')).toContain(
    'reaches level 3 by burning Psi, which is enough.\nFor level 3 (Ada): 9 on 1d20, real dice, against 4 (4 from Psi 4 × 1): level 2 before burning',
  )
})

test('the other side of a contest can win by passive psi, and deal its own effect die', () => {
  const { testCampaign, adaId, getLogText } = createPsiFixture({ unaware: true })
  const boId = testCampaign.addCharacter('Bo', { skills: [createSkill('Club', 12)] })
  const request = { kind: 'skill', skillIndex: 0, opponent: { characterId: adaId, skillIndex: 1 } }
  const [actionId] = testCampaign.runCommand('psi.requestRoll', { characterId: boId, request, dice: '5' })
  const side = 'second'
  testCampaign.runCommand('psi.roll', { actionId, roll: side, dice: '4' })
  expect(getLogText()).toContain('Bo wins the contest')
  testCampaign.runCommand('psi.setPassivePower', { actionId, side, powerIndex: 0 })
  expect(() => testCampaign.runCommand('turn.next')).toThrow('the other side’s die first')
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second-passive', dice: '9' })
  testCampaign.runCommand('psi.setEffectDie', { actionId, side, usesEffectDie: true })
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second-effect', dice: '6' })
  testCampaign.runCommand('psi.setDealsDamage', { actionId, side, dealsDamage: true })
  expect(getLogText()).toMatch(/Read machines helps by 3.*Ada wins the contest.*Ada deals 6 damage to Bo/s)
  expect(getLogText('players')).not.toContain('Read machines')
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second-passive', dice: '19' })
  expect(testCampaign.getCharacter(boId).tracks).toEqual({})
})
