import { expect, test } from 'vitest'
import { createDuelFixture } from '../../tests/support/duel-fixture'
import { createEncounterFixture } from '../../tests/support/encounter-fixture'
import { createPsiFixture, createSkill } from '../../tests/support/psi-fixture'
import { MARKERS, playWithSecrets } from '../../tests/support/secrets'
import { TestCampaign } from '../../tests/support/test-campaign'
import { gameDefinitions } from '../runtime/game-registry'
import { buildPlayerView } from './player-view'

const buildView = (testCampaign) =>
  buildPlayerView(gameDefinitions.esper, testCampaign.campaign, testCampaign.events)

test.each(['words', 'bars'])(
  'no secret is in the view after any step, with health as %s',
  async (healthShownAs) => {
    const testCampaign = new TestCampaign()
    testCampaign.runCommand('playerView.setHealthDisplay', { healthShownAs })
    await playWithSecrets((...command) => {
      const createdIds = testCampaign.runCommand(...command)
      expect(JSON.stringify(buildView(testCampaign))).not.toMatch(MARKERS)
      return createdIds
    })
    expect(buildView(testCampaign).combatants).toMatchObject([
      { name: 'Boss', conditions: ['Soaked'] },
      { name: 'Rin', conditions: [] },
    ])
  },
)

test('a hidden combatant leaves no gap in the file on the map', () => {
  const testCampaign = new TestCampaign('psi')
  testCampaign.runCommand('encounter.start')
  for (const hidden of [false, true, false])
    testCampaign.runCommand('combatant.join', { characterId: testCampaign.addCharacter('Guard'), hidden })
  testCampaign.runCommand('map.set', { isEnabled: true })
  testCampaign.runCommand('combatant.join', { characterId: testCampaign.addCharacter('Latecomer') })
  expect(
    buildPlayerView(gameDefinitions.psi, testCampaign.campaign, []).combatants.map(
      ({ position }) => position.y,
    ),
  ).toEqual([4, 8, 12])
})

test('a hidden combatant’s turn does not show, until it is revealed', async () => {
  const testCampaign = new TestCampaign()
  const { lurker } = await playWithSecrets(testCampaign.runCommand.bind(testCampaign))
  const getCurrentName = () => buildView(testCampaign).combatants.find(({ isCurrent }) => isCurrent).name
  expect([testCampaign.turn.characterId, getCurrentName()]).toEqual([lurker, 'Rin'])
  testCampaign.runCommand('combatant.hide', { characterIds: [lurker], hidden: false })
  expect(getCurrentName()).toBe('zzlurker')
  expect(buildView(testCampaign).lastRoll.text).toContain('Boss hits Rin')
})

test.each([true, false])('lastRoll is the publicText of a reworded hit (attacker hidden: %s)', (hidden) => {
  const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
  testCampaign.runCommand('combatant.hide', { characterIds: [goro], hidden })
  advanceTurn()
  rollPower('4 5')
  performAttack(rin, {}, '2 3', '9 9')
  const { encounterId, id: eventId } = testCampaign.events.findLast(({ kind }) => kind === 'attack')
  testCampaign.runCommand('log.reword', { encounterId, eventId, publicText: 'A dart flies.' })
  expect(buildView(testCampaign).lastRoll).toEqual({ text: 'A dart flies.', rolls: [] })

  testCampaign.runCommand('log.setVisibility', { encounterId, eventId, isPublic: false })
  expect(buildView(testCampaign).lastRoll.text).not.toMatch(/dart|damage/)
})

test('players see their own figures and Psi, but not the Psi of an NPC or of one who is unaware', () => {
  const testCampaign = new TestCampaign('psi')
  const ada = testCampaign.addCharacter('Ada', { psi: 4 }, { role: 'pc' })
  testCampaign.addCharacter('Bo', { psi: 5, unaware: true }, { role: 'pc' })
  testCampaign.runCommand('encounter.start')
  const [enemyId] = testCampaign.runCommand('combatant.join', {
    characterId: testCampaign.addCharacter('Foe', { psi: 6 }),
  })
  for (const characterId of [ada, enemyId])
    testCampaign.runCommand('track.set', { characterId, tracks: { wounds: 6, burned: 1, owed: 1 } })
  testCampaign.runCommand('clock.save', { kind: 'task', name: 'Secret', goal: 9, progress: 1 })
  testCampaign.runCommand('clock.save', { kind: 'task', name: 'Pump', goal: 20, progress: 3, isPublic: true })
  expect(buildPlayerView(gameDefinitions.psi, testCampaign.campaign, [])).toMatchObject({
    combatants: [
      { health: 'Light wound · 6 damage', resources: ['Psi 3/4', '1 check owed'] },
      { health: 'Unhurt', resources: [] },
      { health: 'Light wound', resources: [], healthFraction: null },
    ],
    clocks: [{ name: 'Pump', current: 3, max: 20 }],
  })
})

test.each([
  [
    'is down',
    ({ testCampaign, ids }) => testCampaign.runCommand('esper.knockOut', { characterIds: [ids.B] }),
  ],
  [
    'is stunned',
    ({ testCampaign, ids }) =>
      testCampaign.runCommand('condition.add', {
        characterIds: [ids.B],
        kind: testCampaign.campaign.conditionKinds.stunned,
      }),
  ],
])('while someone hidden acts, the turn does not seem to be with one who %s', (_, disableCombatant) => {
  const fixture = createEncounterFixture()
  fixture.testCampaign.runCommand('combatant.hide', { characterIds: [fixture.ids.C], hidden: true })
  disableCombatant(fixture)
  expect(fixture.advanceTurns(1)).toBe('1C')
  expect(buildView(fixture.testCampaign).combatants.find(({ isCurrent }) => isCurrent).name).toBe('A')
})

test('a contest is shown by its result, with each side’s die', () => {
  const { testCampaign, requestRoll } = createPsiFixture()
  const bo = testCampaign.addCharacter('Bo', { skills: [createSkill('Club', 12)] })
  const actionId = requestRoll(
    { kind: 'skill', skillIndex: 1, opponent: { characterId: bo, skillIndex: 0 } },
    '3',
  )
  testCampaign.runCommand('psi.roll', { actionId, roll: 'second', dice: '11' })
  testCampaign.runCommand('turn.next')
  expect(
    buildPlayerView(gameDefinitions.psi, testCampaign.campaign, testCampaign.events).lastRoll,
  ).toMatchObject({
    text: 'Ada wins the contest against Bo.',
    rolls: [
      { total: 3, target: null },
      { total: 11, target: null },
    ],
  })
})

test('players see no after-effect on one who does not know of her Psi', () => {
  const { testCampaign, adaId, rollAndBurn } = createPsiFixture({ unaware: true })
  rollAndBurn(2)
  testCampaign.runCommand('psi.rollAfterEffects', { rolls: [{ characterId: adaId, dice: '20 20' }] })
  const { combatants, lastRoll } = buildPlayerView(
    gameDefinitions.psi,
    testCampaign.campaign,
    testCampaign.events,
  )
  expect([testCampaign.listConditionNames(adaId), combatants[0].conditions, lastRoll]).toEqual([
    ['Exhausted and stunned'],
    [],
    null,
  ])
})
