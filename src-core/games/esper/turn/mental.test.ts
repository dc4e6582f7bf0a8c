import { describe, expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { sumBreakdown } from '../../../dice/breakdown'

test.each([
  ['attack', { isSimple: true }, false, 5, 7],
  ['suggestion', { suggestionPlausibility: 'subtle' }, false, 3, 8],
  ['suggestion', { suggestionPlausibility: 'ordinary' }, true, 3, 15],
  ['suggestion', { suggestionPlausibility: 'outrageous' }, false, 3, 15],
  ['control', {}, true, 3, 11],
])(
  '%s %j, forewarned %s, costs %i and is resisted at %i',
  (mode, extraInput, isForewarned, expectedCost, expectedResistance) => {
    const { testCampaign, rin, goro, rollPower, performAttack } = createDuelFixture(
      { mental: 14 },
      { mental: 11 },
    )
    testCampaign.runCommand('track.set', {
      characterId: goro,
      tracks: { [`forewarned:${rin}`]: Number(isForewarned) },
    })
    rollPower('7 5 9')
    performAttack(goro, { mode, damage: 'least' }, '4 5', '10 10', extraInput)
    const [action] = testCampaign.turn.state.actions
    expect([
      sumBreakdown(action.cost),
      sumBreakdown(action.accuracy),
      sumBreakdown(action.targets[0].dodge),
    ]).toEqual([expectedCost, 17, expectedResistance])
    expect(testCampaign.getHealth(goro).current).toBe(30)
  },
)

test('Control increases on a win and decreases on a miss outside encounters, and is constant once full', () => {
  const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createDuelFixture()
  testCampaign.runCommand('encounter.end')
  const trackHistory = [...'-++-++++-'].map((result) => {
    testCampaign.runCommand('turn.beginOffTurnAction', { characterId: rin })
    rollPower('3 3 3')
    performAttack(goro, { mode: 'control', damage: 'least' }, result === '+' ? '4 5' : '10 10', '10 10')
    advanceTurn()
    const { tracks } = testCampaign.getCharacter(goro)
    return `${tracks[`control:${rin}`] ?? 0}${tracks[`controlled:${rin}`] ? '!' : ''}`
  })
  expect(trackHistory.join(' ')).toBe('0 1 2 1 2 3 4 5! 5!')
  expect(new Date(testCampaign.getCharacter(goro).tracks[`attempted:${rin}`] * 60_000).toISOString()).toBe(
    testCampaign.environment.timestamp,
  )
})

test('armour stops no mental damage', () => {
  const { testCampaign, goro, rollPower, performAttack } = createDuelFixture({}, { armour: 5 })
  rollPower('7 5 9')
  performAttack(goro, { isMental: true }, '4 5', '10 10')
  expect(testCampaign.getHealth(goro).current).toBe(9)
})

test.each([
  [{}, null],
  [{ isMental: true }, 10],
  [{ mode: 'suggestion' }, 10],
  [{ mode: 'control' }, 10],
])('a Held target defends against %j at %j', (buildFields, expected) => {
  const { testCampaign, goro, rollPower, performAttack } = createDuelFixture()
  testCampaign.runCommand('condition.add', {
    characterIds: [goro],
    kind: testCampaign.campaign.conditionKinds.held,
  })
  rollPower('7 5 9')
  performAttack(goro, buildFields, '4 5')
  const { dodge } = testCampaign.turn.state.actions[0].targets[0]
  expect(dodge && sumBreakdown(dodge)).toBe(expected)
})

test.each([
  ['goro', 'suggestion', 'subtle', false],
  ['goro', 'control', 'ordinary', false],
  ['goro', 'suggestion', 'ordinary', true],
  ['rin', 'suggestion', 'subtle', true],
  ['rin', 'control', 'ordinary', true],
])('%s’s %s (%s) is public: %s', (attacker, mode, suggestionPlausibility, expected) => {
  const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = createDuelFixture({ level: 2 })
  const isPublic = () => testCampaign.listEntries('players').some(({ kind }) => kind === 'attack')
  if (attacker === 'goro') advanceTurn()
  rollPower('7 5')
  performAttack(attacker === 'goro' ? rin : goro, { mode, damage: 'least' }, '4 5', '10 10', {
    suggestionPlausibility,
  })
  advanceTurn()
  expect(isPublic()).toBe(expected)
  const { id: eventId, encounterId } = testCampaign.events.find(({ kind }) => kind === 'attack')
  testCampaign.runCommand('log.setVisibility', { eventId, encounterId, isPublic: true })
  expect(isPublic()).toBe(true)
})

test('an NPC’s Suggestion becomes secret when it is amended to subtle', () => {
  const { testCampaign, rin, rollPower, performAttack, advanceTurn } = createDuelFixture()
  advanceTurn()
  rollPower('7 5')
  const buildFields = { mode: 'suggestion', damage: 'least' }
  const amendedActionId = performAttack(rin, buildFields, '4 5', '10 10')
  testCampaign.runCommand('esper.declareAction', {
    kind: 'attack',
    build: createBuild(buildFields),
    targetIds: [rin],
    suggestionPlausibility: 'subtle',
    amendedActionId,
  })
  expect(testCampaign.listEntries('players').map(({ kind }) => kind)).not.toContain('attack')
})

describe('Controlled is derived from the corrected attempts', () => {
  /** Plays `results`, a `+` for each win and a `-` for each miss, outside an encounter. */
  function createControlFixture(results) {
    const fixture = createDuelFixture()
    const { testCampaign, rin, goro, rollPower, performAttack, advanceTurn } = fixture
    testCampaign.runCommand('encounter.end')
    const declareAttempt = (result) =>
      performAttack(goro, { mode: 'control', damage: 'least' }, result === '+' ? '4 5' : '10 10', '10 10', {
        allowsExtraAction: true,
      })
    function playAttempt(result) {
      testCampaign.runCommand('turn.beginOffTurnAction', { characterId: rin })
      rollPower('3 3 3')
      declareAttempt(result)
      advanceTurn()
    }
    for (const result of results) playAttempt(result)
    function getTrack() {
      const { tracks } = testCampaign.getCharacter(goro)
      return `${tracks[`control:${rin}`] ?? 0}${tracks[`controlled:${rin}`] ? '!' : ''}`
    }
    function correctEntry(index, amount, kind = 'attack') {
      const { id: eventId } = testCampaign.events.filter((loggedEvent) => loggedEvent.kind === kind)[index]
      testCampaign.runCommand('log.correct', {
        eventId,
        encounterId: null,
        correctedAmounts: [{ characterId: goro, amount }],
      })
    }
    return { ...fixture, declareAttempt, playAttempt, getTrack, correctEntry }
  }

  test.each([
    ['+++++', 4, '4'],
    ['+++++', 0, '4'],
    ['++++++', 4, '5!'],
    ['+++++-', 4, '3'],
    ['+++++-+', 4, '4'],
    ['++++-+', 4, '5!'],
  ])('%s with attempt %i corrected to 0 is %s', (results, index, expected) => {
    const { getTrack, correctEntry } = createControlFixture(results)
    const originalTrack = getTrack()
    correctEntry(index, 0)
    expect(getTrack()).toBe(expected)
    correctEntry(index, 1)
    expect(getTrack()).toBe(originalTrack)
  })

  test('the last attempt’s entry follows a correction of the first', () => {
    const { testCampaign, correctEntry } = createControlFixture('+++++')
    const getChanges = () => testCampaign.listEntries().findLast(({ kind }) => kind === 'attack').changes
    expect(getChanges()).toEqual(['Control over Goro is at 5 of 5', 'Goro is Controlled'])
    correctEntry(0, 0)
    expect(getChanges()).toEqual(['Control over Goro is at 4 of 5'])
  })

  test.each([0, 1])('retyping attempt %i of two in the current turn clears Controlled', (index) => {
    const { testCampaign, rin, rollPower, declareAttempt, getTrack } = createControlFixture('+++')
    testCampaign.runCommand('turn.beginOffTurnAction', { characterId: rin })
    rollPower('3 3 3')
    const actionIds = [...'++'].map(declareAttempt)
    expect(getTrack()).toBe('5!')
    testCampaign.runCommand('esper.roll', {
      roll: 'accuracy',
      characterId: rin,
      actionId: actionIds[index],
      dice: '10 10',
    })
    expect(getTrack()).toBe('3')
  })

  test('on a shortened track only a win makes the target Controlled', () => {
    const { testCampaign, playAttempt, getTrack, correctEntry } = createControlFixture('++++')
    testCampaign.runCommand('ruling.set', { key: 'controlLength', value: 2 })
    expect(getTrack()).toBe('4')
    playAttempt('-')
    expect(getTrack()).toBe('3')
    playAttempt('+')
    expect(getTrack()).toBe('3!')
    correctEntry(5, 0)
    expect(getTrack()).toBe('3')
  })

  test('the GM can end it or fill the track, and correcting that entry undoes it', () => {
    const { testCampaign, rin, goro, playAttempt, getTrack, correctEntry } = createControlFixture('+++++')
    const setTracks = (progress, controlled) =>
      testCampaign.runCommand('track.set', {
        characterId: goro,
        tracks: { [`control:${rin}`]: progress, [`controlled:${rin}`]: controlled },
      })
    setTracks(0, 0)
    playAttempt('+')
    expect(getTrack()).toBe('1')
    setTracks(5, 1)
    expect(getTrack()).toBe('5!')
    correctEntry(1, 2, 'adjustment')
    expect(getTrack()).toBe('3')
  })
})
