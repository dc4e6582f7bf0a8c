import { applyArmour } from '../../../dice/damage'
import type { Decision, ListPendingDecisions } from '../../../model/decision'
import { createCharacterRef, findCharacter, getTrackValue } from '../../../queries/selectors'
import { formatPercent } from '../../../util/text'
import { formatCheck, OPPOSED_ROLL_NOTE } from '../roll-prompts'
import { getMaxNegatedDamage, POINTS_PER_NEGATED_DAMAGE } from '../rules/attack'
import { computePowerOdds } from '../rules/odds'
import type { EsperCampaign, EsperTypes } from '../types'
import { type ActionResult, type HitResult, resolveTurn, type TurnResult } from './resolve'
import type { AttackTarget, EsperTurnState } from './schema'

function listDefenceChoices(campaign: EsperCampaign, target: AttackTarget, hitResult: HitResult): string[] {
  if (target.hasChosenDefence || target.damageOverride !== null) return []
  const defender = findCharacter(campaign, target.character.id)
  const storedPoints = Math.min(
    target.defenderSnapshot.storedPoints,
    defender ? getTrackValue(defender, 'stored') : Infinity,
  )
  const maxNegatedDamage = getMaxNegatedDamage(hitResult.rawDamage, storedPoints)
  return Array.from({ length: maxNegatedDamage && maxNegatedDamage + 1 }, (_, negatedDamage) => {
    const points = negatedDamage * POINTS_PER_NEGATED_DAMAGE
    const damage = applyArmour(hitResult.rawDamage - negatedDamage, target.armour)
    return `${points ? `Spend ${points}` : 'Spend nothing'}: take ${damage} damage, keep ${storedPoints - points} stored.`
  })
}

function listActionDecisions(
  campaign: EsperCampaign,
  { character }: EsperTurnState,
  { action, pendingRolls, hitResults }: ActionResult,
): Decision[] {
  const actionFields = { actionId: action.id, isSecret: action.secret }
  const decisions: Decision[] = []
  if (pendingRolls.some(({ roll }) => roll === 'accuracy'))
    decisions.push({
      ...actionFields,
      character,
      label: 'accuracy roll',
      choices: [formatCheck(action.accuracy)],
    })
  if (pendingRolls.some(({ roll }) => roll === 'damage'))
    decisions.push({
      ...actionFields,
      character,
      label: 'damage roll',
      choices: [`Roll ${action.damageDice}.`],
    })
  // An attack is logged only after its dodge, and the log never names one that has a `mode`.
  const { name, mode } = action.declaration.build
  // The name of an attack would identify a hidden attacker.
  const isAttackerHidden =
    character.hidden ||
    (findCharacter(campaign, character.id) && createCharacterRef(campaign, character.id).hidden)
  const attackText = name && !mode && !isAttackerHidden ? `The attack is ${name}. ` : ''
  for (const [index, target] of action.targets.entries()) {
    const defenderFields = { ...actionFields, character: target.character, opponent: character }
    const hitResult = hitResults[index]
    const isDodgePending = pendingRolls.some(
      ({ roll, characterId }) => roll === 'dodge' && characterId === target.character.id,
    )
    if (target.dodge && isDodgePending)
      decisions.push({
        ...defenderFields,
        label: mode ? 'mental defence' : 'dodge',
        choices: [`${attackText}${formatCheck(target.dodge)} ${OPPOSED_ROLL_NOTE}`],
      })
    // The GM chooses an NPC's defence on the board.
    const choices = hitResult && target.character.isPc ? listDefenceChoices(campaign, target, hitResult) : []
    if (choices.length > 0) decisions.push({ ...defenderFields, label: 'defence', choices })
  }
  return decisions
}

/** Describes the next step of a turn that has no action yet, or returns null if the actor cannot act. */
function describeNextStep(
  campaign: EsperCampaign,
  { character, collapse, power, fall }: EsperTurnState,
  { state, canAct, remainingPoints }: TurnResult,
): Pick<Decision, 'label' | 'choices'> | null {
  if (collapse && state === null)
    return { label: 'collapse check', choices: [formatCheck(collapse.targetNumber)] }
  if (!canAct || fall) return null
  const esper = findCharacter(campaign, character.id)
  if (power || !esper?.sheet.level)
    return { label: 'action', choices: power ? [`Points to spend or store: ${remainingPoints}.`] : [] }
  const { level } = esper.sheet
  const { backlash, overflow, outcomeCount } = computePowerOdds(level, getTrackValue(esper, 'stored'))
  return {
    label: 'power dice',
    choices: [
      `Roll ${level}d10: ${formatPercent(backlash / outcomeCount)} backlash, ${formatPercent(overflow / outcomeCount)} overflow.`,
    ],
  }
}

export const listPendingDecisions: ListPendingDecisions<EsperTypes> = (campaign, { state: turnState }) => {
  const turnResult = resolveTurn(turnState)
  if (turnResult.actionResults.length > 0)
    return turnResult.actionResults.flatMap((result) => listActionDecisions(campaign, turnState, result))
  const nextStep = describeNextStep(campaign, turnState, turnResult)
  return nextStep ? [{ ...nextStep, character: turnState.character, actionId: null, isSecret: false }] : []
}
