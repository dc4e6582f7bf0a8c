import { expect, test } from 'vitest'
import {
  createPsiFixture,
  createSkill,
  editEvent,
  getTaskProgress,
  listTexts,
} from '../../../../tests/support/psi-fixture'

const listSkillEvents = (testCampaign) => testCampaign.events.filter(({ kind }) => kind === 'skill')

test.each([
  [{ kind: 'skill', skillIndex: 1 }, '15', 'Ada rolls Rifle: failure.', 'Ada rolls Rifle: success.'],
  [
    { kind: 'attribute', attribute: 'will', multiple: 3 },
    '2',
    'Ada checks Will: success.',
    'Ada checks Will: failure.',
  ],
  [
    { kind: 'use', powerIndex: 0, level: 0 },
    '3',
    'Ada focuses Read machines.',
    'Ada fails to focus Read machines.',
  ],
])(
  'psi.overrule toggles the override of a past roll: %j',
  (request, originalDice, expectedRolledText, expectedOverrideText) => {
    const { testCampaign, requestRoll } = createPsiFixture()
    requestRoll(request, originalDice)
    const toggleOverride = () => {
      testCampaign.runCommand('psi.overrule', { encounterId: null, eventId: testCampaign.events[0].id })
      return testCampaign.listEntries().map(({ text }) => text)
    }
    expect(toggleOverride).toThrow('change it on the board')
    testCampaign.runCommand('turn.next')
    expect([toggleOverride(), toggleOverride()]).toEqual([[expectedOverrideText], [expectedRolledText]])
  },
)

test.each([
  [{ kind: 'skill', skillIndex: 1 }, '15', '4', 'Ada rolls Rifle: success, effect 5 (fair).'],
  [{ kind: 'skill', skillIndex: 0 }, '3', '20', 'Ada rolls Repair: fumble.'],
  [{ kind: 'attribute', attribute: 'will', multiple: 3 }, '2', '10', 'Ada checks Will: failure.'],
  [{ kind: 'use', powerIndex: 0, level: 0 }, '3', '13', 'Ada fails to focus Read machines.'],
])(
  'retyping a past die updates its entry and records the previous total: %j',
  (request, originalDice, retypedDice, expectedText) => {
    const { testCampaign, requestRoll, getLogText } = createPsiFixture()
    requestRoll(request, originalDice)
    testCampaign.runCommand('turn.next')
    const retypeRoll = (dice) => editEvent(testCampaign, testCampaign.events[0], 'psi.retype', { dice })
    expect(() => retypeRoll('21')).toThrow('1 to 20, not 21')
    retypeRoll(retypedDice)
    expect(listTexts(testCampaign)).toEqual([expectedText])
    expect(getLogText('players')).toContain(`The GM retypes the die, which was ${originalDice}`)
    retypeRoll(originalDice)
    expect(getLogText()).not.toContain('retypes')
  },
)

test('burns are kept when their die is retyped, and a level is void once its focus fails', () => {
  const { testCampaign, rollAndBurn, getTracks } = createPsiFixture()
  rollAndBurn(2)
  testCampaign.runCommand('turn.next')
  const [focus, level] = testCampaign.events
  editEvent(testCampaign, level, 'psi.retype', { dice: '19' })
  expect(listTexts(testCampaign).slice(1)).toEqual([
    'Ada’s Read machines reaches level 2 by burning Psi, which falls short.',
    'Ada burns 2 Psi: 19 − 4 − 3 = 12. Psi 2 is left, with 2 checks owed.',
  ])
  editEvent(testCampaign, focus, 'psi.overrule')
  expect([listTexts(testCampaign)[1], getTracks()]).toEqual([
    expect.stringContaining('No longer counts'),
    { burned: 2, owed: 2 },
  ])
})

/** Ada's effect 6 beats Bo's 2, and she deals her effect die of 4. */
function createContestFixture() {
  const { testCampaign, requestRoll } = createPsiFixture()
  const boId = testCampaign.addCharacter('Bo', { skills: [createSkill('Rifle', 9)] }, { rollMode: 'typed' })
  const actionId = requestRoll(
    { kind: 'skill', skillIndex: 1, opponent: { characterId: boId, skillIndex: 0 } },
    '3',
  )
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: '7' })
  testCampaign.runCommand('psi.setEffectDie', { actionId, usesEffectDie: true })
  testCampaign.runCommand('psi.roll', { actionId, roll: 'effect', dice: '4' })
  testCampaign.runCommand('psi.setDealsDamage', { actionId, dealsDamage: true })
  return {
    testCampaign,
    actionId,
    boId,
    getWounds: () => testCampaign.getCharacter(boId).tracks.wounds ?? 0,
  }
}

test('damage from a contest follows its dice while the turn is open', () => {
  const { testCampaign, actionId, getWounds } = createContestFixture()
  const runAndGetWounds = (commandName, input) => (
    testCampaign.runCommand(commandName, { actionId, ...input }),
    getWounds()
  )
  expect([
    getWounds(),
    runAndGetWounds('psi.roll', { roll: 'effect', dice: '6' }),
    runAndGetWounds('psi.roll', { roll: 'second', dice: '2' }),
    runAndGetWounds('psi.roll', { roll: 'second', dice: '8' }),
    runAndGetWounds('psi.setDealsDamage', { dealsDamage: false }),
  ]).toEqual([4, 6, 0, 6, 0])
})

test.each([
  ['her roll is ruled a failure', 0, 'psi.overrule', {}, 'Bo wins the contest against Ada.', 0],
  ['his roll is ruled a failure', 1, 'psi.overrule', {}, 'Ada wins the contest against Bo.', 4],
  ['his die was a critical', 1, 'psi.retype', { dice: '1' }, 'Bo wins the contest against Ada.', 0],
  ['her die was the same as his', 0, 'psi.retype', { dice: '7' }, 'Neither Ada nor Bo wins the contest.', 0],
])(
  'a past contest is recomputed when %s',
  (_, sideIndex, commandName, input, expectedText, expectedDamage) => {
    const { testCampaign, getWounds } = createContestFixture()
    testCampaign.runCommand('turn.next')
    editEvent(testCampaign, listSkillEvents(testCampaign)[sideIndex], commandName, input)
    expect([listTexts(testCampaign)[2], getWounds()]).toEqual([expectedText, expectedDamage])
    editEvent(testCampaign, listSkillEvents(testCampaign)[sideIndex], 'psi.retype', {
      dice: ['3', '7'][sideIndex],
    })
    expect([listTexts(testCampaign)[2], getWounds()]).toEqual(['Ada wins the contest against Bo.', 4])
  },
)

test('toggling a roll’s override removes and restores its task progress', () => {
  const { testCampaign, requestRoll } = createPsiFixture()
  const [taskId] = testCampaign.runCommand('clock.save', {
    kind: 'task',
    name: 'Pump',
    goal: 20,
    progress: 3,
  })
  testCampaign.runCommand('psi.roll', {
    actionId: requestRoll({ kind: 'skill', skillIndex: 1, taskId }, '2'),
    roll: 'effect',
    dice: '5',
  })
  testCampaign.runCommand('turn.next')
  const toggleOverride = () => (
    editEvent(testCampaign, listSkillEvents(testCampaign)[0], 'psi.overrule'),
    getTaskProgress(testCampaign, taskId)
  )
  expect([toggleOverride(), toggleOverride()]).toEqual([3, 8])
})

test('a failure that is retyped into a success is owed its effect die, once', () => {
  const { testCampaign, requestRoll } = createPsiFixture()
  const [taskId] = testCampaign.runCommand('clock.save', {
    kind: 'task',
    name: 'Pump',
    goal: 20,
    progress: 3,
  })
  requestRoll({ kind: 'skill', skillIndex: 1, taskId }, '18')
  testCampaign.runCommand('turn.next')
  testCampaign.runCommand('log.addNote', { text: 'Later' })
  const rollLateDie = () =>
    editEvent(testCampaign, listSkillEvents(testCampaign)[0], 'psi.rollLateEffectDie', { dice: '5' })
  expect(rollLateDie).toThrow('owed no effect die')
  editEvent(testCampaign, listSkillEvents(testCampaign)[0], 'psi.retype', { dice: '8' })
  rollLateDie()
  expect([getTaskProgress(testCampaign, taskId), ...listTexts(testCampaign).slice(-2)]).toEqual([
    8,
    'Ada adds 5 to Pump.',
    'Later',
  ])
  expect(rollLateDie).toThrow('owed no effect die')
  editEvent(testCampaign, listSkillEvents(testCampaign)[0], 'psi.overrule')
  expect(getTaskProgress(testCampaign, taskId)).toBe(3)
})

test('the new winner of an edited contest can deal damage', () => {
  const { testCampaign, getWounds } = createContestFixture()
  testCampaign.runCommand('turn.next')
  editEvent(testCampaign, listSkillEvents(testCampaign)[0], 'psi.overrule')
  editEvent(testCampaign, listSkillEvents(testCampaign)[1], 'psi.rollLateEffectDie', {
    dice: '3',
    dealsDamage: true,
  })
  expect([getWounds(), ...listTexts(testCampaign).slice(-3)]).toEqual([
    0,
    'Ada deals 4 damage to Bo. (No longer counts.)',
    'Bo’s effect die gives 3.',
    'Bo deals 3 damage to Ada.',
  ])
})

test.each([
  ['2 11', '2 19', ['Exhausted and stunned']],
  ['2 19', '2 11', ['Fatigued and dazed']],
  ['2 11', '1 2', []],
  ['1 2', '2 11', ['Fatigued and dazed']],
])('after-effect dice of %s are retyped as %s', (originalDice, dice, expectedConditions) => {
  const { testCampaign, adaId, rollAndBurn, getLogText, getTracks } = createPsiFixture()
  rollAndBurn(2)
  testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: originalDice }] })
  const retypeRoll = (dice) => editEvent(testCampaign, testCampaign.events.at(-1), 'psi.retype', { dice })
  expect(() => retypeRoll('13')).toThrow('takes 2 dice, not 1')
  retypeRoll(dice)
  expect([testCampaign.listConditionNames(adaId), getTracks()]).toEqual([expectedConditions, { burned: 2 }])
  expect(getLogText()).toContain(`retypes the dice, which were ${originalDice}`)
})

test.each([
  [
    'corrected',
    ({ testCampaign, boId }) =>
      editEvent(testCampaign, testCampaign.events.at(-1), 'log.correct', {
        correctedAmounts: [{ characterId: boId, amount: 1 }],
      }),
    1,
  ],
  [
    'healed',
    ({ testCampaign, boId }) => testCampaign.runCommand('damage.heal', { characterIds: [boId], amount: 3 }),
    1,
  ],
])('toggling an override twice leaves %s damage unchanged', (_, modifyDamage, expectedWounds) => {
  const fixture = createContestFixture()
  fixture.testCampaign.runCommand('turn.next')
  modifyDamage(fixture)
  const toggleOverride = () => (
    editEvent(fixture.testCampaign, listSkillEvents(fixture.testCampaign)[0], 'psi.overrule'),
    fixture.getWounds()
  )
  expect([toggleOverride(), toggleOverride()]).toEqual([0, expectedWounds])
})

test('a contest’s override applies again when the edit of its roll is cleared', () => {
  const { testCampaign, actionId } = createContestFixture()
  testCampaign.runCommand('psi.override', { actionId, succeeds: false })
  testCampaign.runCommand('turn.next')
  const toggleOverride = () => (
    editEvent(testCampaign, listSkillEvents(testCampaign)[1], 'psi.overrule'),
    listTexts(testCampaign)[2]
  )
  expect([toggleOverride(), toggleOverride()]).toEqual([
    'Ada wins the contest against Bo.',
    'Bo wins the contest against Ada.',
  ])
})

test('a retyped die ignores burns that were corrected to 0', () => {
  const { testCampaign, adaId, rollAndBurn } = createPsiFixture()
  rollAndBurn(2)
  testCampaign.runCommand('turn.next')
  const [, level, burn] = testCampaign.events
  editEvent(testCampaign, burn, 'log.correct', {
    correctedAmounts: [0, 0].map((amount) => ({ characterId: adaId, amount })),
  })
  editEvent(testCampaign, level, 'psi.retype', { dice: '10' })
  expect(listTexts(testCampaign)[1]).toBe('Ada’s Read machines reaches level 2, which falls short.')
})

test('the late die of a hidden roll is hidden too', () => {
  const { testCampaign, requestRoll, getLogText } = createPsiFixture()
  requestRoll(
    {
      kind: 'skill',
      skillIndex: 1,
      taskId: testCampaign.runCommand('clock.save', {
        kind: 'task',
        name: 'Sabotage',
        goal: 20,
        progress: 0,
      })[0],
    },
    '18',
  )
  testCampaign.runCommand('turn.next')
  for (const [commandName, input] of [
    ['log.setVisibility', { isPublic: false }],
    ['psi.retype', { dice: '8' }],
    ['psi.rollLateEffectDie', { dice: '5' }],
  ])
    editEvent(testCampaign, listSkillEvents(testCampaign)[0], commandName, input)
  expect([getLogText(), getLogText('players')]).toEqual([expect.stringContaining('adds 5 to Sabotage'), ''])
})

test.each([
  ['delayed', 'turn.delay', {}],
  ['paused', 'encounter.resume', { id: null }],
])('a roll in a %s turn is changed on the board, and not from the log', (_, commandName, input) => {
  const { testCampaign, requestRoll } = createPsiFixture({ speed: 9 })
  testCampaign.runCommand('encounter.start')
  testCampaign.runCommand('combatant.join', { characterId: testCampaign.addCharacter('Bo') })
  testCampaign.runCommand('turn.next')
  requestRoll({ kind: 'skill', skillIndex: 1 }, '2')
  testCampaign.runCommand(commandName, input)
  const [{ id: eventId, encounterId }] = listSkillEvents(testCampaign)
  expect(() => testCampaign.runCommand('psi.retype', { encounterId, eventId, dice: '18' })).toThrow(
    'change it on the board',
  )
})

test('retyped after-effects do not restore a removed condition, and only the last can be retyped', () => {
  const { testCampaign, adaId } = createPsiFixture()
  const rollAfterEffects = () => {
    testCampaign.runCommand('track.set', { characterId: adaId, tracks: { owed: 1 } })
    testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: '20' }] })
    return testCampaign.events.at(-1)
  }
  const [firstEvent, lastEvent] = [rollAfterEffects(), rollAfterEffects()]
  expect(() => editEvent(testCampaign, firstEvent, 'psi.retype', { dice: '1' })).toThrow(
    'has rolled after-effects since',
  )
  testCampaign.runCommand('condition.remove', {
    characterId: adaId,
    conditionId: Object.keys(testCampaign.getCharacter(adaId).conditions)[0],
  })
  editEvent(testCampaign, lastEvent, 'psi.retype', { dice: '13' })
  expect(testCampaign.listConditionNames(adaId)).toEqual([])
})
