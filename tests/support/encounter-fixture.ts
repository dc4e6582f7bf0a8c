import { createConditionKind } from '@core/queries/durations'
import { TestCampaign } from './test-campaign'

/** An encounter whose combatants act in the order named, at the start of the first one's turn. */
export function createEncounterFixture(names = ['A', 'B', 'C'], game = 'esper') {
  const testCampaign = new TestCampaign(game)
  testCampaign.runCommand('encounter.start')
  const ids = Object.fromEntries(names.map((name) => [name, testCampaign.addCharacter(name)]))
  names.forEach((name, index) => {
    testCampaign.runCommand('combatant.join', { characterId: ids[name] })
    testCampaign.runCommand('initiative.set', { characterId: ids[name], value: 90 - index * 10 })
  })
  testCampaign.runCommand('turn.next')
  const formatTurn = () =>
    `${testCampaign.encounter.round}${testCampaign.turn ? testCampaign.encounter.labels[testCampaign.turn.characterId] : '-'}`
  /** Ends some turns, and lists those that follow, such as `1B 1C 2A`. */
  const advanceTurns = (turnCount) =>
    Array.from({ length: turnCount }, () => (testCampaign.runCommand('turn.next'), formatTurn())).join(' ')
  const addCondition = (characterId, duration, overrides = {}) =>
    testCampaign.runCommand('condition.add', {
      characterIds: [characterId],
      kind: { ...createConditionKind('Marked'), duration, ...overrides },
    })
  return { testCampaign, ids, formatTurn, advanceTurns, addCondition }
}
