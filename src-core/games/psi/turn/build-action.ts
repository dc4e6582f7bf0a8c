import { type Breakdown, createBreakdown } from '../../../dice/breakdown'
import type { Id } from '../../../model/character'
import { findRunningClock } from '../../../queries/clocks'
import {
  createCharacterRef,
  getConditionModifiers,
  getTrackValue,
  requireCharacter,
} from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { capitalizeWord } from '../../../util/text'
import type { Attribute } from '../constants'
import { getDamageFormula } from '../rules/attack'
import { assertHasPsi, createFocusTarget } from '../rules/burning'
import { getEffectDie } from '../rules/effect-die'
import { computeAverageScore } from '../rules/score'
import { getAttributeValue, getCurrentPsi } from '../rules/state'
import type { Power, Skill } from '../sheet'
import type { PsiCampaign, Psychic } from '../types'
import type {
  Attack,
  OpponentRequest,
  PassiveAndEffectRolls,
  PsiAction,
  RollRequest,
  SkillAttempt,
  SkillRollRequest,
} from './schema'

const requireSkill = ({ sheet, name }: Psychic, index: number): Skill =>
  sheet.skills[index] ??
  throwUserError(`${name} has no skill number ${index + 1}. Add it to the sheet, or pick another.`, 'skill')

export const requirePower = ({ sheet, name }: Psychic, index: number): Power =>
  sheet.powers[index] ??
  throwUserError(`${name} has no power number ${index + 1}. Add it to the sheet, or pick another.`, 'power')

const getTalentTerm = ({ sheet }: Psychic, { talent }: Power): Breakdown[number] => ({
  label: capitalizeWord(talent),
  value: sheet[talent],
})

/** Returns the focus target of `power`. `psi` defaults to the psychic's current Psi. */
export const getPowerFocusTarget = (
  psychic: Psychic,
  power: Power,
  psi = getCurrentPsi(psychic),
): Breakdown => createFocusTarget(psi, getTalentTerm(psychic, power))

const listModifiers = (psychic: Psychic, modifier: number): Breakdown => [
  ...(modifier ? createBreakdown(['by the GM', modifier]) : []),
  ...getConditionModifiers(psychic),
]

type SideRequest = Omit<OpponentRequest, 'characterId'>

const getRequestAttribute = (psychic: Psychic, { attributeCheck, skillIndex }: SideRequest): Attribute =>
  (attributeCheck ?? requireSkill(psychic, skillIndex)).attribute

function getAttemptScore(
  campaign: PsiCampaign,
  psychic: Psychic,
  request: SideRequest,
): Pick<SkillAttempt, 'name' | 'score' | 'attributeNaturalsRule'> {
  if (request.attributeCheck) {
    const { attribute, multiple } = request.attributeCheck
    return {
      name: `${capitalizeWord(attribute)} × ${multiple}`,
      score: getAttributeValue(psychic, attribute) * multiple,
      attributeNaturalsRule: campaign.rulings.naturals,
    }
  }
  const skill = requireSkill(psychic, request.skillIndex)
  const secondSkill =
    request.secondSkillIndex === null ? null : requireSkill(psychic, request.secondSkillIndex)
  return {
    name: secondSkill ? `${skill.name} and ${secondSkill.name}` : skill.name,
    score: secondSkill ? computeAverageScore(skill.score, secondSkill.score) : skill.score,
  }
}

function createSkillAttempt(campaign: PsiCampaign, characterId: Id, request: SideRequest): SkillAttempt {
  const psychic = requireCharacter(campaign, characterId)
  return {
    character: createCharacterRef(campaign, characterId),
    ...getAttemptScore(campaign, psychic, request),
    modifiers: listModifiers(psychic, request.modifier),
    roll: null,
    throwsIn: false,
  }
}

/** True if the skill's attribute is Psi and `psychic` is unaware. */
const isSecretPsiSkill = (psychic: Psychic, request: SideRequest): boolean =>
  psychic.sheet.unaware && getRequestAttribute(psychic, request) === 'psi'

function createPassiveAndEffectRolls(
  campaign: PsiCampaign,
  { character, score }: SkillAttempt,
  request: SideRequest,
): PassiveAndEffectRolls {
  const psychic = requireCharacter(campaign, character.id)
  const attributeValue = psychic.sheet[getRequestAttribute(psychic, request)]
  return {
    passive: null,
    effectDie: getEffectDie(campaign.rulings.effectDice, attributeValue, request.attributeCheck ? 0 : score),
    usesEffectDie: false,
    dieRoll: null,
  }
}

function createAttack(
  campaign: PsiCampaign,
  attacker: Psychic,
  { weaponIndex, targetId }: NonNullable<SkillRollRequest['attack']>,
  effectDie: string,
): Attack {
  const weapon =
    attacker.sheet.weapons[weaponIndex] ??
    throwUserError(
      `${attacker.name} has no weapon number ${weaponIndex + 1}. Add it to the sheet, or pick another.`,
    )
  if (targetId === null) throwUserError('Pick a target.')
  if (targetId === attacker.id) throwUserError('An attack needs a target other than the attacker.')
  const { sheet, template, name } = requireCharacter(campaign, targetId)
  if (template) throwUserError(`${name} is a template. Pick a copy.`)
  return {
    weaponName: weapon.name,
    target: createCharacterRef(campaign, targetId),
    armour: sheet.armour,
    lightWound: sheet.lightWound,
    damageFormula: getDamageFormula(weapon, effectDie),
    damageRoll: null,
  }
}

/** Builds the action for `request`, with its target numbers and no dice. The renderer also calls it to preview odds. */
export function buildAction(
  campaign: PsiCampaign,
  characterId: Id,
  request: RollRequest,
  actionId: Id,
  psychic = requireCharacter(campaign, characterId),
): PsiAction {
  const { sheet } = psychic
  const baseFields = {
    id: actionId,
    request,
    secret: false,
    naturalsRule: campaign.rulings.naturals,
    override: null,
  }

  if (request.kind === 'attribute') {
    const { attribute, multiple } = request
    const [name, value] = [capitalizeWord(attribute), getAttributeValue(psychic, attribute)]
    const chance = [
      ...createBreakdown([`from ${name} ${value} × ${multiple}`, value * multiple]),
      ...listModifiers(psychic, request.modifier),
    ]
    return {
      ...baseFields,
      kind: 'attribute',
      secret: attribute === 'psi' && sheet.unaware,
      name,
      chance,
      roll: null,
    }
  }

  if (request.kind === 'use') {
    const power = requirePower(psychic, request.powerIndex)
    assertHasPsi(getCurrentPsi(psychic))
    return {
      ...baseFields,
      kind: 'use',
      secret: sheet.unaware,
      power: power.name,
      talent: getTalentTerm(psychic, power),
      requestedLevel: request.level,
      description: request.description.trim(),
      psi: getCurrentPsi(psychic),
      owedCheckCount: getTrackValue(psychic, 'owed'),
      focus: null,
      level: null,
    }
  }

  if (request.opponent?.characterId === characterId) throwUserError('A contest takes two characters.')
  if (request.attack && request.opponent && request.opponent.characterId !== request.attack.targetId)
    throwUserError('Only its target can contest an attack.')
  if (request.attack && request.taskId) throwUserError('An attack cannot be work on a task.')
  if (request.taskId && findRunningClock(campaign, request.taskId)?.kind !== 'task')
    throwUserError('That task has been archived.')
  const first = createSkillAttempt(campaign, characterId, request)
  const passiveAndEffectRolls = createPassiveAndEffectRolls(campaign, first, request)
  const second =
    request.opponent && createSkillAttempt(campaign, request.opponent.characterId, request.opponent)
  return {
    ...baseFields,
    ...passiveAndEffectRolls,
    kind: 'skill',
    secret: [{ ...request, characterId }, request.opponent].some(
      (side) => side && isSecretPsiSkill(requireCharacter(campaign, side.characterId), side),
    ),
    first,
    second,
    opponentRolls:
      second && request.opponent
        ? createPassiveAndEffectRolls(campaign, second, request.opponent)
        : undefined,
    attack:
      request.attack && createAttack(campaign, psychic, request.attack, passiveAndEffectRolls.effectDie),
    controlRule: campaign.rulings.control,
    taskId: request.taskId,
  }
}
