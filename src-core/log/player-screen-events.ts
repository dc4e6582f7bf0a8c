import { defineEventKind } from '../model/event-kind'
import { capitalizeWord } from '../util/text'
import type { SharedEventData } from './event-schemas'
import { formatHandoutText } from './handout-content'

export const handoutEvent = defineEventKind<SharedEventData['handout']>(
  'handout',
  'Handout',
  ({ title, sourceName, character, blocks, isRecap }) => {
    const handoutText = formatHandoutText(blocks)
    const subject = character?.name ?? (title ? `“${title}”` : handoutText ? 'a handout' : 'a picture')
    return {
      text: `The GM shows ${subject}.`,
      ...(sourceName && { privateDescription: { text: `The GM shows ${subject} (${sourceName}).` } }),
      details: handoutText ? [{ label: 'Text', value: handoutText, visibility: 'all' }] : [],
      handout: { title: character?.name ?? title, blocks, ...(isRecap && { isRecap }) },
    }
  },
)

export const revealEvent = defineEventKind<SharedEventData['reveal']>(
  'reveal',
  'Reveal',
  ({ character, publicName }) => ({ text: `${capitalizeWord(publicName)} is ${character.name}.` }),
)
