import { describe, expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { resolveTurn } from './resolve'

describe('an effect that becomes unusable in the current turn', () => {
  test.each([
    ['esper.saveEffect', { id: 'stun', status: 'rejected' }, /Stun was rejected/],
    ['esper.saveEffect', { id: 'stun', status: 'proposed' }, /not approved/],
    ['esper.saveEffect', { id: 'stun', power: 'Fire' }, /for Fire only/],
    ['esper.deleteEffect', { id: 'stun' }, /no longer in the book/],
  ])('%s %j blocks an attack that waits for dice', (commandName, input, expectedReason) => {
    const { testCampaign, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
    rollPower('7 5 9')
    const actionId = performAttack(goro, { effectIds: ['stun'] }, '4 5')
    const rollDodge = () =>
      testCampaign.runCommand('esper.roll', { roll: 'dodge', characterId: goro, actionId, dice: '9 9' })
    testCampaign.runCommand(commandName, input)
    expect(testCampaign.notices[0].details[0]).toMatch(expectedReason)
    expect(rollDodge).toThrow(expectedReason)
    expect(advanceTurn).toThrow(expectedReason)
    testCampaign.runCommand('esper.override', { actionId, characterId: goro, hitOverride: true })
    expect([testCampaign.getHealth(goro).current, testCampaign.listConditionNames(goro)]).toEqual([30, []])
    testCampaign.runCommand('esper.declareAction', {
      kind: 'attack',
      build: createBuild(),
      targetIds: [goro],
      amendedActionId: actionId,
    })
    expect([testCampaign.getHealth(goro).current, testCampaign.listConditionNames(goro)]).toEqual([9, []])
  })

  test('approving it again unblocks the attack, and a completed attack is unaffected', () => {
    const { testCampaign, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
    const setStatus = (status) => testCampaign.runCommand('esper.saveEffect', { id: 'stun', status })
    rollPower('7 5 9')
    const actionId = performAttack(goro, { effectIds: ['stun'] }, '4 5')
    setStatus('rejected')
    setStatus('approved')
    testCampaign.runCommand('esper.roll', { roll: 'dodge', characterId: goro, actionId, dice: '9 9' })
    setStatus('rejected')
    expect(testCampaign.listConditionNames(goro)).toEqual(['Stunned'])
    advanceTurn()
    expect(testCampaign.getHealth(goro).current).toBe(12)
  })
})

describe('a fall during the combatant’s own turn', () => {
  /** The turn of Goro, a minion with 3 HP and 9 stored points. */
  function createMinionFixture() {
    const fixture = createDuelFixture(
      {},
      { minion: true, maxHp: 3, weapons: [{ name: 'Club', skill: '', damage: '4' }] },
    )
    fixture.testCampaign.runCommand('track.set', { characterId: fixture.goro, tracks: { stored: 9 } })
    fixture.advanceTurn()
    return fixture
  }

  test.each([
    ['overflow', '7 7', 'attack'],
    ['backlash', '1 2', 'weapon'],
  ])('%s from %s prevents its %s and its charging', (_cause, dice, kind) => {
    const { testCampaign, rin, goro, rollPower, advanceTurn, getHpAndStored } = createMinionFixture()
    rollPower(dice)
    expect(() =>
      testCampaign.runCommand('esper.declareAction', { kind, build: createBuild(), targetIds: [rin] }),
    ).toThrow(/Goro has fallen/)
    advanceTurn()
    expect([getHpAndStored(goro)[1], testCampaign.events.some(({ kind }) => kind === 'charge')]).toEqual([
      0,
      false,
    ])
  })

  test('amending the dice to an overflow reverts the attack, and amending them again restores it', () => {
    const { testCampaign, rin, goro, rollPower, performAttack } = createMinionFixture()
    const getResult = () => [testCampaign.getHealth(rin).current, testCampaign.getHealth(goro).isDown]
    rollPower('5 5')
    performAttack(rin, { damage: 6 }, '4 5', '9 9')
    rollPower('7 7')
    expect(getResult()).toEqual([50, true])
    rollPower('5 6')
    expect(getResult()).toEqual([44, false])
  })

  test('other damage keeps a completed attack, and cancels one that has no accuracy roll', () => {
    const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createMinionFixture()
    rollPower('5 5')
    performAttack(rin, { damage: 6 }, '4 5', '9 9')
    testCampaign.runCommand('esper.declareAction', {
      kind: 'weapon',
      build: createBuild(),
      targetIds: [rin],
      allowsExtraAction: true,
    })
    testCampaign.runCommand('damage.apply', { characterIds: [goro], amount: 3 })
    expect(resolveTurn(testCampaign.turn.state).actionResults).toHaveLength(1)
    advanceTurn()
    expect(testCampaign.getHealth(rin).current).toBe(44)
  })

  test('correcting the damage restores the turn, and healing does not', () => {
    const { testCampaign, goro, rollPower } = createMinionFixture()
    testCampaign.runCommand('damage.apply', { characterIds: [goro], amount: 3 })
    const { id: eventId, encounterId } = testCampaign.events.at(-1)
    testCampaign.runCommand('damage.heal', { characterIds: [goro], amount: 3 })
    expect(() => rollPower('5 5')).toThrow(/has fallen/)
    testCampaign.undo()
    testCampaign.runCommand('log.correct', {
      eventId,
      encounterId,
      correctedAmounts: [{ characterId: goro, amount: 1 }],
    })
    rollPower('5 5')
    expect(resolveTurn(testCampaign.turn.state).remainingPoints).toBe(19)
  })
})

test.each([
  [5, null, 'Hurt'],
  [35, -5, 'Unconscious'],
  [70, -40, 'Dead'],
])(
  'correcting earlier damage to %i repeats a rolled collapse check at %j HP: %s',
  (amount, expectedHp, expectedStatus) => {
    const { testCampaign, goro, advanceTurn } = createDuelFixture()
    testCampaign.runCommand('damage.apply', { characterIds: [goro], amount: 65 })
    const { id: eventId, encounterId } = testCampaign.events.at(-1)
    advanceTurn()
    testCampaign.runCommand('esper.roll', { roll: 'collapse', characterId: goro, dice: '9 9' })
    testCampaign.runCommand('log.correct', {
      eventId,
      encounterId,
      correctedAmounts: [{ characterId: goro, amount }],
    })
    const { state: turnState } = testCampaign.turn
    expect([
      turnState.collapse?.hp ?? null,
      testCampaign.getHealth(goro).statusText,
      resolveTurn(turnState).canAct,
    ]).toEqual([expectedHp, expectedStatus, expectedHp === null])
  },
)
