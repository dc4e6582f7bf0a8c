import { type Breakdown, sumBreakdown } from '../../../dice/breakdown'
import type { Decision, ListPendingDecisions } from '../../../model/decision'
import type { CharacterRef } from '../../../model/event'
import { formatCheckPrompt } from '../../../queries/awaited-rolls'
import { findCharacter } from '../../../queries/selectors'
import { formatPercent } from '../../../util/text'
import { computeD20Probability, D20 } from '../constants'
import { previewOwedCheckGroups } from '../owed-checks'
import { computeAfterEffectOdds } from '../rules/after-effects'
import { computeFocusChance, LEVEL_MULTIPLES, listBurnOptions } from '../rules/burning'
import { computePowerRollOdds, computeRollProbability } from '../rules/odds'
import { isSuccess } from '../rules/skill'
import type { PsiCampaign, PsiTypes } from '../types'
import {
  CONTEST_SIDES,
  getPassiveAndEffectRolls,
  getPendingInput,
  resolveAttemptFace,
  resolveSkillAction,
  type SkillOutcome,
} from './resolve'
import { type PowerRollStage, resolvePowerAction } from './resolve-power'
import type { PowerAction, PsiAction, SkillAction } from './schema'

type ActionDecision = Omit<Decision, 'actionId' | 'isSecret'> & { isSecret?: boolean }

/** Uses only the roller's own `chance`: the odds of winning would reveal the opponent's. */
const formatD20Roll = (chance: Breakdown, probability: number): string =>
  formatCheckPrompt(D20, chance, probability)

function listBurnChoices(
  campaign: PsiCampaign,
  { id: characterId }: CharacterRef,
  action: PowerAction,
  { name, getLevel, psi, requestedLevel }: PowerRollStage,
): string[] {
  const health = findCharacter(campaign, characterId)?.sheet.health
  return listBurnOptions(getLevel, psi, action[name]?.roll.total ?? 0).map(
    ({ burnCount, reachedLevel, psiLeft }) => {
      const result =
        name === 'level'
          ? `level ${reachedLevel} (${reachedLevel >= requestedLevel ? 'enough' : 'not enough'})`
          : reachedLevel
            ? 'focused'
            : 'no focus'
      const summary = `${burnCount ? `Burn ${burnCount}` : 'Let it stand'}: ${result}, Psi ${psiLeft} left`
      if (health === undefined) return `${summary}.`
      const groupSizes = previewOwedCheckGroups(campaign, characterId, action, action.psi - psi + burnCount)
      const { naturals } = campaign.rulings
      const { dazed, stunned } = computeAfterEffectOdds({ health, groupSizes, naturalsRule: naturals }, 20)
      return `${summary}; afterwards ${formatPercent(dazed)} dazed, ${formatPercent(stunned)} stunned.`
    },
  )
}

function listPowerDecisions(
  campaign: PsiCampaign,
  character: CharacterRef,
  action: PowerAction,
): ActionDecision[] {
  const { focus, level, pendingInput } = resolvePowerAction(action)
  if (!pendingInput) return []
  const stage = level ?? focus
  if (pendingInput === 'burn')
    return [
      {
        character,
        label: `burn for ${action.power}`,
        choices: listBurnChoices(campaign, character, action, stage),
      },
    ]
  const targetNumber = level
    ? level.psi * (LEVEL_MULTIPLES[level.requestedLevel - 1] ?? 1)
    : computeFocusChance(action.psi, action.talent.value)
  const { withoutBurning, withBurning } = computePowerRollOdds(stage)
  return [
    {
      character,
      label: `${stage.name} roll for ${action.power}`,
      choices: [
        `Roll d20, at or under ${targetNumber}: ${formatPercent(withoutBurning)} to succeed, or ${formatPercent(withBurning)} by burning.`,
      ],
    },
  ]
}

/** Lists the player characters who can still throw in control. An attack that is uncontested gains nothing by it. */
const listControlDecisions = (action: SkillAction, outcome: SkillOutcome): ActionDecision[] =>
  CONTEST_SIDES.flatMap((side) => {
    const [attempt, { baseResult, remainingControl = 0 } = {}] = [action[side], outcome[side] ?? undefined]
    const canThrowIn = attempt?.character.isPc && !attempt.throwsIn && remainingControl > 0
    if (!canThrowIn || !baseResult || !isSuccess(baseResult) || (action.attack && !action.second)) return []
    return {
      character: attempt.character,
      label: `control for ${attempt.name}`,
      choices: ['Let it stand.', 'Throw in control, to raise the effect number.'],
      isOptional: true,
    }
  })

function listSkillDecisions(action: SkillAction): ActionDecision[] {
  const outcome = resolveSkillAction(action)
  const { pendingInput } = outcome
  if (!pendingInput) return listControlDecisions(action, outcome)
  const side = pendingInput.startsWith('second') ? 'second' : 'first'
  const [attempt, sideOutcome, passiveAndEffectRolls] = [
    action[side],
    outcome[side],
    getPassiveAndEffectRolls(action, side),
  ]
  if (!attempt || !sideOutcome) return []
  const sides = {
    character: attempt.character,
    opponent:
      side === 'second' ? action.first.character : (action.attack?.target ?? action.second?.character),
  }
  if (pendingInput === side) {
    const probability = computeD20Probability((face) => isSuccess(resolveAttemptFace(attempt, face)))
    const label = side === 'second' && action.attack ? `defence (${attempt.name})` : `${attempt.name} roll`
    return [{ ...sides, label, choices: [formatD20Roll(sideOutcome.chance, probability)] }]
  }
  if (pendingInput === 'damage')
    return [{ ...sides, label: 'damage roll', choices: [`Roll ${action.attack?.damageFormula}.`] }]
  if (passiveAndEffectRolls?.passive && pendingInput.endsWith('passive')) {
    const { chance, secret: isSecret } = passiveAndEffectRolls.passive
    const probability = computeRollProbability(sumBreakdown(chance), action.naturalsRule)
    return [{ ...sides, label: 'passive psi roll', choices: [formatD20Roll(chance, probability)], isSecret }]
  }
  // Asking the winner for the die would reveal a result that the players' log omits.
  const isSecret = outcome.isDecidedInSecret
  return [{ ...sides, label: 'effect die', choices: [`Roll ${passiveAndEffectRolls?.effectDie}.`], isSecret }]
}

function listActionDecisions(
  campaign: PsiCampaign,
  character: CharacterRef,
  action: PsiAction,
): ActionDecision[] {
  if (action.kind === 'use') return listPowerDecisions(campaign, character, action)
  if (action.kind === 'skill') return listSkillDecisions(action)
  if (!getPendingInput(action)) return []
  const probability = computeRollProbability(sumBreakdown(action.chance), action.naturalsRule)
  return [{ character, label: `${action.name} check`, choices: [formatD20Roll(action.chance, probability)] }]
}

export const listPendingDecisions: ListPendingDecisions<PsiTypes> = (
  campaign,
  { state: { character, actions } },
) => {
  const action = actions.find(getPendingInput) ?? actions.at(-1)
  if (!action) return [{ character, actionId: null, label: 'action', choices: [], isSecret: false }]
  return listActionDecisions(campaign, character, action).map((decision) => ({
    ...decision,
    actionId: action.id,
    isSecret: action.secret || Boolean(decision.isSecret),
  }))
}
