import { expect, test } from 'vitest'
import { createBuild, createDuelFixture } from '../../../../tests/support/duel-fixture'
import { sumBreakdown } from '../../../dice/breakdown'
import { esperHandoutAdapter } from '../handouts'

/** Rin at the origin with a pool of 21, and Goro, Ann and Bo along the x axis at `distances`. */
function createMapFixture(distances, rinSheet = {}) {
  const { testCampaign, rin, goro, rollPower } = createDuelFixture(rinSheet)
  const targetIds = [goro, ...['Ann', 'Bo'].map((name) => testCampaign.addCharacter(name))]
  for (const characterId of targetIds.slice(1)) testCampaign.runCommand('combatant.join', { characterId })
  testCampaign.runCommand('map.set', { isEnabled: true })
  const positions = targetIds.map((id, index) => [id, { x: distances[index] ?? -500, y: 0 }])
  testCampaign.runCommand('map.move', {
    positions: { [rin]: { x: 0, y: 0 }, ...Object.fromEntries(positions) },
  })
  rollPower('7 5 9')
  const declareAttack = (buildFields, input = {}) =>
    testCampaign.runCommand('esper.declareAction', {
      kind: 'attack',
      build: createBuild(buildFields),
      targetIds: [goro],
      ...input,
    })[0]
  const rollMiss = (actionId) =>
    testCampaign.runCommand('esper.roll', { roll: 'accuracy', characterId: rin, actionId, dice: '10 10' })
  const listOverrides = () =>
    testCampaign
      .listEntries('players')
      .filter(({ kind }) => kind === 'attack')
      .map(({ details }) => details.find(({ label }) => label === 'Override')?.value)
  return { testCampaign, targetIds, declareAttack, rollMiss, listOverrides }
}

const createAim = (shape, x) => ({ shape, point: { x, y: 0 } })

test.each([
  [5, 0],
  [17, 2],
  [100, 10],
])('a target at %d yards is within %i range points', (yards, range) => {
  const { testCampaign, declareAttack } = createMapFixture([yards])
  declareAttack({ range })
  expect(testCampaign.turn.state.actions).toHaveLength(1)
})

test.each([
  [5.1, 0, 5],
  [17, 0, 5],
  [20.1, 2, 20],
  [125, 10, 100],
])(
  'a target at %d yards is refused with %i range points, unless overridden',
  (yards, range, expectedReach) => {
    const { declareAttack, rollMiss, listOverrides } = createMapFixture([yards])
    expect(() => declareAttack({ range })).toThrow(
      `Goro is ${yards} yards away, and the attack reaches ${expectedReach} yards.`,
    )
    rollMiss(declareAttack({ range }, { waivesMapLimits: true }))
    expect(listOverrides()).toEqual(['The GM waives the range'])
  },
)

test.each([
  ['a line that extends past the range', [17], { area: 4 }, createAim('line', 17), /17 yards away/],
  [
    'a circle whose centre is out of range',
    [5],
    { area: 6 },
    createAim('circle', 8),
    /centre of the area is 8/,
  ],
  ['a target behind a cone', [3], { area: 2 }, createAim('cone', -3), /Goro is outside the area/],
  ['a combatant inside who is no target', [3, 4], { area: 2 }, createAim('circle', 3), /also covers Ann/],
])('%s is refused', (_name, distances, buildFields, areaPlacement, expectedMessage) =>
  expect(() => createMapFixture(distances).declareAttack(buildFields, { areaPlacement })).toThrow(
    expectedMessage,
  ),
)

test.each([createAim('circle', 14), null])(
  'an amendment to a smaller area is checked, with areaPlacement %j',
  (areaPlacement) => {
    const { targetIds, declareAttack, rollMiss, listOverrides } = createMapFixture([14, 11, 17])
    const amendedActionId = declareAttack({ range: 2, area: 6 }, { areaPlacement, targetIds })
    rollMiss(amendedActionId)
    const shrinkArea = (input) =>
      declareAttack({ range: 2, area: 1 }, { areaPlacement, targetIds, amendedActionId, ...input })
    expect(shrinkArea).toThrow(/Ann is outside the area/)
    shrinkArea({ waivesMapLimits: true })
    expect(listOverrides()).toEqual([undefined, 'The GM waives the area', 'The GM waives the area'])
    shrinkArea({ waivesMapLimits: true, targetIds: [targetIds[0]] })
    expect(listOverrides()).toEqual([undefined])
  },
)

test('omitting a hidden combatant shows players no override', () => {
  const { testCampaign, targetIds, declareAttack, rollMiss, listOverrides } = createMapFixture([3, 4])
  testCampaign.runCommand('combatant.hide', { characterIds: [targetIds[1]], hidden: true })
  rollMiss(declareAttack({ area: 2 }, { areaPlacement: createAim('circle', 3), waivesMapLimits: true }))
  expect(listOverrides()).toEqual([undefined])
})

test('a weapon has no range, and a disabled map imposes no limits', () => {
  const { testCampaign, declareAttack } = createMapFixture([125], {
    weapons: [{ name: 'Rifle', skill: '', damage: '5' }],
  })
  const amendedActionId = declareAttack({}, { kind: 'weapon' })
  testCampaign.runCommand('map.set', { isEnabled: false })
  expect(declareAttack({}, { amendedActionId })).toBe(amendedActionId)
})

test('the range and area rulings set reach, coverage, accuracy and the price list', () => {
  const { testCampaign, targetIds, declareAttack } = createMapFixture([36, 39])
  const rulings = { yardsPerPoint: 20, maxRangePoints: 2, squareYardsPerPoint: 30, penaltyFreeRangePoints: 1 }
  for (const [key, value] of Object.entries(rulings)) testCampaign.runCommand('ruling.set', { key, value })
  expect(() => declareAttack({ range: 3 })).toThrow('Range stops at 2 points, or 40 yards.')
  declareAttack({ range: 2, area: 1 }, { targetIds: targetIds.slice(0, 2) })
  expect(sumBreakdown(testCampaign.turn.state.actions[0].accuracy)).toBe(12 + 3 + 1 - 1)
  expect(esperHandoutAdapter.buildPlayerHandout(testCampaign.campaign).sections[0].text).toMatch(
    /20 yards, 2 at most. Each past 1 .*30 square yards/s,
  )
})
