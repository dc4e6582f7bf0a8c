import { describe, expect, test } from 'vitest'
import { TestCampaign } from '../../tests/support/test-campaign'
import { buildReportSection } from '../export/report'
import { MATCH_ALL_QUERY } from '../log/query'
import { listLogSections } from '../log/sections'
import { buildPlayerView } from '../player-view/player-view'
import { listUpcomingPlans } from '../queries/plans'
import { listIdsWithoutInitiative } from '../queries/turn-order'
import { gameDefinitions } from '../runtime/game-registry'

function createSceneFixture(game, rollMode = 'app') {
  const testCampaign = new TestCampaign(game)
  const adaId = testCampaign.addCharacter('Ada', {}, { role: 'pc', rollMode })
  const [planId] = testCampaign.runCommand('plan.create', { hasTurnOrder: false })
  testCampaign.runCommand('plan.add', { planId, characterId: testCampaign.addCharacter('Witness') })
  testCampaign.runCommand('plan.setReminders', {
    planId,
    reminders: [{ id: 'guards', round: 2, text: 'Guards' }],
  })
  testCampaign.runCommand('plan.start', { planId })
  const setTurnOrder = (hasTurnOrder) => testCampaign.runCommand('encounter.setTurnOrder', { hasTurnOrder })
  const takeTurns = (count) => Array.from({ length: count }, () => testCampaign.runCommand('turn.next'))
  const listInitiatives = () =>
    Object.values(testCampaign.encounter.combatants).map(({ initiative }) => initiative)
  return { testCampaign, adaId, planId, setTurnOrder, takeTurns, listInitiatives }
}

function getOutcome({ campaign, events }) {
  const game = gameDefinitions[campaign.game]
  const [section] = listLogSections(game, campaign)
  return buildReportSection(game, campaign, { audience: 'gm', query: MATCH_ALL_QUERY }, section, events).recap
    .outcome
}

describe.each(['esper', 'psi'])('%s scenes', (game) => {
  test('a scene has no initiative until it is rolled, once, in one undo step', () => {
    const { testCampaign, setTurnOrder, listInitiatives } = createSceneFixture(game)
    expect(listInitiatives()).toEqual([null, null])
    const { campaign } = testCampaign
    setTurnOrder(true)
    expect(listInitiatives()).toEqual([expect.any(Number), expect.any(Number)])
    expect(() => setTurnOrder(true)).toThrow('already has a turn order')
    testCampaign.undo()
    expect(testCampaign.campaign).toEqual(campaign)
  })

  test.each([
    ['a scene', [], ''],
    ['a scene that became a fight', [true], 'Not over yet.'],
    ['a fight that became a scene', [true, false], 'Not over yet.'],
  ])('the outcome of %s', (_, turnOrderChanges, expectedOutcome) => {
    const { testCampaign, setTurnOrder, takeTurns } = createSceneFixture(game)
    for (const hasTurnOrder of turnOrderChanges) {
      setTurnOrder(hasTurnOrder)
      takeTurns(1)
    }
    expect(getOutcome(testCampaign)).toBe(expectedOutcome)
    testCampaign.runCommand('encounter.end')
    expect(getOutcome(testCampaign)).toBe('')
  })

  test('players read the health of an NPC in a scene only once it is hurt', () => {
    const { testCampaign } = createSceneFixture(game)
    const getHealthText = () =>
      buildPlayerView(gameDefinitions[game], testCampaign.campaign, []).combatants[1].health
    expect(getHealthText()).toBe('')
    testCampaign.runCommand('damage.apply', {
      characterIds: [testCampaign.encounter.turnOrder[1]],
      amount: 1,
    })
    expect(getHealthText()).toBe(game === 'esper' ? 'Hurt' : 'Grazed')
  })

  test('a fight that breaks out again begins a new round', () => {
    const { testCampaign, setTurnOrder, takeTurns } = createSceneFixture(game)
    setTurnOrder(true)
    takeTurns(1)
    setTurnOrder(false)
    setTurnOrder(true)
    const { round, turn, turnOrder } = testCampaign.encounter
    expect([round, turn.characterId]).toEqual([2, turnOrder[0]])
  })

  test('a reminder is logged once, for the GM, when its round begins', () => {
    const { testCampaign, planId, setTurnOrder, takeTurns } = createSceneFixture(game)
    const listReminders = (audience) =>
      testCampaign
        .listEntries(audience)
        .flatMap(({ kind, round, text }) => (kind === 'reminder' ? [[round, text]] : []))
    const [cancelledId] = testCampaign.runCommand('reminder.add', { round: 1, text: 'Rain' })
    testCampaign.runCommand('reminder.remove', { id: cancelledId })
    setTurnOrder(true)
    takeTurns(2)
    expect(listReminders('gm')).toEqual([])
    expect(() => testCampaign.runCommand('reminder.add', { round: 1, text: 'Late' })).toThrow(
      'Choose round 2 or later',
    )
    takeTurns(4)
    expect([listReminders('gm'), listReminders('players')]).toEqual([[[2, 'Reminder: Guards']], []])
    testCampaign.runCommand('reminder.remove', { id: 'guards' })
    expect(testCampaign.campaign.plans[planId].reminders).toHaveLength(1)
  })
})

test('no turn begins while a typed initiative is awaited', () => {
  const { testCampaign, adaId, setTurnOrder, takeTurns } = createSceneFixture('esper', 'typed')
  takeTurns(1)
  setTurnOrder(true)
  expect([testCampaign.turn, listIdsWithoutInitiative(testCampaign.encounter)]).toEqual([null, [adaId]])
})

test.each([0, 1])(
  'an esper rolls power dice in round %i of a scene, and keeps the charge after it',
  (round) => {
    const { testCampaign, adaId, takeTurns } = createSceneFixture('esper')
    takeTurns(round)
    testCampaign.runCommand('turn.beginOffTurnAction', { characterId: adaId })
    testCampaign.runCommand('esper.rollPower', { dice: '8' })
    testCampaign.runCommand('esper.storePoints', { points: 4 })
    takeTurns(1)
    testCampaign.runCommand('encounter.end')
    expect(testCampaign.getCharacter(adaId).tracks.stored).toBe(4)
  },
)

test('the upcoming plans are those of the same night that were never started', () => {
  const testCampaign = new TestCampaign()
  const [gameNightId] = testCampaign.runCommand('night.save')
  const planIds = ['A', 'B', 'C'].flatMap((name) =>
    testCampaign.runCommand('plan.create', { name, gameNightId }),
  )
  testCampaign.runCommand('plan.create', { name: 'Other' })
  const listNames = () => listUpcomingPlans(testCampaign.campaign).map(({ name }) => name)
  expect(listNames()).toEqual([])
  testCampaign.runCommand('night.begin', { gameNightId })
  expect(listNames()).toEqual(['A', 'B', 'C'])
  testCampaign.undo()
  testCampaign.runCommand('plan.start', { planId: planIds[1] })
  testCampaign.runCommand('encounter.end')
  expect(listNames()).toEqual(['C', 'A'])
  testCampaign.runCommand('plan.start', { planId: planIds[2] })
  expect(listNames()).toEqual(['A'])
})
