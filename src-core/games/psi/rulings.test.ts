import { describe, expect, test } from 'vitest'
import { createPsiFixture, editEvent, findEvent, listTexts } from '../../../tests/support/psi-fixture'
import { psiHandoutAdapter } from './handouts'
import { listOwedCheckGroups, previewOwedCheckGroups } from './owed-checks'
import { computeAfterEffectOdds, resolveAfterEffect } from './rules/after-effects'
import { createFocusLevelFunction, createLevelFunction, findMinBurnCount } from './rules/burning'
import { computePowerRollOdds, computeRollProbability } from './rules/odds'
import { computePassiveEffect } from './rules/skill'

test.each([
  [false, true],
  [true, false],
])('with unaware %s, whether a psychic’s printed sheet gives the rulings is %s', (unaware, isPrinted) => {
  const { testCampaign, adaId } = createPsiFixture({ unaware })
  testCampaign.runCommand('ruling.set', { key: 'afterEffects', value: 'each use' })
  const sheetText = JSON.stringify(
    psiHandoutAdapter.buildSheetSections(testCampaign.campaign, testCampaign.getCharacter(adaId), 'players'),
  )
  expect(/only a number.*the burns of its own use/.test(sheetText)).toBe(isPrinted)
})

describe('naturals', () => {
  const getAfterEffect = (health, faces, naturalsRule) =>
    resolveAfterEffect({ health, groupSizes: [faces.length], naturalsRule }, faces)

  test.each([
    ['a focus of 20 at chance 25', (rule) => createFocusLevelFunction(25, rule)(20), 1, 0],
    [
      'the burns that save a focus of 20',
      (rule) => findMinBurnCount(createFocusLevelFunction(16, rule), 4, 20, 1),
      1,
      null,
    ],
    [
      'the burns that save a focus of 19',
      (rule) => findMinBurnCount(createFocusLevelFunction(16, rule), 4, 19, 1),
      1,
      1,
    ],
    ['a level roll of 20 at Psi 7', (rule) => createLevelFunction(7, rule)(20), 2, 0],
    ['a level roll of 9 burned down to 1', (rule) => createLevelFunction(4, rule)(9, 8), 3, 3],
    ['a passive roll of 20 at chance 22', (rule) => computePassiveEffect(22, 20, rule), 2, null],
    ['the odds of a check at chance 0', (rule) => computeRollProbability(0, rule), 0, 0.05],
    ['the odds of a check at chance 25', (rule) => computeRollProbability(25, rule), 1, 0.95],
    [
      'the odds of a focus with burning',
      (rule) =>
        computePowerRollOdds({ getLevel: createFocusLevelFunction(12, rule), psi: 4, requestedLevel: 1 })
          .withBurning,
      1,
      0.95,
    ],
    [
      'after-effects of 1 and 1 at Health 2',
      (rule) => getAfterEffect(2, [1, 1], rule),
      'strained',
      'unaffected',
    ],
    ['after-effects of 20 at Health 8', (rule) => getAfterEffect(8, [20], rule), 'strained', 'stunned'],
  ])('%s', (_, computeResult, expectedAsNumber, expectedAsExtreme) =>
    expect(['number', 'extreme'].map(computeResult)).toEqual([expectedAsNumber, expectedAsExtreme]),
  )

  test('a past roll keeps the ruling that it was made under', () => {
    const { testCampaign, requestRoll } = createPsiFixture()
    testCampaign.runCommand('ruling.set', { key: 'naturals', value: 'extreme' })
    requestRoll({ kind: 'attribute', attribute: 'health', multiple: 5 }, '3')
    testCampaign.runCommand('turn.next')
    testCampaign.runCommand('ruling.set', { key: 'naturals', value: 'number' })
    editEvent(testCampaign, findEvent(testCampaign, 'attribute'), 'psi.retype', { dice: '20' })
    expect(listTexts(testCampaign)).toContain('Ada checks Health: failure.')
  })
})

describe('after-effects for each use', () => {
  /** Ada burns 2 Psi in one use and 1 in the next, as in the worked scene. */
  function createTwoUseFixture(ruling) {
    const fixture = createPsiFixture()
    const { testCampaign, adaId, requestRoll, rollAndBurn } = fixture
    rollAndBurn(2)
    testCampaign.runCommand('psi.burn', {
      actionId: requestRoll({ kind: 'use', powerIndex: 0, level: 0 }, '12'),
      roll: 'focus',
      burnCount: 1,
    })
    testCampaign.runCommand('ruling.set', { key: 'afterEffects', value: ruling })
    return {
      ...fixture,
      listGroups: () => listOwedCheckGroups(testCampaign.campaign, testCampaign.getCharacter(adaId)),
    }
  }

  test.each([
    ['all burns', 'fatigued and dazed', '2, 6, 11, real dice, each +3'],
    ['each use', 'strained', '2, 6, 11, real dice, +2, +2, +1'],
  ])('with %s, dice of 2, 6 and 11 leave her %s', (ruling, expectedState, expectedBreakdown) => {
    const { testCampaign, adaId, getLogText } = createTwoUseFixture(ruling)
    testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: '2 6 11' }] })
    expect(getLogText()).toContain(`Ada is ${expectedState}.\n3 Health checks: ${expectedBreakdown}`)
    expect(testCampaign.campaign.gameData.owedBurns).toEqual({})
  })

  test.each([
    [5, [2, 2, 1]],
    [2, [1, 1]],
    [0, []],
  ])('%i checks typed on the sheet form the groups %j', (owedCheckCount, expectedGroups) => {
    const { testCampaign, adaId, listGroups } = createTwoUseFixture('each use')
    testCampaign.runCommand('track.set', { characterId: adaId, tracks: { owed: owedCheckCount } })
    expect(listGroups()).toEqual(expectedGroups)
  })

  test('the groups follow a changed burn, and the burn assistant counts the current use once', () => {
    const { testCampaign, adaId, listGroups } = createTwoUseFixture('each use')
    expect(
      previewOwedCheckGroups(testCampaign.campaign, adaId, testCampaign.turn.state.actions[1], 2),
    ).toEqual([2, 2])
    testCampaign.runCommand('turn.next')
    editEvent(testCampaign, findEvent(testCampaign, 'burn'), 'psi.changeBurn', { burnCount: 3 })
    expect(listGroups()).toEqual([3, 1])
  })

  test.each(['number', 'extreme'])(
    'the odds with naturals as %s count every outcome of three dice',
    (naturals) => {
      const checks = { health: 3, groupSizes: [2, 1], naturalsRule: naturals }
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
})
