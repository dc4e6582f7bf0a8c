import { formatBreakdown, sumBreakdown } from '../../../dice/breakdown'
import {
  createOverrideDetail,
  defineEventKind,
  type EventContext,
  type EventDetail,
  type RollDescription,
} from '../../../model/event-kind'
import { formatList } from '../../../util/text'
import { computeMargin } from '../rules/check'
import type { DeclaredAction } from '../turn/schema'
import { isEffectGmOnly } from './price-book-events'
import type { EsperEventData } from './schemas'
import { describeCheck } from './turn-events'

type PowerUseEventData = EsperEventData['use']
type AttackEventData = EsperEventData['attack']

/** The visibility of an action's effect names: the actor's player, or only the GM if any effect is GM-only. */
const getEffectVisibility = (
  { character, effects }: PowerUseEventData,
  context: EventContext,
): EventDetail['visibility'] =>
  effects.some(({ id, isGmOnly }) => isEffectGmOnly(context, id) ?? isGmOnly) ? undefined : character

function describeCost(
  { cost, points, damage, damageDice }: PowerUseEventData,
  visibility: EventDetail['visibility'],
): EventDetail[] {
  if (damageDice !== null) return []
  const otherPoints = points - damage - sumBreakdown(cost)
  const terms = [...cost, { label: 'damage', value: damage }, { label: 'more', value: otherPoints }].filter(
    ({ value }, index) => index < cost.length || value > 0,
  )
  return [
    { label: 'Points', value: terms.length > 0 ? `${points} = ${formatBreakdown(terms)}` : '0', visibility },
  ]
}

function formatMentalAttack({ character, target, hitResult, mode }: AttackEventData): string {
  const [attackerName, targetName] = [character.name, target.character.name]
  if (!hitResult.isHit)
    return `${targetName} resists ${attackerName}’s ${mode === 'attack' ? 'mental attack' : mode}`
  if (mode === 'attack') return `${attackerName} forces ${targetName} to obey`
  if (mode === 'suggestion') return `${attackerName} plants a suggestion in ${targetName}`
  return `${attackerName} gains a hold on ${targetName}`
}

function formatAttack(attack: AttackEventData): string {
  const { character, target, hitResult, name } = attack
  const damageText = hitResult.damage ? ` for ${hitResult.damage} damage` : ''
  if (attack.mode) return `${formatMentalAttack(attack)}${damageText && `,${damageText}`}.`
  const attackNameText = name ? ` with ${name}` : ''
  if (hitResult.isHit) return `${character.name} hits ${target.character.name}${attackNameText}${damageText}.`
  if (hitResult.hasDodgeRoll)
    return `${target.character.name} dodges ${character.name}’s ${name || 'attack'}.`
  return `${character.name} misses ${target.character.name}${attackNameText}.`
}

/** True if the dodge roll succeeded but lost the comparison of margins. */
export const isHitDespiteDodge = ({
  target: { dodge, roll, hitOverride },
  hitResult,
}: Pick<AttackEventData, 'target' | 'hitResult'>): boolean =>
  hitResult.isHit &&
  hitOverride === null &&
  dodge !== null &&
  roll !== null &&
  computeMargin(sumBreakdown(dodge), roll.total) !== null

export const formatMarginRule = (tieWinner: DeclaredAction['tieWinner']): string =>
  `the better margin wins, and the ${tieWinner} a tie`

function listAttackDetails(
  attack: AttackEventData,
  effectVisibility: EventDetail['visibility'],
): EventDetail[] {
  const { character, target, hitResult, description, suggestionPlausibility } = attack
  const details = describeCost(attack, effectVisibility)
  const addDetail = (
    condition: unknown,
    label: string,
    value: string,
    visibility?: EventDetail['visibility'],
  ): void => {
    if (condition) details.push({ label, value, visibility })
  }
  addDetail(description, attack.mode ? 'Order' : 'Description', description, character)
  addDetail(!target.dodge, 'Dodge', 'none allowed', target.character)
  addDetail(isHitDespiteDodge(attack), 'Both succeed', formatMarginRule(attack.tieWinner), 'all')
  addDetail(
    hitResult.negatedDamage,
    'Defence',
    `${target.character.name} spends ${hitResult.spentPoints} to stop ${hitResult.negatedDamage}`,
    'all',
  )
  addDetail(hitResult.negatedDamage && target.defenceDescription, 'How', target.defenceDescription, 'all')
  addDetail(hitResult.rawDamage && target.armour, 'Armour', `${target.armour}`, target.character)
  addDetail(suggestionPlausibility, 'Suggestion', suggestionPlausibility ?? '')
  if (target.waivedMapLimits.length > 0)
    details.push(createOverrideDetail(`waives the ${formatList(target.waivedMapLimits)}`))
  if (target.hitOverride !== null)
    details.push(createOverrideDetail(`rules it a ${target.hitOverride ? 'hit' : 'miss'}`))
  if (target.damageOverride !== null && hitResult.isHit)
    details.push(createOverrideDetail(`sets the damage to ${target.damageOverride}`))
  return details
}

export const attackEvent = defineEventKind<AttackEventData>('attack', 'Attack', (attack, context) => {
  const { character, roll, target, hitResult, damageRoll } = attack
  const rolls: RollDescription[] = roll ? [describeCheck('Accuracy', character, roll, attack.accuracy)] : []
  if (hitResult.hasDodgeRoll && target.roll && target.dodge)
    rolls.push(describeCheck('Dodge', target.character, target.roll, target.dodge))
  if (hitResult.isHit)
    for (const partialRoll of damageRoll?.rolls ?? [])
      rolls.push({
        label: `Damage ${attack.damageDice}`,
        roller: character,
        roll: partialRoll,
        visibility: character,
      })
  const text = formatAttack(attack)
  const effectNames = hitResult.isHit ? attack.effects.map(({ name }) => name) : []
  const visibility = getEffectVisibility(attack, context)
  const privateDescription =
    effectNames.length > 0
      ? { text: `${text.slice(0, -1)}: ${formatList(effectNames)}.`, visibility }
      : undefined
  return {
    text,
    privateDescription: privateDescription,
    rolls,
    details: listAttackDetails(attack, visibility),
  }
})

export const powerUseEvent = defineEventKind<PowerUseEventData>('use', 'Use of power', (data, context) => {
  const { character, roll, accuracy, name, description } = data
  const hasFailed = roll && computeMargin(sumBreakdown(accuracy), roll.total) === null
  return {
    text: `${character.name} ${hasFailed ? 'fails to use' : 'uses'} ${name || 'power'}${description.trim() ? `: ${description.trim()}` : '.'}`,
    rolls: roll ? [describeCheck('Use of power', character, roll, accuracy)] : [],
    details: describeCost(data, getEffectVisibility(data, context)),
  }
})
