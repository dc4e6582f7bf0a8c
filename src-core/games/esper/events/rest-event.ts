import { defineEventKind } from '../../../model/event-kind'
import { formatCount } from '../../../util/text'
import type { EsperEventData } from './schemas'

/** The HP healed is in the event's changes, so that it follows the correction of an earlier wound. */
export const restEvent = defineEventKind<EsperEventData['rest']>(
  'rest',
  'Rest',
  ({ character, dayCount }) => ({
    text: `${character.name} rests for ${formatCount(dayCount, 'day')}.`,
  }),
)
