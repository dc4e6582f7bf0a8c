import { describe, expect, test } from 'vitest'
import { createEncounterFixture } from '../../tests/support/encounter-fixture'
import { TestCampaign } from '../../tests/support/test-campaign'

describe.each(['esper', 'psi'])('in the %s game', (game) => {
  test.each([
    ['the first', 0, 'A', '1B', '1C 2B'],
    ['the middle', 1, 'B', '1C', '2A 2C'],
    ['the last', 2, 'C', '2A', '2B 3A'],
  ])(
    'play goes forward when %s combatant leaves on its own turn',
    (_which, turns, name, nextTurn, laterTurn) => {
      const { testCampaign, ids, formatTurn, advanceTurns } = createEncounterFixture(undefined, game)
      advanceTurns(turns)
      testCampaign.runCommand('combatant.leave', { characterIds: [ids[name]] })
      expect([formatTurn(), advanceTurns(2)]).toEqual([nextTurn, laterTurn])
    },
  )

  test('the only combatant can leave, and the round stands', () => {
    const { testCampaign, ids, formatTurn } = createEncounterFixture(['A'], game)
    testCampaign.runCommand('combatant.leave', { characterIds: [ids.A] })
    expect(formatTurn()).toBe('1-')
  })

  test('nobody gains or loses a turn by being moved, or by leaving and coming back', () => {
    const { testCampaign, ids, advanceTurns } = createEncounterFixture(undefined, game)
    advanceTurns(1)
    testCampaign.runCommand('order.move', { characterId: ids.C, beforeId: ids.A })
    testCampaign.runCommand('combatant.leave', { characterIds: [ids.A] })
    testCampaign.runCommand('combatant.join', { characterId: ids.A })
    expect(advanceTurns(2)).toBe('1C 2C')
  })

  test.each([
    ['now', '1D 1B'],
    ['next round', '1B 2D'],
  ])('a late arrival acting %s', (firstTurn, turns) => {
    const { testCampaign, advanceTurns } = createEncounterFixture(['A', 'B'], game)
    const [characterId] = testCampaign.runCommand('combatant.join', {
      characterId: testCampaign.addCharacter('D'),
      firstTurn: firstTurn,
    })
    testCampaign.runCommand('initiative.set', { characterId, value: 99 })
    expect(advanceTurns(2)).toBe(turns)
  })

  test('a reinforcement takes no turn until it arrives', () => {
    const { testCampaign, advanceTurns } = createEncounterFixture(['A'], game)
    const characterIds = testCampaign.runCommand('combatant.join', {
      characterId: testCampaign.addCharacter('D'),
      reserve: true,
    })
    expect(advanceTurns(1)).toBe('2A')
    testCampaign.runCommand('combatant.arrive', { characterIds })
    expect(advanceTurns(1)).toBe('2D')
  })

  test('a group acts together, and moves together', () => {
    const { testCampaign, ids, advanceTurns } = createEncounterFixture(['A', 'B', 'C', 'D'], game)
    testCampaign.runCommand('combatant.group', { characterIds: [ids.B, ids.D], grouped: true })
    expect(advanceTurns(3)).toBe('1B 1D 1C')
    testCampaign.runCommand('order.move', { characterId: ids.D, beforeId: ids.A })
    expect(advanceTurns(3)).toBe('2B 2D 2A')
  })

  test('a label is never used twice, and only names that collide are numbered', () => {
    const { testCampaign } = createEncounterFixture(['A'], game)
    const characterId = testCampaign.addCharacter('Thug', {}, { template: true })
    const [, second] = testCampaign.runCommand('combatant.join', { characterId, count: 2 })
    testCampaign.runCommand('combatant.leave', { characterIds: [second] })
    testCampaign.runCommand('combatant.join', { characterId })
    testCampaign.runCommand('combatant.join', { characterId: testCampaign.addCharacter('a') })
    testCampaign.runCommand('combatant.join', {
      characterId: testCampaign.addCharacter('Boss', {}, { template: true }),
    })
    expect(
      testCampaign.encounter.turnOrder
        .map((characterId) => testCampaign.encounter.labels[characterId])
        .sort(),
    ).toEqual(['A', 'Boss', 'Thug 1', 'Thug 3', 'a 2'])
  })

  test('a template never changes in a fight, and a named character carries its wounds on', () => {
    const { testCampaign, ids } = createEncounterFixture(['A'], game)
    const characterId = testCampaign.addCharacter('Thug', {}, { template: true })
    const template = testCampaign.getCharacter(characterId)
    const [copy] = testCampaign.runCommand('combatant.join', { characterId })
    testCampaign.runCommand('damage.apply', { characterIds: [copy, ids.A], amount: 4 })
    testCampaign.runCommand('character.edit', { characterId: copy, profile: { notes: 'Limps' } })
    testCampaign.runCommand('encounter.end')
    testCampaign.runCommand('encounter.start')
    testCampaign.runCommand('combatant.join', { characterId: ids.A })
    expect([testCampaign.getCharacter(characterId), testCampaign.getCharacter(ids.A).tracks]).toEqual([
      template,
      { wounds: 4 },
    ])
  })

  test('a paused encounter resumes at the same turn', () => {
    const { testCampaign, formatTurn, advanceTurns } = createEncounterFixture(undefined, game)
    advanceTurns(1)
    const { id } = testCampaign.encounter
    testCampaign.runCommand('encounter.start')
    testCampaign.runCommand('encounter.resume', { id })
    expect(formatTurn()).toBe('1B')
  })

  test('only those of the party who are present join a new encounter', () => {
    const testCampaign = new TestCampaign(game)
    const presentId = testCampaign.addCharacter('Here', {}, { role: 'pc' })
    testCampaign.addCharacter('Away', {}, { role: 'pc', isAbsent: true })
    testCampaign.runCommand('encounter.start')
    expect(testCampaign.encounter.turnOrder).toEqual([presentId])
  })
})

describe('esper turn order', () => {
  test('a delayed turn keeps its power dice, and they are not rolled again', () => {
    const { testCampaign, formatTurn, advanceTurns } = createEncounterFixture()
    testCampaign.runCommand('esper.rollPower', { dice: '7' })
    testCampaign.runCommand('turn.delay')
    expect([formatTurn(), advanceTurns(1), testCampaign.turn.state.power.roll.total]).toEqual(['1B', '1A', 7])
    expect(() => testCampaign.runCommand('esper.rollPower', { dice: null })).toThrow(/once a round/)
  })

  test('ties go to Coordination, then to player characters, then to who joined first', () => {
    const testCampaign = new TestCampaign()
    testCampaign.runCommand('encounter.start')
    testCampaign.faces = [5, 5, 5, 4]
    const characterIds = [
      ['First', 10],
      ['Second', 10],
      ['Player', 10, 'pc'],
      ['Deft', 11],
    ]
    for (const [name, coordination, role] of characterIds)
      testCampaign.runCommand('combatant.join', {
        characterId: testCampaign.addCharacter(name, { coordination }, { role, rollMode: 'app' }),
      })
    expect(
      testCampaign.encounter.turnOrder.map((characterId) => testCampaign.encounter.labels[characterId]),
    ).toEqual(['Deft', 'Player', 'First', 'Second'])
  })

  test.each([
    [1, true],
    [2, false],
  ])('rolled every round, a typed-dice pair with %i down awaits its die: %s', (downCount, expected) => {
    const { testCampaign, advanceTurns } = createEncounterFixture(['A'])
    testCampaign.runCommand('ruling.set', { key: 'turnOrder', value: 'every round' })
    const characterId = testCampaign.addCharacter('Guard', {}, { template: true, rollMode: 'typed' })
    const guardIds = testCampaign.runCommand('combatant.join', {
      characterId,
      count: 2,
      grouped: true,
      firstTurn: 'next round',
    })
    testCampaign.runCommand('initiative.set', { characterId: guardIds[0], value: 1 })
    for (const characterId of guardIds.slice(0, downCount))
      testCampaign.runCommand('track.set', { characterId, tracks: { dead: 1 } })
    advanceTurns(1)
    expect([
      testCampaign.encounter.round,
      testCampaign.encounter.combatants[guardIds[1]].initiative === null,
    ]).toEqual([2, expected])
  })

  test('rolled every round, it waits for a player’s die', () => {
    const { testCampaign, ids, formatTurn, advanceTurns } = createEncounterFixture(['A', 'B'])
    testCampaign.runCommand('ruling.set', { key: 'turnOrder', value: 'every round' })
    testCampaign.runCommand('character.edit', { characterId: ids.B, profile: { rollMode: 'typed' } })
    testCampaign.faces = [1]
    expect(advanceTurns(2)).toBe('1B 2-')
    expect(() => advanceTurns(1)).toThrow(/initiative for B/)
    testCampaign.runCommand('initiative.roll', { characterId: ids.B, dice: '0' })
    expect([formatTurn(), advanceTurns(2)]).toEqual(['2-', '2B 2A'])
  })
})
