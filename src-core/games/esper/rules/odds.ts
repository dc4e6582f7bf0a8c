import { countOutcomesByTotal, forEachCombination } from '../../../dice/distribution'
import { isOpposedRollWon, type TieWinner } from './attack'
import { CHECK_DICE, computeMargin } from './check'
import {
  getMaxStorablePoints,
  getPowerDice,
  isBacklash,
  type PowerRollResult,
  resolvePowerRoll,
} from './power'

const CHECK_TOTALS = [...countOutcomesByTotal([CHECK_DICE])]

export const computeCheckProbability = (target: number): number =>
  CHECK_TOTALS.reduce(
    (sum, [total, outcomeCount]) => sum + (computeMargin(target, total) === null ? 0 : outcomeCount),
    0,
  ) / 100

/** Counts the hits among all pairs of 2d10 rolls. `dodge` is null if the target cannot dodge. */
export function computeHitOdds(
  accuracy: number,
  dodge: number | null,
  tieWinner: TieWinner,
): { hitCount: number; outcomeCount: number } {
  let hitCount = 0
  for (const [attackTotal, attackOutcomeCount] of CHECK_TOTALS)
    for (const [defenceTotal, defenceOutcomeCount] of CHECK_TOTALS)
      if (
        isOpposedRollWon(
          computeMargin(accuracy, attackTotal),
          dodge === null ? null : computeMargin(dodge, defenceTotal),
          tieWinner,
        )
      )
        hitCount += attackOutcomeCount * defenceOutcomeCount
  return { hitCount, outcomeCount: 10_000 }
}

interface PowerOutcomeGroup {
  total: number
  hasBacklash: boolean
  outcomeCount: number
}

const outcomeGroupsByLevel = new Map<number, PowerOutcomeGroup[]>()

/** All outcomes of the power dice at `level`, grouped by total and backlash. */
function listPowerOutcomeGroups(level: number): PowerOutcomeGroup[] {
  const cachedGroups = outcomeGroupsByLevel.get(level)
  if (cachedGroups) return cachedGroups
  const groups: PowerOutcomeGroup[] = []
  forEachCombination(getPowerDice(level), (faces, total, permutationCount) => {
    const hasBacklash = isBacklash(faces)
    const group = (groups[total * 2 + Number(hasBacklash)] ??= { total, hasBacklash, outcomeCount: 0 })
    group.outcomeCount += permutationCount
  })
  outcomeGroupsByLevel.set(level, groups.flat())
  return listPowerOutcomeGroups(level)
}

export function computePowerOdds(
  level: number,
  storedPoints: number,
): { backlash: number; overflow: number; outcomeCount: number } {
  const odds = { backlash: 0, overflow: 0, outcomeCount: 10 ** level }
  for (const { total, hasBacklash, outcomeCount } of listPowerOutcomeGroups(level))
    if (resolvePowerRoll(level, storedPoints, total, hasBacklash).damage > 0)
      odds[hasBacklash ? 'backlash' : 'overflow'] += outcomeCount
  return odds
}

/** The exact mean of `getValue` over all rolls of the power dice. */
export const computeMeanOverPowerRolls = (
  level: number,
  storedPoints: number,
  getValue: (result: PowerRollResult) => number,
): number =>
  listPowerOutcomeGroups(level).reduce(
    (sum, { total, hasBacklash, outcomeCount }) =>
      sum + outcomeCount * getValue(resolvePowerRoll(level, storedPoints, total, hasBacklash)),
    0,
  ) /
  10 ** level

/** The probability of a pool of at least `points`: with nothing stored, and after one round of charging. */
export function computeAffordProbability(
  level: number,
  points: number,
): { withoutCharging: number; afterCharging: number } {
  const computeProbability = (storedPoints: number): number =>
    computeMeanOverPowerRolls(level, storedPoints, ({ pool }) => Number(pool >= points))
  return {
    withoutCharging: computeProbability(0),
    afterCharging: computeMeanOverPowerRolls(level, 0, ({ pool }) =>
      computeProbability(getMaxStorablePoints(pool)),
    ),
  }
}
