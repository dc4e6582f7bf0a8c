import type { Change } from '../../../model/event'
import {
  createOverrideDetail,
  defineEventKind,
  type EventDetail,
  type RollDescription,
} from '../../../model/event-kind'
import { isTrackChangeOf } from '../../../queries/changes'
import { findWoundBand } from '../rules/state'
import type { PsiEventData } from './schemas'
import { formatEffect } from './skill-events'

type AttackData = PsiEventData['attack']

export const ATTACK_ROLL_LABELS = { first: 'attack', second: 'defence', damage: 'damage' } as const
export type AttackRollName = keyof typeof ATTACK_ROLL_LABELS

/** In a contested attack players read no chance or effect number, which secret passive psi could contradict. */
function describeAttempt(
  { character, name, roll, chance, result }: AttackData['attempt'],
  isContested: boolean,
): RollDescription {
  return {
    label: name,
    roller: character,
    roll,
    target: isContested ? chance.map((term) => ({ ...term, secret: true })) : chance,
    result: result.outcome,
    outcomeId: result.outcome,
    margin: result.effect === null ? undefined : formatEffect(result),
    visibility: 'all',
  }
}

/** Names the wound band that the target enters through `changes`, if any. */
function formatNewWoundBand({ target, lightWound }: AttackData, changes: readonly Change[]): string {
  const change = changes.find((candidate) => isTrackChangeOf(candidate, target.id))
  const woundBand = change && findWoundBand(change.value, lightWound)
  return woundBand && woundBand !== findWoundBand(change.value - change.delta, lightWound)
    ? `, a ${woundBand.toLowerCase()}`
    : ''
}

function formatResult(data: AttackData, changes: readonly Change[]): string {
  if (data.isHit === null) return ''
  if (!data.isHit) return ': miss'
  if (data.damage === null) return ': hit'
  return data.damage
    ? `: hit for ${data.damage} damage${formatNewWoundBand(data, changes)}`
    : ': hit, but no damage'
}

function listDetails(data: AttackData): EventDetail[] {
  const { character, target, damageRoll, armour, previousTotals = {} } = data
  const retypedRolls = Object.entries(ATTACK_ROLL_LABELS).filter(([rollName]) => rollName in previousTotals)
  return [
    ...(damageRoll && armour
      ? [{ label: 'Armour', value: `${damageRoll.total} − ${armour} = ${data.damage}`, visibility: target }]
      : []),
    ...retypedRolls.map(([rollName, label]) => ({
      ...createOverrideDetail(`retypes the ${label} roll, which was ${previousTotals[rollName]}`),
      ...(rollName === 'damage' && { visibility: character }),
    })),
    ...(data.isOverridden ? [createOverrideDetail(`rules it a ${data.isHit ? 'hit' : 'miss'}`)] : []),
  ]
}

export const attackEvent = defineEventKind<AttackData>('attack', 'Attack', (data, { changes }) => {
  const { character, target, weaponName, attempt, defence, isContested, isHit, damageFormula } = data
  return {
    text: `${character.name} attacks ${target.name} with ${weaponName}${formatResult(data, changes)}.`,
    rolls: [
      ...[attempt, defence].flatMap((side) => (side ? describeAttempt(side, isContested) : [])),
      // The formula would reveal an NPC's effect die.
      ...(data.damageRoll?.rolls ?? []).map((roll) => ({
        label: `Damage ${damageFormula}`,
        roller: character,
        roll,
        visibility: character,
      })),
    ],
    details: listDetails(data),
    recapCounts: { Hits: Number(isHit === true), Misses: Number(isHit === false) },
  }
})
