import { defineEventKind, type EventContext, type EventDescription } from '../../../model/event-kind'
import { formatCount } from '../../../util/text'
import type { PriceBook } from '../price-book/schema'
import type { EsperEventData } from './schemas'

/** Whether an effect is GM-only now. Undefined if it is deleted, or the event predates effect ids. */
export function isEffectGmOnly(
  { campaign }: EventContext,
  effectId: string | undefined,
): boolean | undefined {
  const effect = effectId === undefined ? undefined : (campaign.gameData as PriceBook).effects[effectId]
  return effect && effect.visibility === 'gm'
}

function describeRuling({
  name,
  status,
  size,
  kind,
  power,
  reason,
  price,
  isKept,
}: EsperEventData['effect']): EventDescription {
  if (isKept) return { text: `${name} is kept in the price book${power ? ` for ${power}` : ''}.` }
  const scopeText = `${power ? ` for ${power}` : ''}${status === 'once' ? ', this once' : ''}`
  const rulingText =
    status === 'rejected' ? 'is rejected' : `is a ${size} ${kind} at ${formatCount(price, 'point')}`
  return {
    text: `Ruling: ${name} ${rulingText}${scopeText}.`,
    details: reason ? [{ label: 'Reason', value: reason }] : [],
    isRuling: true,
    recapCounts: { Rulings: 1 },
  }
}

export const effectRulingEvent = defineEventKind<EsperEventData['effect']>(
  'effect',
  'Ruling',
  (data, context) => {
    const description = describeRuling(data)
    return isEffectGmOnly(context, data.effectId)
      ? { ...description, text: 'The GM rules on an effect.', privateDescription: { text: description.text } }
      : description
  },
)
