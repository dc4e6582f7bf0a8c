import type { Clock } from '../../../model/clock'
import { createOverrideDetail, defineEventKind, type EventDescription } from '../../../model/event-kind'
import { findClockStateAfter, getPublicClockLabel, isClockFull } from '../../../queries/clocks'
import { formatScore } from '../rules/score'
import { findEffectBand, isSuccess, type SkillResult } from '../rules/skill'
import { isAttributeCheckSuccess } from '../turn/resolve'
import { describeOverrides, formatOutcome, wrapVoidable } from './description-helpers'
import type { PsiEventData } from './schemas'

export const formatEffect = ({ effect, outcome }: SkillResult): string =>
  `effect ${effect}${outcome === 'critical' ? '' : ` (${findEffectBand(effect ?? 0).name})`}`

const STORY_VERBS = {
  critical: 'has a critical success at',
  success: 'succeeds at',
  failure: 'fails at',
  fumble: 'fumbles',
}

export const skillEvent = defineEventKind<PsiEventData['skill']>('skill', 'Skill roll', (data) => {
  const { character, name, score, roll, chance, baseResult, result, override } = data
  const summary = `${character.name} rolls ${name}: ${override === null ? result.outcome : formatOutcome(override)}`
  const margin = baseResult.effect === null ? undefined : formatEffect(baseResult)
  const isSuccessful = override ?? isSuccess(result)
  const isThrownIn = result.effect !== baseResult.effect
  // The effect number would reveal the chance, and so any secret condition's modifier.
  const visibility = chance.some(({ secret }) => secret) ? undefined : character
  const verb = override === null ? STORY_VERBS[result.outcome] : STORY_VERBS[override ? 'success' : 'failure']
  const storySummary = `${character.name} ${verb} ${name}`
  const bandText = result.outcome === 'critical' ? '' : ` (${findEffectBand(result.effect ?? 0).name})`
  return {
    text: `${summary}.`,
    storyExportText: `${storySummary}.`,
    recapCounts: { Successes: Number(isSuccessful), Failures: Number(!isSuccessful) },
    privateDescription:
      margin && override !== false
        ? {
            text: `${summary}, ${formatEffect(result)}.`,
            storyExportText: `${storySummary}${bandText}.`,
            visibility,
          }
        : undefined,
    rolls: [
      {
        label: name,
        roller: character,
        roll,
        target: chance,
        result: baseResult.outcome,
        outcomeId: baseResult.outcome,
        margin,
        visibility: 'all',
      },
    ],
    details: [
      ...(isThrownIn
        ? [
            {
              label: 'Control',
              value: `thrown in from ${formatScore(score)}: ${formatEffect(result)}`,
              visibility,
            },
          ]
        : []),
      ...describeOverrides(data),
    ],
  }
})

export const passiveEvent = defineEventKind<PsiEventData['passive']>(
  'passive',
  'Passive psi',
  wrapVoidable(({ character, power, chance, roll, effectBonus, result, previousTotal }) => {
    const summary = `${character.name}’s ${power} ${effectBonus === null ? 'does not help' : 'helps'}`
    return {
      text: `${summary}.`,
      privateDescription:
        effectBonus === null
          ? undefined
          : { text: `${summary} by ${effectBonus}.`, storyExportText: `${summary}.`, visibility: character },
      rolls: [
        {
          label: 'Passive psi',
          roller: character,
          roll,
          target: chance,
          result: formatOutcome(effectBonus !== null),
          visibility: 'all',
        },
      ],
      details: [
        ...(effectBonus === null ? [] : [{ label: 'In all', value: formatEffect(result) }]),
        ...describeOverrides({ previousTotal }),
      ],
    }
  }),
)

export const contestEvent = defineEventKind<PsiEventData['contest']>(
  'contest',
  'Contest',
  ({ sides: [first, second], winner, isOverridden }) => ({
    text:
      winner === null
        ? `Neither ${first.name} nor ${second.name} wins the contest.`
        : `${(winner ? second : first).name} wins the contest against ${(winner ? first : second).name}.`,
    details: isOverridden ? [createOverrideDetail('decides the result')] : [],
    isInPlayerWindowWithoutRolls: true,
  }),
)

/** Players read a task's label, its progress and that it is done only while it is public. */
function describeTaskWork(
  { character, gain, actionId }: PsiEventData['effect'],
  task: Clock | undefined,
): EventDescription {
  const state = findClockStateAfter(task, actionId)
  const visibility = task?.isPublic ? 'all' : undefined
  const prefix = `${character.name} adds ${gain} to`
  const suffix = state && isClockFull(state) ? ', which is done' : ''
  return {
    text: `${prefix} ${task ? getPublicClockLabel(task) : 'a task'}${task?.isPublic ? suffix : ''}.`,
    privateDescription: task && { text: `${prefix} ${task.name}${suffix}.` },
    recapCounts: { 'Work on tasks': gain },
    details: state ? [{ label: 'Progress', value: `${state.progress} of ${state.goal}`, visibility }] : [],
  }
}

export const effectDieEvent = defineEventKind<PsiEventData['effect']>(
  'effect',
  'Effect die',
  wrapVoidable((data, context) => {
    const { character, formula, formulaRoll, gain, taskId } = data
    const description: EventDescription = taskId
      ? describeTaskWork(data, context.campaign.clocks[taskId])
      : { text: `${character.name}’s effect die gives ${gain}.` }
    return {
      ...description,
      // The die's size would reveal an NPC's attribute.
      rolls: formulaRoll.rolls.map((roll) => ({
        label: `Effect die ${formula}`,
        roller: character,
        roll,
        visibility: character,
      })),
      details: [...(description.details ?? []), ...describeOverrides(data, character)],
    }
  }),
)

export const contestDamageEvent = defineEventKind<PsiEventData['blow']>(
  'blow',
  'Damage and healing',
  wrapVoidable(({ sides: [attacker, defender], damage }) => ({
    text: `${attacker.name} deals ${damage} damage to ${defender.name}.`,
    isInPlayerWindowWithoutRolls: true,
  })),
)

export const attributeEvent = defineEventKind<PsiEventData['attribute']>(
  'attribute',
  'Attribute check',
  (data) => {
    const { character, name, chance, roll, override } = data
    const isSuccessful = isAttributeCheckSuccess(data)
    const result = override === null ? formatOutcome(isSuccessful) : undefined
    return {
      text: `${character.name} checks ${name}: ${formatOutcome(isSuccessful)}.`,
      rolls: [{ label: name, roller: character, roll, target: chance, result, visibility: 'all' }],
      details: describeOverrides(data),
    }
  },
)
