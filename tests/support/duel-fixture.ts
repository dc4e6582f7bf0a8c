import { createEmptyBuild } from '@core/games/esper/price-book/builds'
import { TestCampaign } from './test-campaign'

export const createBuild = (buildFields = {}) => ({ ...createEmptyBuild(), ...buildFields })

/** An encounter of Rin against Goro, at the start of Rin's first turn. `rin` and `goro` are ids. All dice are typed. */
export function createDuelFixture(rinSheet = {}, goroSheet = {}) {
  const testCampaign = new TestCampaign()
  const rin = testCampaign.addCharacter(
    'Rin',
    { physical: 10, coordination: 12, level: 3, ...rinSheet },
    { role: 'pc' },
  )
  const goro = testCampaign.addCharacter(
    'Goro',
    { physical: 6, coordination: 10, level: 2, ...goroSheet },
    { rollMode: 'typed' },
  )
  testCampaign.runCommand('encounter.start', { name: 'A worked fight' })
  testCampaign.runCommand('combatant.join', { characterId: goro })
  testCampaign.runCommand('initiative.roll', { characterId: rin, dice: '6' })
  testCampaign.runCommand('initiative.roll', { characterId: goro, dice: '3' })
  testCampaign.runCommand('turn.next')
  const rollPower = (dice) => testCampaign.runCommand('esper.rollPower', { dice })
  const performAttack = (targetId, buildFields, accuracyDice, dodgeDice, extraInput = {}) => {
    const [actionId] = testCampaign.runCommand('esper.declareAction', {
      kind: 'attack',
      build: createBuild(buildFields),
      targetIds: [targetId],
      ...extraInput,
    })
    testCampaign.runCommand('esper.roll', {
      roll: 'accuracy',
      characterId: testCampaign.turn.characterId,
      actionId,
      dice: accuracyDice,
    })
    if (dodgeDice)
      testCampaign.runCommand('esper.roll', {
        roll: 'dodge',
        characterId: targetId,
        actionId,
        dice: dodgeDice,
      })
    return actionId
  }
  const advanceTurn = () => testCampaign.runCommand('turn.next')
  const getHpAndStored = (characterId) => [
    testCampaign.getHealth(characterId).current,
    testCampaign.getCharacter(characterId).tracks.stored ?? 0,
  ]
  return { testCampaign, rin, goro, rollPower, performAttack, advanceTurn, getHpAndStored }
}

/** Plays the four-round worked example. `statesAfterTurns` holds Rin's and Goro's HP and stored points after each turn. */
export function playWorkedExample() {
  const fixture = createDuelFixture()
  const { testCampaign, rin, goro, rollPower, performAttack, getHpAndStored } = fixture
  const statesAfterTurns = []
  const advanceTurn = () => {
    fixture.advanceTurn()
    statesAfterTurns.push([...getHpAndStored(rin), ...getHpAndStored(goro)])
  }
  rollPower('7 5 9')
  performAttack(goro, { range: 4, effectIds: ['shaped-tool'], damage: 6 }, '4 5', '3 4')
  advanceTurn()
  rollPower('9 10')
  advanceTurn()
  rollPower('10 9 10')
  const actionId = performAttack(
    goro,
    { area: 2, effectIds: ['hard-edge', 'echo'], damage: 16 },
    '6 6',
    '8 5',
  )
  testCampaign.runCommand('esper.defend', { actionId, characterId: goro, damageToNegate: 2 })
  advanceTurn()
  rollPower('6 4')
  performAttack(rin, {}, '5 4', '2 7')
  advanceTurn()
  rollPower('2 1 8')
  advanceTurn()
  rollPower('3 5')
  performAttack(rin, {}, '10 9')
  advanceTurn()
  rollPower('4 4 6')
  performAttack(goro, {}, '1 2', '5 5')
  advanceTurn()
  testCampaign.runCommand('esper.roll', { roll: 'collapse', characterId: goro, dice: '4 5' })
  return { ...fixture, statesAfterTurns }
}
