import { describe, expect, test } from 'vitest'
import { createDuelFixture } from '../../../../tests/support/duel-fixture'
import { createEncounterFixture } from '../../../../tests/support/encounter-fixture'
import { resolveTurn } from './resolve'

/** The start of the turn of B, who is at −4 of 50 HP. */
function createCollapseFixture() {
  const { testCampaign, ids, advanceTurns } = createEncounterFixture()
  testCampaign.runCommand('damage.apply', { characterIds: [ids.B], amount: 54 })
  advanceTurns(1)
  const rollCollapseCheck = (dice) =>
    testCampaign.runCommand('esper.roll', { roll: 'collapse', characterId: ids.B, dice })
  return {
    testCampaign,
    characterIds: [ids.B],
    rollCollapseCheck,
    getStatusText: () => testCampaign.getHealth(ids.B).statusText,
  }
}

test('healing above 0 removes an unrolled check, and undo restores it', () => {
  const { testCampaign, characterIds } = createCollapseFixture()
  testCampaign.runCommand('damage.heal', { characterIds, amount: 5 })
  expect(resolveTurn(testCampaign.turn.state)).toMatchObject({ canAct: true, pendingRolls: [] })
  testCampaign.undo()
  expect(resolveTurn(testCampaign.turn.state).pendingRolls).toMatchObject([{ roll: 'collapse' }])
})

test('damage before the check can make it fatal', () => {
  const { testCampaign, characterIds, rollCollapseCheck, getStatusText } = createCollapseFixture()
  testCampaign.runCommand('damage.apply', { characterIds, amount: 46 })
  rollCollapseCheck('9 9')
  expect(getStatusText()).toBe('Dead')
  expect(testCampaign.listEntries().at(-1)).toMatchObject({ text: 'B dies.', changes: [] })
})

test('a failed check remains after healing, until the GM drops it', () => {
  const { testCampaign, characterIds, rollCollapseCheck, getStatusText } = createCollapseFixture()
  rollCollapseCheck('9 9')
  expect(() => testCampaign.runCommand('esper.dropCollapse')).toThrow('above 0 HP')
  testCampaign.runCommand('damage.heal', { characterIds, amount: 7 })
  expect(resolveTurn(testCampaign.turn.state).canAct).toBe(false)
  testCampaign.runCommand('esper.dropCollapse')
  expect([resolveTurn(testCampaign.turn.state).canAct, getStatusText()]).toEqual([true, 'Badly hurt'])
  expect(testCampaign.events.map(({ kind }) => kind)).not.toContain('collapse')
})

test('esper.knockOut lowers HP to 0 at most, and ends the combatant’s turn', () => {
  const { testCampaign, characterIds, getStatusText } = createCollapseFixture()
  const otherId = testCampaign.encounter.turnOrder[2]
  testCampaign.runCommand('esper.knockOut', { characterIds: [...characterIds, otherId] })
  expect([getStatusText(), testCampaign.getHealth(characterIds[0]).current]).toEqual(['Unconscious', -4])
  expect(testCampaign.getHealth(otherId)).toMatchObject({ current: 0, isDown: true })
  expect([testCampaign.encounter.round, testCampaign.turn.characterId]).toEqual([
    2,
    testCampaign.encounter.turnOrder[0],
  ])
  expect(testCampaign.events.at(-1).data.healthSnapshot.map(({ current }) => current)).toEqual([50, -4, 0])
  expect(() => testCampaign.runCommand('esper.knockOut', { characterIds })).toThrow('unconscious already')
})

describe('the result of a collapse check', () => {
  const rollCollapseCheck = ({ testCampaign, advanceTurn }, characterId, damage, dice) => {
    testCampaign.runCommand('damage.apply', { characterIds: [characterId], amount: damage })
    do advanceTurn()
    while (testCampaign.turn.characterId !== characterId)
    testCampaign.runCommand('esper.roll', { roll: 'collapse', characterId, dice })
    return testCampaign.getHealth(characterId).statusText
  }

  test.each([
    [30, '3 3', 'Reeling'],
    [30, '3 4', 'Unconscious'],
    [59, '3 4', 'Unconscious'],
    [60, '3 4', 'Dead'],
  ])('an NPC with %i damage who rolls %s is %s', (damage, dice, expectedStatus) => {
    const fixture = createDuelFixture()
    expect(rollCollapseCheck(fixture, fixture.goro, damage, dice)).toBe(expectedStatus)
  })

  test('a player character dies only when the GM confirms it', () => {
    const fixture = createDuelFixture()
    expect(rollCollapseCheck(fixture, fixture.rin, 100, '9 9')).toBe('Unconscious')
    fixture.testCampaign.runCommand('esper.setCollapseResult', { state: 'dead' })
    expect(fixture.testCampaign.getHealth(fixture.rin).statusText).toBe('Dead')
  })

  test('the unconscious lose their points and their turns, and wake when healed above 0', () => {
    const fixture = createDuelFixture()
    const { testCampaign, rin, goro, advanceTurn, getHpAndStored } = fixture
    testCampaign.runCommand('track.set', { characterId: goro, tracks: { stored: 5 } })
    rollCollapseCheck(fixture, goro, 32, '9 9')
    advanceTurn()
    advanceTurn()
    expect([testCampaign.turn.characterId, getHpAndStored(goro)]).toEqual([rin, [-2, 0]])
    testCampaign.runCommand('damage.heal', { characterIds: [goro], amount: 2 })
    expect(testCampaign.getHealth(goro).isDown).toBe(true)
    testCampaign.runCommand('damage.heal', { characterIds: [goro], amount: 1 })
    expect(testCampaign.getHealth(goro).isDown).toBe(false)
  })

  test('a minion drops at 0 with no check, unless its defence keeps it up', () => {
    const { testCampaign, goro, rollPower, performAttack, getHpAndStored } = createDuelFixture(
      {},
      { minion: true, maxHp: 21 },
    )
    testCampaign.runCommand('track.set', { characterId: goro, tracks: { stored: 5 } })
    rollPower('7 5 9')
    const actionId = performAttack(goro, {}, '4 5', '9 9')
    expect(testCampaign.getHealth(goro).isDown).toBe(true)
    testCampaign.runCommand('esper.defend', { actionId, characterId: goro, damageToNegate: 1 })
    expect([testCampaign.getHealth(goro).isDown, getHpAndStored(goro)]).toEqual([false, [1, 1]])
  })
})
