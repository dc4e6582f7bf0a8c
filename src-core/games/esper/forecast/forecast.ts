import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { formatNumber } from '../../../util/text'
import type { CombatantProfile, SimulationInput } from './profiles'
import { CombatSimulation, MAX_ROUNDS } from './simulation'

export const SIMULATION_COUNT = 10_000
/** Fixed, so that the same plan always gives the same forecast. */
const SEED = 20_270

export interface Forecast {
  simulationCount: number
  drawCount: number
  sides: { name: string; winCount: number; damage: number; selfInflictedDamage: number }[]
  /** The number of simulations that ended in round `index + 1`. All 0 if at most one side starts standing. */
  countsByFinalRound: number[]
  /** For each combatant, `count` is the number of simulations that it ended unconscious or dead. */
  combatantDownCounts: { name: string; side: string; startSummary: string; count: number }[]
}

/** Half the width of the 95% Agresti-Coull interval, which is nonzero even at proportions of 0 and 1. */
export function computeMarginOfError(count: number, sampleSize: number): number {
  const proportion = (count + 2) / (sampleSize + 4)
  return 1.96 * Math.sqrt((proportion * (1 - proportion)) / (sampleSize + 4))
}

/** Lists how a combatant's starting state differs from an unhurt one. Empty if it does not. */
function formatStartingState({
  startingState: { hp, state, storedPoints, conditions },
  maxHp,
}: CombatantProfile): string {
  if (state === 'dead') return state
  const conditionNames = new Set(conditions.map(({ name }) => name))
  return [
    state !== 'standing' && state,
    hp < maxHp && `${formatNumber(hp)}/${maxHp} HP`,
    storedPoints > 0 && `${storedPoints} stored`,
    ...conditionNames,
  ]
    .filter(Boolean)
    .join(', ')
}

/** Yields the running totals after each simulation. Every yield is the same object, mutated. */
export function* runForecast(input: SimulationInput): Generator<Forecast> {
  const random = xoroshiro128plus(SEED)
  // `uniformInt` spends a floating-point remainder on removing a bias far below the margin of error.
  const rollDie = (sides: number): number => Math.floor(uniformFloat32(random) * sides) + 1
  const sideNames = [...new Set(input.profiles.map(({ side }) => side))]
  const sideIndexes = input.profiles.map(({ side }) => sideNames.indexOf(side))
  const forecast: Forecast = {
    simulationCount: 0,
    drawCount: 0,
    sides: sideNames.map((name) => ({ name, winCount: 0, damage: 0, selfInflictedDamage: 0 })),
    countsByFinalRound: Array(MAX_ROUNDS).fill(0),
    combatantDownCounts: input.profiles.map((profile) => ({
      name: profile.name,
      side: profile.side,
      startSummary: formatStartingState(profile),
      count: 0,
    })),
  }
  while (forecast.simulationCount < SIMULATION_COUNT) {
    const simulation = new CombatSimulation(input, sideIndexes, rollDie)
    const winner = forecast.sides[simulation.runToCompletion() ?? -1]
    if (winner) winner.winCount++
    else forecast.drawCount++
    forecast.simulationCount++
    if (simulation.round > 0)
      forecast.countsByFinalRound[simulation.round - 1] =
        (forecast.countsByFinalRound[simulation.round - 1] ?? 0) + 1
    simulation.combatants.forEach(({ profile, sideIndex, hp, state, selfInflictedDamage }, index) => {
      const [sideTotals, downTotals] = [forecast.sides[sideIndex], forecast.combatantDownCounts[index]]
      if (!sideTotals || !downTotals) return
      sideTotals.damage += profile.startingState.hp - hp
      sideTotals.selfInflictedDamage += selfInflictedDamage
      downTotals.count += Number(state !== 'standing')
    })
    yield forecast
  }
}
