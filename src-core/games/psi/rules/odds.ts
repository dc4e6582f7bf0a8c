import { computeMeanDamage } from '../../../dice/damage'
import { countOutcomesByTotal } from '../../../dice/distribution'
import { type Formula, parseFormula } from '../../../dice/formula'
import { computeD20Probability, D20_FACES } from '../constants'
import { resolveAttemptFace } from '../turn/resolve'
import type { PowerRollStage } from '../turn/resolve-power'
import type { Attack, PowerAction, SkillAction, SkillAttempt } from '../turn/schema'
import { createLevelFunction, findMinBurnCount } from './burning'
import { isRollSuccess, type NaturalsRule } from './naturals'
import { findContestWinner, isSuccess, resolveSkillRoll, type SkillResult } from './skill'

export const computeSkillProbability = (chance: number): number =>
  computeD20Probability((face) => isSuccess(resolveSkillRoll(chance, face)))

/** The probability that an attribute check or a passive psi roll succeeds. */
export const computeRollProbability = (chance: number, naturalsRule: NaturalsRule): number =>
  computeD20Probability((face) => isRollSuccess(chance, face, naturalsRule))

/** Computes the odds before control is thrown in. Unopposed, a roll wins if it succeeds. */
export function computeSkillOdds({ first, second }: SkillAction): {
  successProbability: number
  winProbability: number
  lossProbability: number
} {
  const listResults = (attempt: SkillAttempt): SkillResult[] =>
    D20_FACES.map((face) => resolveAttemptFace(attempt, face))
  const ownResults = listResults(first)
  const opponentResults: SkillResult[] = second ? listResults(second) : [{ outcome: 'failure', effect: null }]
  const winners = ownResults.flatMap((ownResult) =>
    opponentResults.map((opponentResult) => findContestWinner(ownResult, opponentResult)),
  )
  const computeWinProbability = (side: 0 | 1): number =>
    winners.filter((winner) => winner === side).length / winners.length
  return {
    successProbability: ownResults.filter(isSuccess).length / ownResults.length,
    winProbability: computeWinProbability(0),
    lossProbability: computeWinProbability(1),
  }
}

/** Computes the odds of an attack before control is thrown in. `expectedDamage` counts misses and armour. */
export function computeAttackOdds(
  action: SkillAction,
  { damageFormula, armour }: Attack,
): { hitProbability: number; expectedDamage: number } {
  const hitProbability = computeSkillOdds(action).winProbability
  return {
    hitProbability,
    expectedDamage: hitProbability * computeMeanDamage(parseFormula(damageFormula), armour),
  }
}

/** Computes the mean number of rolls to reach `goal`. Returns Infinity if the formula's total is never positive. */
export function computeExpectedRollCount(
  goal: number,
  successProbability: number,
  { dice, flat }: Formula,
): number {
  const distribution = [...countOutcomesByTotal(dice)]
  const positiveTotals = distribution.filter(([total]) => total + flat > 0)
  const countOutcomes = (totals: typeof distribution): number =>
    totals.reduce((sum, [, frequency]) => sum + frequency, 0)
  const [positiveCount, outcomeCount] = [countOutcomes(positiveTotals), countOutcomes(distribution)]
  // Indexed by remaining progress: the expected number of rolls with a positive gain.
  const expectedRolls = [0]
  for (let remaining = 1; remaining <= goal; remaining++) {
    let expectedLaterRolls = 0
    for (const [total, frequency] of positiveTotals) {
      if (total + flat >= remaining) break
      expectedLaterRolls += (frequency / positiveCount) * (expectedRolls[remaining - total - flat] ?? 0)
    }
    expectedRolls.push(1 + expectedLaterRolls)
  }
  return (expectedRolls[goal] ?? 0) / ((successProbability * positiveCount) / outcomeCount)
}

/** Computes the probability of reaching `requestedLevel`, without burning and with as many burns as needed. */
export function computePowerRollOdds({
  getLevel,
  psi,
  requestedLevel,
}: Pick<PowerRollStage, 'getLevel' | 'psi' | 'requestedLevel'>): {
  withoutBurning: number
  withBurning: number
} {
  return {
    withoutBurning: computeD20Probability((face) => getLevel(face) >= requestedLevel),
    withBurning: computeD20Probability(
      (face) => findMinBurnCount(getLevel, psi, face, requestedLevel) !== null,
    ),
  }
}

/** Computes the odds of the action's level roll, assuming that its focus burns no Psi. */
export const computeLevelOdds = ({
  psi,
  requestedLevel,
  naturalsRule,
}: PowerAction): ReturnType<typeof computePowerRollOdds> =>
  computePowerRollOdds({ getLevel: createLevelFunction(psi, naturalsRule), psi, requestedLevel })
