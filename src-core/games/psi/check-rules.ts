import { sumBreakdown } from '../../dice/breakdown'
import type { CheckOutcome, CheckRules, CheckTarget, NamedCheck } from '../../model/check-rules'
import { type Attribute, ATTRIBUTES, computeD20Probability, D20 } from './constants'
import { isRollSuccess, type NaturalsRule } from './rules/naturals'
import { computeSkillChance, findEffectBand, resolveSkillRoll } from './rules/skill'
import { buildAction } from './turn/build-action'
import type { RollRequest } from './turn/schema'
import type { PsiTypes } from './types'

const ATTRIBUTE_MULTIPLE = 3
const UNSKILLED_MULTIPLE = 2

const getDefaultMultiple = ({ skillName }: NamedCheck): number =>
  skillName ? UNSKILLED_MULTIPLE : ATTRIBUTE_MULTIPLE

/** Builds the request for an unopposed roll of the skill `skillIndex`, or of the attribute if it is null. */
export function createCheckRequest(check: NamedCheck, skillIndex: number | null): RollRequest {
  const { stat, modifier, multiple = getDefaultMultiple(check) } = check
  return skillIndex === null
    ? { kind: 'attribute', attribute: stat as Attribute, multiple, modifier }
    : { kind: 'skill', skillIndex, secondSkillIndex: null, modifier, opponent: null, taskId: null }
}

/** Only an attribute check has `naturalsRule`. */
function resolveRoll({ targetNumber, naturalsRule }: CheckTarget, total: number): CheckOutcome {
  const chance = sumBreakdown(targetNumber)
  if (naturalsRule) {
    const isSuccess = isRollSuccess(chance, total, naturalsRule as NaturalsRule)
    return { isSuccess, result: isSuccess ? 'success' : 'failure' }
  }
  const { outcome, effect } = resolveSkillRoll(chance, total)
  return {
    isSuccess: effect !== null,
    result: outcome,
    outcomeId: outcome,
    margin: effect === null ? undefined : `effect ${effect} (${findEffectBand(effect).name})`,
  }
}

export const psiCheckRules: CheckRules<PsiTypes> = {
  dice: D20,
  stats: ATTRIBUTES,
  commonSkillsByStat: {
    strength: ['Athletics'],
    deftness: ['Stealth'],
    wit: ['Perception', 'Investigation', 'Knowledge', 'Persuasion', 'Deception'],
    will: ['Intimidation'],
  },
  listSkills: ({ skills }) => skills.map(({ name, attribute }) => ({ name, stat: attribute })),
  getDefaultMultiple,
  computeTarget(campaign, { id }, check, skillIndex) {
    const action = buildAction(campaign, id, createCheckRequest(check, skillIndex), '')
    const isSecret = action.secret
    if (action.kind === 'attribute')
      return { targetNumber: action.chance, naturalsRule: action.naturalsRule, isSecret }
    if (action.kind !== 'skill') throw new Error(`A check cannot be an action of kind "${action.kind}".`)
    const { name, score, modifiers } = action.first
    return { targetNumber: computeSkillChance(name, score, modifiers).chance, isSecret }
  },
  resolveRoll,
  computeProbability: (checkTarget) =>
    computeD20Probability((face) => resolveRoll(checkTarget, face).isSuccess),
}
