import { formatBreakdown, sumBreakdown } from '../dice/breakdown'
import {
  type AnyEventKind,
  defineEventKind,
  type EventContext,
  type EventDescription,
} from '../model/event-kind'
import { capitalizeWord, formatCount, formatFieldName, formatList, formatNumber } from '../util/text'
import { clockEvents, reminderEvent } from './clock-events'
import type { SharedEventData } from './event-schemas'
import { groupCheckEvent } from './group-check-event'
import { nightEventKinds } from './night-events'
import { handoutEvent, revealEvent } from './player-screen-events'
import { getEncounterName, getPublicTitle } from './sections'

/** Players read the encounter's public title, and only the GM its name. */
const describeEncounter = (
  { game, campaign, encounterId }: EventContext,
  predicate: string,
  storyExportText?: string,
): EventDescription => ({
  // A default title counts the earlier encounters. The GM's text has no title, so a search never evaluates this.
  get text() {
    return `${getPublicTitle(game, campaign, encounterId)} ${predicate}.`
  },
  storyExportText,
  privateDescription: {
    text: `${getEncounterName(game, campaign, encounterId)} ${predicate}.`,
    storyExportText,
  },
})

export const encounterStartEvent = defineEventKind<SharedEventData['start']>(
  'start',
  'Encounter',
  (_, context) => describeEncounter(context, 'begins'),
)

export const encounterEndEvent = defineEventKind<SharedEventData['end']>(
  'end',
  'Encounter',
  ({ roundCount, lostResources = [] }, context) =>
    describeEncounter(
      context,
      `ends${roundCount ? ` after ${formatCount(roundCount, 'round')}` : ''}${lostResources.length > 0 ? `, and all ${formatList(lostResources)} are lost` : ''}`,
      roundCount ? `It is over after ${formatCount(roundCount, 'round')}.` : 'The scene ends.',
    ),
)

export const roundStartEvent = defineEventKind<SharedEventData['round']>('round', 'Round', ({ round }) => ({
  text: `Round ${round}`,
}))

export type CombatantStatusChange = SharedEventData['move']['status']

const STATUS_PHRASES: Record<CombatantStatusChange, string> = {
  joins: 'joins',
  leaves: 'leaves',
  waits: 'waits in reserve',
  arrives: 'arrives',
  hides: 'drops out of sight',
  appears: 'comes into sight',
  delays: 'delays',
  skips: 'loses the turn',
}

export const combatantStatusEvent = defineEventKind<SharedEventData['move']>(
  'move',
  'Comings and goings',
  ({ character, status }) => ({
    text: `${character.name} ${STATUS_PHRASES[status]}.`,
  }),
)

export const initiativeEvent = defineEventKind<SharedEventData['initiative']>(
  'initiative',
  'Initiative',
  ({ character, roll, breakdown }) => ({
    text: `${character.name} takes a place in the turn order.`,
    privateDescription: {
      text: `${character.name} has initiative ${sumBreakdown(breakdown)}.`,
      visibility: character,
    },
    rolls: roll ? [{ label: 'Initiative', roller: character, roll, visibility: character }] : [],
    details: [
      {
        label: 'Initiative',
        value: `${sumBreakdown(breakdown)} = ${formatBreakdown(breakdown)}`,
        visibility: character,
      },
    ],
  }),
)

export const damageEvent = defineEventKind<SharedEventData['harm']>(
  'harm',
  'Damage and healing',
  ({ character, amount, conditionName }) => ({
    text:
      amount < 0
        ? `${character.name} is healed by ${-amount}.`
        : `${character.name} takes ${amount} damage${conditionName ? ` (${conditionName})` : ''}.`,
  }),
)

export const overrideEvent = defineEventKind<SharedEventData['adjustment']>(
  'adjustment',
  'Override',
  ({ character }) => ({
    text: `The GM overrides ${character.name}’s state.`,
  }),
)

export const conditionEvent = defineEventKind<SharedEventData['condition']>(
  'condition',
  'Condition',
  ({ character, name, gained }) => ({
    text: gained ? `${character.name} is ${name}.` : `${character.name} is no longer ${name}.`,
    describesChanges: true,
  }),
)

const isPrimitive = (value: unknown): boolean => typeof value !== 'object' || value === null

export const sheetEditEvent = defineEventKind<SharedEventData['sheet']>(
  'sheet',
  'Sheet edit',
  ({ character, edits }) => ({
    text: `The GM edits ${character.name}’s sheet.`,
    details: edits.map(({ field, previous, current }) => ({
      label: capitalizeWord(formatFieldName(field)),
      value:
        isPrimitive(previous) && isPrimitive(current)
          ? `${previous ?? 'none'} → ${current ?? 'none'}`
          : 'changed',
      visibility: character,
    })),
  }),
)

export const rulingEvent = defineEventKind<SharedEventData['ruling']>(
  'ruling',
  'Ruling',
  ({ label, previous, current }) => ({
    text: `Table ruling: ${label} is now ${current} (was ${previous}).`,
    isRuling: true,
    recapCounts: { Rulings: 1 },
  }),
)

export const noteEvent = defineEventKind<SharedEventData['note']>('note', 'GM note', ({ text }) => ({ text }))

export const narrationEvent = defineEventKind<SharedEventData['narration']>(
  'narration',
  'Narration',
  ({ text }) => ({
    text,
  }),
)

export const freeRollEvent = defineEventKind<SharedEventData['roll']>(
  'roll',
  'Free roll',
  ({ formula, label, result }) => ({
    text: `The GM rolls ${formula}: ${formatNumber(result.total)}.`,
    ...(label && {
      privateDescription: { text: `The GM rolls ${formula} (${label}): ${formatNumber(result.total)}.` },
    }),
    rolls: result.rolls.map((roll) => ({
      label: `${roll.count}d${roll.sides}`,
      roller: null,
      roll,
      visibility: 'all',
    })),
  }),
)

export const tableRollEvent = defineEventKind<SharedEventData['table']>(
  'table',
  'Table roll',
  ({ rolls }) => ({
    text: rolls.map(({ title, roll, text }) => `${title} (${formatNumber(roll.total)}): ${text}`).join(' → '),
    rolls: rolls.flatMap(({ title, roll: { rolls: dice } }) =>
      dice.map((roll) => ({ label: title, roller: null, roll, visibility: 'all' as const })),
    ),
  }),
)

export const correctionEvent = defineEventKind<SharedEventData['correction']>(
  'correction',
  'Correction',
  ({ round, subject, wounds = [] }) => {
    const amounts = wounds.map(
      ({ character, delta }) =>
        `${Math.abs(delta)} ${delta > 0 ? 'more' : 'less'} damage for ${character.name}`,
    )
    const formatSentence = (entryLabel: string): string =>
      `The GM corrects ${entryLabel}${round ? ` from round ${round}` : ''}${amounts.length > 0 ? `: ${formatList(amounts)}` : ''}.`
    return {
      text: formatSentence('an earlier entry'),
      privateDescription: subject && {
        text: formatSentence(`an earlier entry (${subject.character.name}: ${subject.kind.toLowerCase()})`),
      },
    }
  },
)

export const sharedEventKinds: AnyEventKind[] = [
  encounterStartEvent,
  encounterEndEvent,
  ...nightEventKinds,
  roundStartEvent,
  combatantStatusEvent,
  initiativeEvent,
  damageEvent,
  overrideEvent,
  conditionEvent,
  sheetEditEvent,
  rulingEvent,
  clockEvents.clock,
  reminderEvent,
  noteEvent,
  narrationEvent,
  handoutEvent,
  revealEvent,
  groupCheckEvent,
  freeRollEvent,
  tableRollEvent,
  correctionEvent,
]
