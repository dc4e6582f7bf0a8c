import { sumBreakdown } from '../../dice/breakdown'
import type { CheckRules } from '../../model/check-rules'
import { type Stat, STATS } from './constants'
import { computeCheckTarget } from './events/checks'
import { CHECK_DICE, OUTCOME_LABELS, resolveCheck } from './rules/check'
import { computeCheckProbability } from './rules/odds'
import type { EsperTypes } from './types'

export const esperCheckRules: CheckRules<EsperTypes> = {
  dice: CHECK_DICE,
  stats: STATS,
  commonSkillsByStat: {
    physical: ['Athletics'],
    mental: ['Perception', 'Investigation', 'Knowledge'],
    social: ['Persuasion', 'Deception', 'Intimidation'],
    coordination: ['Stealth'],
  },
  listSkills: ({ skills }) => skills,
  computeTarget(_campaign, esper, check, skillIndex) {
    const stat = esper.sheet.skills[skillIndex ?? -1]?.stat ?? (check.stat as Stat)
    const { targetNumber } = computeCheckTarget(esper, { stat, skillIndex, modifier: check.modifier })
    return { targetNumber, isSecret: false }
  },
  resolveRoll({ targetNumber }, total) {
    const { outcome, margin } = resolveCheck(sumBreakdown(targetNumber), total)
    return {
      isSuccess: margin !== null,
      result: OUTCOME_LABELS[outcome],
      outcomeId: outcome,
      margin: margin === null ? undefined : `margin ${margin}`,
    }
  },
  computeProbability: ({ targetNumber }) => computeCheckProbability(sumBreakdown(targetNumber)),
}
