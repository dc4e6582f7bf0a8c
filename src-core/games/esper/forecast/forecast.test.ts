import { expect, test } from 'vitest'
import { createBuild } from '../../../../tests/support/duel-fixture'
import { TestCampaign } from '../../../../tests/support/test-campaign'
import { expandPlanMembers } from '../../../encounter/planned-combatants'
import { computeMarginOfError, runForecast } from './forecast'
import { buildSimulationInput } from './profiles'

function computeForecast({
  heroSheet = {},
  attacks = [],
  foeSheet = {},
  member = {},
  tactic = 'all-in',
  reserveRound = null,
  conditionDamage = 0,
} = {}) {
  const testCampaign = new TestCampaign()
  testCampaign.runCommand('conditionKind.save', {
    id: 'held',
    kind: { ...testCampaign.campaign.conditionKinds.held, damage: conditionDamage },
  })
  const characterId = testCampaign.addCharacter('Hero', { level: 2, ...heroSheet }, { role: 'pc' })
  for (const attack of attacks)
    testCampaign.runCommand('esper.saveAttack', {
      characterId,
      attack: createBuild({ name: 'A', ...attack }),
    })
  const [planId] = testCampaign.runCommand('plan.create')
  const foeId = testCampaign.addCharacter('Foe', { level: 2, ...foeSheet }, { template: true })
  testCampaign.runCommand('plan.add', { planId, characterId: foeId })
  testCampaign.runCommand('plan.editMember', {
    planId,
    memberId: testCampaign.runCommand('plan.add', {
      planId,
      characterId: testCampaign.addCharacter('Other', { level: 2 }),
    })[0],
    reserve: true,
    ...member,
  })
  const { campaign } = testCampaign
  const simulationInput = buildSimulationInput(
    campaign,
    expandPlanMembers(campaign.characters, campaign.plans[planId]),
    new Map([['Party', tactic]]),
    reserveRound,
  )
  const result = [...runForecast(simulationInput)].at(-1)
  return { ...result, winRate: result.sides[0].winCount / result.simulationCount }
}

test('equal sides win equally often, the result is deterministic, and every simulation is counted once', () => {
  const { winRate, simulationCount, sides, drawCount, countsByFinalRound, combatantDownCounts } =
    computeForecast()
  expect(Math.abs(winRate - 0.5)).toBeLessThan(0.03)
  expect(computeForecast().winRate).toBe(winRate)
  expect([
    simulationCount,
    sides[0].winCount + sides[1].winCount + drawCount,
    countsByFinalRound.reduce((sum, count) => sum + count),
  ]).toEqual([10_000, 10_000, 10_000])
  expect(combatantDownCounts[1].count).toBe(sides[0].winCount)
})

test('reserves count from the round that they arrive in', () => {
  const [noReserveWinRate, lateWinRate, earlyWinRate] = [null, 5, 1].map(
    (reserveRound) => computeForecast({ reserveRound }).winRate,
  )
  expect([noReserveWinRate > lateWinRate, lateWinRate > earlyWinRate]).toEqual([true, true])
})

test('a level 1 never hurts itself, and a level 5 does', () => {
  const { sides } = computeForecast({ heroSheet: { level: 1 }, foeSheet: { level: 5 } })
  expect([sides[0].selfInflictedDamage, sides[1].selfInflictedDamage > 0]).toEqual([0, true])
})

test.each([
  [false, 0, 0.05],
  [true, 0.5, 1],
])('with isMental %s, the win rate against heavy armour is between %f and %f', (isMental, min, max) => {
  const { winRate } = computeForecast({
    tactic: 'as prepared',
    attacks: [{ isMental }],
    heroSheet: { level: 3 },
    foeSheet: { armour: 99, level: 1 },
  })
  expect(winRate).toBeGreaterThanOrEqual(min)
  expect(winRate).toBeLessThanOrEqual(max)
})

test('as prepared, saved attacks are used with their conditions', () => {
  const getWinRateWithAttack = (attack) =>
    computeForecast({ tactic: 'as prepared', attacks: [attack] }).winRate
  expect(getWinRateWithAttack({ damage: 1 })).toBeLessThan(0.05)
  expect(getWinRateWithAttack({ effectIds: ['stun'] })).toBeGreaterThan(
    getWinRateWithAttack({ effectIds: ['shaped-tool'] }) + 0.1,
  )
})

test('a condition’s damage affects the win rate', () => {
  const attacks = [{ effectIds: ['hold-fast'], damage: 0 }]
  const getWinRate = (conditionDamage) =>
    computeForecast({ tactic: 'as prepared', attacks, conditionDamage }).winRate
  expect([getWinRate(0) < 0.05, getWinRate(30) > 0.8]).toEqual([true, true])
})

function computeDuelForecast(setUp, member = {}) {
  const testCampaign = new TestCampaign()
  testCampaign.addCharacter('Hero', { level: 2 }, { role: 'pc' })
  const foeId = testCampaign.addCharacter('Foe', { level: 2 })
  setUp(testCampaign, foeId)
  const [planId] = testCampaign.runCommand('plan.create')
  testCampaign.runCommand('plan.editMember', {
    planId,
    memberId: testCampaign.runCommand('plan.add', { planId, characterId: foeId })[0],
    ...member,
  })
  const { campaign } = testCampaign
  const plannedCombatants = expandPlanMembers(campaign.characters, campaign.plans[planId])
  return [...runForecast(buildSimulationInput(campaign, plannedCombatants, new Map(), null))].at(-1)
}
const createTrackSetter = (tracks) => (testCampaign, characterId) =>
  testCampaign.runCommand('track.set', { characterId, tracks })

test.each([
  [{ dead: 1 }, 'dead'],
  [{ wounds: 52, unconscious: 1 }, 'unconscious, −2/50 HP'],
])('an only enemy with tracks %j loses every simulation before round 1', (tracks, startSummary) => {
  const { sides, countsByFinalRound, combatantDownCounts } = computeDuelForecast(createTrackSetter(tracks))
  expect(sides).toMatchObject([
    { winCount: 10_000, damage: 0 },
    { winCount: 0, damage: 0 },
  ])
  expect(countsByFinalRound).toEqual(Array(100).fill(0))
  expect(combatantDownCounts[1]).toMatchObject({ startSummary, count: 10_000 })
})

test('an enemy at 1 HP usually loses, and its copies start unhurt', () => {
  const woundedForecast = computeDuelForecast(createTrackSetter({ wounds: 49, stored: 2 }))
  expect(woundedForecast.sides[0].winCount).toBeGreaterThan(8000)
  expect(woundedForecast.combatantDownCounts[1].startSummary).toBe('1/50 HP, 2 stored')
  expect(computeDuelForecast(createTrackSetter({ wounds: 49 }), { count: 2 })).toEqual(
    computeDuelForecast(createTrackSetter({}), { count: 2 }),
  )
})

test('the margin of error is about 0.01 at 50%, and positive at 0%', () => {
  expect(computeMarginOfError(5000, 10_000)).toBeCloseTo(0.0098, 4)
  expect(computeMarginOfError(0, 10_000)).toBeGreaterThan(0)
})
