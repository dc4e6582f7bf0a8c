// Maps the fields of conformance cases to and from the psi rule functions. It does no arithmetic of its own.
import { createBreakdown, sumBreakdown } from '@core/dice/breakdown'
import { createManualRoll } from '@core/dice/roll'
import { D20 } from '@core/games/psi/constants'
import { computeAfterEffectOdds, resolveAfterEffect } from '@core/games/psi/rules/after-effects'
import {
  applyBurns,
  computeFocusChance,
  createFocusLevelFunction,
  createLevelFunction,
  findMinBurnCount,
} from '@core/games/psi/rules/burning'
import { computeEffectDieBonus } from '@core/games/psi/rules/effect-die'
import { parseScore } from '@core/games/psi/rules/score'
import { findEffectBand } from '@core/games/psi/rules/skill'
import { defaultRulings } from '@core/games/psi/rulings'
import { resolveAttempt } from '@core/games/psi/turn/resolve'

const { naturals } = defaultRulings
const createD20Roll = (face) => createManualRoll([face], D20)

export const psiRules = {
  'psi.skill'({ skill, modifier = 0, roll, throwInControl = false }) {
    const score = parseScore(`${skill}`)
    const attempt = {
      name: 'Skill',
      score,
      modifiers: createBreakdown(['GM', modifier]),
      roll: createD20Roll(roll),
      throwsIn: throwInControl,
    }
    const { chance, result } = resolveAttempt(attempt, defaultRulings.control)
    return {
      ...result,
      chance: sumBreakdown(chance),
      band:
        result.effect === null
          ? null
          : result.outcome === 'critical'
            ? 'critical'
            : findEffectBand(result.effect).range,
      effectDieBonus: computeEffectDieBonus(score),
    }
  },
  'psi.focus'({ psi, talent, roll }) {
    const chance = computeFocusChance(psi, talent)
    return {
      chance,
      fewestBurns: findMinBurnCount(
        createFocusLevelFunction(chance, naturals),
        psi,
        createD20Roll(roll).total,
        1,
      ),
    }
  },
  'psi.burnsForLevel': ({ psi, roll, level }) => ({
    fewestBurns: findMinBurnCount(createLevelFunction(psi, naturals), psi, createD20Roll(roll).total, level),
  }),
  'psi.level'({ psi, roll, burns }) {
    const { adjustedRoll, reachedLevel, psiLeft } = applyBurns(
      createLevelFunction(psi, naturals),
      psi,
      createD20Roll(roll).total,
      burns,
    )
    return { adjustedRoll, level: reachedLevel, psiLeft }
  },
  'psi.aftereffects': ({ health, dice }) => ({
    state: resolveAfterEffect(
      { health, groupSizes: [dice.length], naturalsRule: naturals },
      dice.map((face) => createD20Roll(face).total),
    ),
  }),
  'psi.aftereffectOdds'({ health, burned }) {
    const { outcomeCount, ...stateCounts } = computeAfterEffectOdds({
      health,
      groupSizes: [burned],
      naturalsRule: naturals,
    })
    return { ...stateCounts, of: outcomeCount }
  },
}
