import { recordEvent } from '../../../engine/record-event'
import type { CharacterRef } from '../../../model/event'
import { throwUserError } from '../../../util/errors'
import { effectRulingEvent } from '../events/price-book-events'
import type { Sheet } from '../sheet'
import type { EsperContext } from '../types'
import { getEffectPrice, getEffectRestriction } from './builds'
import { EMPTY_EFFECT } from './default-effects'
import { linkConditionToKind } from './effect-conditions'
import { createAttackNotices, formatSavedAttackRef, listPriceChanges, listSavedAttacks } from './repricing'
import type { Effect } from './schema'

export const PRICING_KEYS = ['size', 'price', 'powerId'] as const

export function validateCondition(
  { draft }: EsperContext,
  condition: Effect['condition'],
): Effect['condition'] {
  if (condition && 'kindId' in condition && !draft.conditionKinds[condition.kindId])
    throwUserError('That condition is no longer in the campaign.', 'condition')
  return condition && linkConditionToKind(condition, draft.conditionKinds)
}

/** Logs a ruling. It is public only if `requester` is a player character and the effect is not GM-only. */
export function recordRuling(context: EsperContext, effect: Effect, requester?: CharacterRef): void {
  const previousEffect = context.previousState.gameData.effects[effect.id]
  const isKept =
    previousEffect?.status === 'once' &&
    effect.status === 'approved' &&
    PRICING_KEYS.every((key) => previousEffect[key] === effect[key])
  const { name, status, size, kind, power, reason } = effect
  const data = {
    effectId: effect.id,
    name,
    status,
    size,
    kind,
    power,
    reason,
    price: getEffectPrice(effect, context.draft.rulings),
    isKept,
  }
  recordEvent(
    context,
    effectRulingEvent.create(data, {
      participants: requester ? [requester] : [],
      secret: !requester?.isPc || effect.visibility === 'gm',
    }),
  )
}

export function reportAffectedAttacks(
  context: EsperContext,
  previousEffect: Effect,
  updatedEffect: Effect,
): void {
  const { rulings, gameData: priceBook } = context.previousState
  const attackRefs = listSavedAttacks(context.previousState, updatedEffect.id)
  const brokenAttackRefs = attackRefs.filter(
    ({ owner }) =>
      !getEffectRestriction(previousEffect, owner.sheet) && getEffectRestriction(updatedEffect, owner.sheet),
  )
  context.notices.push(
    ...listPriceChanges(
      attackRefs,
      { effects: priceBook.effects, rulings },
      { effects: { ...priceBook.effects, [updatedEffect.id]: updatedEffect }, rulings },
    ),
    ...createAttackNotices(
      brokenAttackRefs.map(formatSavedAttackRef),
      `cannot be used until ${updatedEffect.name} is dropped or approved`,
    ),
  )
}

/** Adds an effect that is priced for the power of `sheet`, or for any power if the sheet names none. */
export function addEffectForPower(
  context: EsperContext,
  sheet: Sheet,
  fields: Partial<Effect> & Pick<Effect, 'id' | 'name' | 'status'>,
): Effect {
  const power = sheet.power.trim() || null
  const effect: Effect = {
    ...EMPTY_EFFECT,
    ...fields,
    power,
    powerId: power && sheet.powerId,
    category: sheet.category,
    condition: validateCondition(context, fields.condition ?? null),
    ruledAt: context.timestamp,
  }
  context.draft.gameData.effects[effect.id] = effect
  context.createdIds.push(effect.id)
  return effect
}
