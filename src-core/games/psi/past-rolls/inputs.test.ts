import { describe, expect, test } from 'vitest'
import {
  createPsiFixture,
  createSkill,
  editEvent,
  findEvent,
  listTexts,
} from '../../../../tests/support/psi-fixture'

const correctBurnEvent = (testCampaign, characterId, amounts, event = findEvent(testCampaign, 'burn')) =>
  editEvent(testCampaign, event, 'log.correct', {
    correctedAmounts: amounts.map((amount) => ({ characterId, amount })),
  })

describe('a past burn', () => {
  function createBurnFixture() {
    const fixture = createPsiFixture()
    fixture.rollAndBurn(2)
    fixture.testCampaign.runCommand('turn.next')
    return fixture
  }

  test.each([[[1, 1]], [[1, 2]], [[2, 1]]])(
    'corrected to %j lowers the level, the recap count and the checks',
    (amounts) => {
      const { testCampaign, adaId, getTracks } = createBurnFixture()
      correctBurnEvent(testCampaign, adaId, amounts)
      const [, level, burn, correction] = testCampaign.listEntries()
      expect(correction.changes).toEqual(['Ada has Psi 3 (+1)', 'Ada owes 1 check'])
      expect(level.text).toBe('Ada’s Read machines reaches level 2, which falls short.')
      expect(burn).toMatchObject({
        text: 'Ada burns 1 Psi: 9 − 4 = 5. Psi 3 is left, with 1 check owed.',
        recapCounts: { 'Psi burned': 1 },
        details: [{ value: 'The GM changes the Psi burned, which was 2' }],
      })
      expect(getTracks()).toEqual({ burned: 1, owed: 1 })
    },
  )

  test.each([
    [[1, 3], 'must be equal'],
    [[2, 2], 'Change the Psi burned first'],
    [[5, 5], 'began with Psi 4, so 5 cannot be burned'],
  ])('corrected to %j is rejected', (amounts, expectedMessage) => {
    const { testCampaign, adaId } = createBurnFixture()
    expect(() => correctBurnEvent(testCampaign, adaId, amounts)).toThrow(expectedMessage)
  })

  test('cannot be moved to another character', () => {
    const { testCampaign } = createBurnFixture()
    expect(() => correctBurnEvent(testCampaign, testCampaign.addCharacter('Bo'), [2, 2])).toThrow(
      'belongs to Ada’s roll',
    )
  })

  test('becomes void at 0, and is restored by psi.changeBurn on its roll', () => {
    const { testCampaign, adaId, getTracks } = createBurnFixture()
    const originalTexts = listTexts(testCampaign)
    correctBurnEvent(testCampaign, adaId, [0, 0])
    expect([listTexts(testCampaign)[2], getTracks()]).toEqual([
      expect.stringContaining('No longer counts'),
      {},
    ])
    editEvent(testCampaign, findEvent(testCampaign, 'level'), 'psi.changeBurn', { burnCount: 2 })
    expect([listTexts(testCampaign).slice(0, 3), getTracks()]).toEqual([
      originalTexts,
      { burned: 2, owed: 2 },
    ])
  })

  test('updates the totals of later burns', () => {
    const { testCampaign, adaId, requestRoll } = createBurnFixture()
    testCampaign.runCommand('psi.burn', {
      actionId: requestRoll({ kind: 'use', powerIndex: 0, level: 0 }, '12'),
      roll: 'focus',
      burnCount: 1,
    })
    correctBurnEvent(testCampaign, adaId, [1, 1])
    expect(testCampaign.listEntries('players').findLast(({ kind }) => kind === 'burn').text).toContain(
      'Psi 2 is left, with 2 checks owed',
    )
  })

  test('raised after a rest and its checks leaves full Psi, and one check owed', () => {
    const { testCampaign, adaId, getTracks } = createBurnFixture()
    testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: '1 1' }] })
    testCampaign.runCommand('psi.rest', { characterIds: [adaId] })
    correctBurnEvent(testCampaign, adaId, [3, 3])
    expect(getTracks()).toEqual({ owed: 1 })
  })

  test('added to the focus lowers the Psi of its level roll', () => {
    const { testCampaign } = createBurnFixture()
    editEvent(testCampaign, findEvent(testCampaign, 'focus'), 'psi.changeBurn', { burnCount: 1 })
    expect(listTexts(testCampaign).slice(1)).toEqual([
      'Ada burns 1 Psi: 2 − 4 = −2. Psi 3 is left, with 1 check owed.',
      'Ada’s Read machines reaches level 2, which falls short.',
      'Ada burns 2 Psi: 9 − 3 − 2 = 4. Psi 1 is left, with 3 checks owed.',
    ])
  })
})

test.each([
  ['psi.retype', { dice: '3' }],
  ['psi.overrule', {}],
  ['psi.changeBurn', { burnCount: 1 }],
])('a failed focus that succeeds after %s is owed its level roll, once', (commandName, input) => {
  const { testCampaign, requestRoll } = createPsiFixture()
  testCampaign.runCommand('psi.burn', {
    actionId: requestRoll({ kind: 'use', powerIndex: 0, level: 2 }, '15'),
    roll: 'focus',
    burnCount: 0,
  })
  testCampaign.runCommand('turn.next')
  testCampaign.runCommand('log.addNote', { text: 'Later' })
  const rollLevel = () =>
    editEvent(testCampaign, findEvent(testCampaign, 'focus'), 'psi.rollLateLevel', { dice: '9' })
  expect(rollLevel).toThrow('owed no level roll')
  editEvent(testCampaign, findEvent(testCampaign, 'focus'), commandName, input)
  rollLevel()
  expect(listTexts(testCampaign).slice(-2)).toEqual([
    'Ada’s Read machines reaches level 2, which is enough.',
    'Later',
  ])
  expect(rollLevel).toThrow('owed no level roll')
})

test('adding a burn to the log’s last entry updates the tracks', () => {
  const { testCampaign, rollAndBurn, getTracks } = createPsiFixture()
  rollAndBurn(0)
  testCampaign.runCommand('turn.next')
  editEvent(testCampaign, findEvent(testCampaign, 'level'), 'psi.changeBurn', { burnCount: 2 })
  expect(getTracks()).toEqual({ burned: 2, owed: 2 })
})

test('an override of the level roll is kept when the focus is retyped', () => {
  const { testCampaign, rollAndBurn } = createPsiFixture()
  testCampaign.runCommand('psi.override', { actionId: rollAndBurn(0), succeeds: true })
  testCampaign.runCommand('turn.next')
  const retypeFocus = (dice) =>
    editEvent(testCampaign, findEvent(testCampaign, 'focus'), 'psi.retype', { dice })
  retypeFocus('19')
  expect(listTexts(testCampaign)[0]).toBe('Ada fails to focus Read machines.')
  retypeFocus('2')
  expect(listTexts(testCampaign)[1]).toBe('Ada’s Read machines reaches level 2, which is enough.')
})

/** Ada's effect of 2, with 8 from passive psi, beats the effect of 5 of a copy of Thug, and she deals 4 damage. */
function createContestFixture() {
  const { testCampaign, requestRoll } = createPsiFixture()
  testCampaign.runCommand('encounter.start', { name: 'Ambush', hasTurnOrder: false })
  const templateId = testCampaign.addCharacter(
    'Thug',
    { skills: [createSkill('Club', 9)] },
    { template: true },
  )
  testCampaign.runCommand('combatant.join', { characterId: templateId })
  const [thugId] = Object.keys(testCampaign.encounter.instances)
  const actionId = requestRoll(
    { kind: 'skill', skillIndex: 1, opponent: { characterId: thugId, skillIndex: 0 } },
    '7',
  )
  testCampaign.runCommand('psi.setPassivePower', { actionId, powerIndex: 0 })
  for (const roll of ['passive', 'second']) testCampaign.runCommand('psi.roll', { actionId, roll, dice: '4' })
  testCampaign.runCommand('psi.setEffectDie', { actionId, usesEffectDie: true })
  testCampaign.runCommand('psi.roll', { actionId, roll: 'effect', dice: '4' })
  testCampaign.runCommand('psi.setDealsDamage', { actionId, dealsDamage: true })
  testCampaign.runCommand('turn.next')
  testCampaign.runCommand('damage.apply', { characterIds: [thugId], amount: 3 })
  const retypeRoll = (kind, dice) =>
    editEvent(testCampaign, findEvent(testCampaign, kind), 'psi.retype', { dice })
  return {
    testCampaign,
    thugId,
    retypeRoll,
    getLastTotal: () => findEvent(testCampaign, 'harm').changes[0].value,
  }
}

test.each([
  ['passive', '19', 3, 'retypes the die, which was 4'],
  ['passive', '1', 7, 'helps by 11'],
  ['effect', '6', 9, 'deals 6 damage'],
])('a past %s die retyped as %s leaves %i damage', (kind, dice, expectedWounds, expectedText) => {
  const { testCampaign, thugId, retypeRoll, getLastTotal } = createContestFixture()
  retypeRoll(kind, dice)
  expect([testCampaign.getCharacter(thugId).tracks.wounds, getLastTotal()]).toEqual([
    expectedWounds,
    expectedWounds,
  ])
  expect(JSON.stringify(testCampaign.listEntries())).toContain(expectedText)
})

test('an effect die cannot be retyped to a value outside its range', () => {
  expect(() => createContestFixture().retypeRoll('effect', '7')).toThrow('A d6 shows 1 to 6, not 7')
})

test('after its scene has ended, a copy’s later totals and chart point follow a retyped die', () => {
  const { testCampaign, thugId, retypeRoll, getLastTotal } = createContestFixture()
  testCampaign.runCommand('encounter.end')
  const getFinalHealth = () =>
    findEvent(testCampaign, 'end').data.healthSnapshot.find(({ character }) => character.id === thugId)
      .current
  retypeRoll('effect', '6')
  expect([getLastTotal(), getFinalHealth()]).toEqual([9, 6])
  retypeRoll('passive', '19')
  expect([getLastTotal(), getFinalHealth()]).toEqual([3, 12])
})

test('a copy in a paused scene is not changed until the scene is resumed', () => {
  const { testCampaign, retypeRoll } = createContestFixture()
  testCampaign.runCommand('encounter.resume', { id: null })
  expect(() => retypeRoll('effect', '6')).toThrow('Resume the scene Ambush first')
})
