import type { Id } from '../../../model/character'
import { type Forecast, runForecast, SIMULATION_COUNT } from './forecast'
import type { CombatantProfile, SimulationInput } from './profiles'

/** The search estimates each set of counts from this many simulations. Proposals are then forecast in full. */
const SAMPLE_SIZE = 600
const PROPOSAL_COUNT = 2
const MAX_BALANCED_COUNT = 60

/** The number of copies of each adjustable plan member, in the order of `listAdjustableMembers`. */
type Counts = number[]

export interface AdjustableMember {
  memberId: Id
  name: string
  count: number
}

export interface BalanceProposal {
  members: AdjustableMember[]
  winProbability: number
  medianRounds: number
  /** The party's members, the likeliest to fall first. */
  downProbabilities: { name: string; probability: number }[]
}

/** The side of the first player character, or undefined if there is none. */
export const findPartySide = ({ profiles }: SimulationInput): string | undefined =>
  profiles.find(({ isPc }) => isPc)?.side

/** Lists the plan's templates that oppose the party. */
export function listAdjustableMembers(input: SimulationInput): AdjustableMember[] {
  const partySide = findPartySide(input)
  const copies = input.profiles.flatMap(({ side, template }) =>
    template && side !== partySide ? template : [],
  )
  return [...Map.groupBy(copies, ({ memberId }) => memberId)].map(([memberId, group]) => ({
    memberId,
    name: group[0]?.name ?? '',
    count: group.length,
  }))
}

/** Returns the input that the plan would give with the counts of `members`. */
function applyCounts(input: SimulationInput, members: readonly AdjustableMember[]): SimulationInput {
  const profiles = input.profiles.flatMap((profile, index): CombatantProfile[] => {
    const member = members.find(({ memberId }) => memberId === profile.template?.memberId)
    if (!member) return [profile]
    if (input.profiles[index - 1]?.template?.memberId === member.memberId) return []
    return Array.from({ length: member.count }, (_, copyIndex) => ({
      ...profile,
      startingState: { ...profile.startingState, id: `${member.memberId}-${copyIndex}` },
      sharesInitiative: copyIndex > 0 && Boolean(profile.template?.isGrouped),
    }))
  })
  return { ...input, profiles }
}

/** Lists sets of counts, from one of each member upwards. Each adds the one copy that best keeps the plan's proportions. */
function listProportionalCounts(members: readonly AdjustableMember[]): Counts[] {
  let counts = members.map(() => 1)
  const sequence = [counts]
  for (let total = members.length; total < MAX_BALANCED_COUNT; total++) {
    const fillRatios = members.map(({ count }, index) => ((counts[index] ?? 0) + 0.5) / count)
    const nextIndex = fillRatios.indexOf(Math.min(...fillRatios))
    sequence.push((counts = counts.map((count, index) => count + Number(index === nextIndex))))
  }
  return sequence
}

/** Lists the sets of counts with one copy more or fewer of one member. */
const listNeighbourCounts = (counts: Counts): Counts[] =>
  counts.flatMap((count, index) =>
    [count - 1, count + 1].flatMap((newCount) => (newCount > 0 ? [counts.with(index, newCount)] : [])),
  )

function summarizeForecast(forecast: Forecast, partySide: string): Omit<BalanceProposal, 'members'> {
  const { simulationCount, sides, countsByFinalRound, combatantDownCounts } = forecast
  let endedCount = 0
  return {
    winProbability: (sides.find(({ name }) => name === partySide)?.winCount ?? 0) / simulationCount,
    medianRounds: countsByFinalRound.findIndex((count) => (endedCount += count) * 2 >= simulationCount) + 1,
    downProbabilities: combatantDownCounts
      .filter(({ side }) => side === partySide)
      .map(({ name, count }) => ({ name, probability: count / simulationCount }))
      .sort((first, second) => second.probability - first.probability),
  }
}

/**
 * Returns the member counts whose party win probability is nearest to `targetProbability`, nearest first. It bisects the
 * proportional counts, and then tries the neighbours of the two around the target. Yields its progress from 0 to 1.
 */
export function* balancePlan(
  input: SimulationInput,
  targetProbability: number,
): Generator<number, BalanceProposal[]> {
  const [plannedMembers, partySide] = [listAdjustableMembers(input), findPartySide(input)]
  if (partySide === undefined || plannedMembers.length === 0) return []
  const estimates = new Map<string, BalanceProposal>()

  function* evaluateCounts(
    counts: Counts,
    sampleSize: number,
    progress: number,
  ): Generator<number, BalanceProposal> {
    const members = plannedMembers.map((member, index) => ({ ...member, count: counts[index] ?? 1 }))
    for (const forecast of runForecast(applyCounts(input, members))) {
      if (forecast.simulationCount === sampleSize)
        return { members, ...summarizeForecast(forecast, partySide ?? '') }
      if (forecast.simulationCount % 100 === 0) yield progress
    }
    throw new Error(`sampleSize ${sampleSize} exceeds ${SIMULATION_COUNT}.`)
  }

  function* estimateCounts(counts: Counts, progress: number): Generator<number, number> {
    const estimate = estimates.get(counts.join()) ?? (yield* evaluateCounts(counts, SAMPLE_SIZE, progress))
    estimates.set(counts.join(), estimate)
    return estimate.winProbability
  }

  const sequence = listProportionalCounts(plannedMembers)
  let [lowIndex, highIndex] = [0, sequence.length - 1]
  while (highIndex - lowIndex > 1) {
    // Small counts are both quicker to simulate and more usual, so they are probed first.
    const index = Math.min(lowIndex * 2 + 2, (lowIndex + highIndex) >> 1)
    if ((yield* estimateCounts(sequence[index] ?? [], 0.1)) > targetProbability) lowIndex = index
    else highIndex = index
  }
  const candidates = sequence
    .slice(lowIndex, highIndex + 1)
    .flatMap((counts) => [counts, ...listNeighbourCounts(counts)])
  for (const [index, counts] of candidates.entries())
    yield* estimateCounts(counts, 0.2 + (0.3 * index) / candidates.length)

  const compareByDistance = (first: BalanceProposal, second: BalanceProposal): number =>
    Math.abs(first.winProbability - targetProbability) - Math.abs(second.winProbability - targetProbability)
  const proposals: BalanceProposal[] = []
  for (const { members } of [...estimates.values()].sort(compareByDistance).slice(0, PROPOSAL_COUNT)) {
    const progress = 0.5 + (0.5 * proposals.length) / PROPOSAL_COUNT
    proposals.push(
      yield* evaluateCounts(
        members.map(({ count }) => count),
        SIMULATION_COUNT,
        progress,
      ),
    )
  }
  return proposals.sort(compareByDistance)
}
