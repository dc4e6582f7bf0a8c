import { sumBreakdown } from '../dice/breakdown'
import type { LogEvent } from '../model/event'
import type { LogContext } from '../model/event-kind'
import { capitalizeWord, isolateRightToLeft } from '../util/text'
import type { SharedEventData } from './event-schemas'
import { isPublic, type LogEntry } from './projection'

/** `arrivals`, `turnOrder` and `sheet` fold into one line. A `turn` is one paragraph, and `single` one entry. */
export type PassageKind = 'arrivals' | 'turnOrder' | 'sheet' | 'turn' | 'single'

export interface Passage<Item> {
  kind: PassageKind
  items: [Item, ...Item[]]
}

/** The facts about an entry that decide its passage. */
export interface FoldingKey {
  kind: PassageKind
  /** Entries fold only if their scopes are equal. */
  scope: string
  /** The actor comes first. */
  participantIds: string[]
  /** True if the entry continues a turn that involved its actor. */
  isConsequence: boolean
  /** True if the entry decides a contest, which joins the passages of its two sides. */
  isContestResult: boolean
  /** False outside a round, where an entry that folds with no other is not a turn. */
  isInRound: boolean
  /** Orders a `turnOrder` passage, highest first. */
  rank: number
}

const CONSEQUENCE_KINDS = new Set(['harm', 'condition', 'collapse', 'blow', 'aftermath'])
const STANDALONE_KINDS = new Set([
  'narration',
  'note',
  'handout',
  'reveal',
  'correction',
  'adjustment',
  'groupCheck',
  'award',
])

function getPassageKind({ kind, data, participants }: LogEvent, isStarredOrRewritten: boolean): PassageKind {
  const status = kind === 'move' && (data as Partial<SharedEventData['move']> | null)?.status
  if (participants.length === 0 || STANDALONE_KINDS.has(kind)) return 'single'
  if (kind === 'sheet') return isStarredOrRewritten ? 'single' : 'sheet'
  if (kind === 'initiative') return isStarredOrRewritten ? 'single' : 'turnOrder'
  if (status === 'joins') return isStarredOrRewritten ? 'single' : 'arrivals'
  return 'turn'
}

/** `entry` is the projection of `event`, if that may differ from it in kind and visibility. */
export function getFoldingKey(
  { eventOverrides }: Pick<LogContext, 'eventOverrides'>,
  event: LogEvent,
  entry?: LogEntry,
): FoldingKey {
  const eventOverride = eventOverrides[event.id]
  // Folding a substitute text would reveal the participants of the original.
  const isSubstitute = entry !== undefined && entry.kind !== event.kind
  const isStarredOrRewritten =
    eventOverride?.publicText !== undefined || (!entry && !!eventOverride?.isStarred)
  const kind = isSubstitute ? 'single' : getPassageKind(event, isStarredOrRewritten)
  const breakdown = kind === 'turnOrder' && (event.data as SharedEventData['initiative'] | null)?.breakdown
  return {
    kind,
    scope: `${event.encounterId} ${event.round} ${entry?.isPublic ?? isPublic(event, eventOverride)}`,
    participantIds: isSubstitute ? [] : event.participants.map(({ id }) => id),
    isConsequence: !isSubstitute && CONSEQUENCE_KINDS.has(event.kind),
    isContestResult: !isSubstitute && event.kind === 'contest',
    isInRound: event.round > 0,
    rank: Array.isArray(breakdown) ? sumBreakdown(breakdown) : 0,
  }
}

interface OpenPassage<Item> extends Passage<Item> {
  firstKey: FoldingKey
  participantIds: Set<string>
}

const isSetupKind = (kind: PassageKind): boolean => kind === 'arrivals' || kind === 'turnOrder'

function canContinue({ firstKey, participantIds }: OpenPassage<unknown>, key: FoldingKey): boolean {
  if (key.kind === 'single' || key.kind !== firstKey.kind || key.scope !== firstKey.scope) return false
  const [actorId = ''] = key.participantIds
  return (
    isSetupKind(key.kind) ||
    actorId === firstKey.participantIds[0] ||
    (key.isConsequence && participantIds.has(actorId))
  )
}

/** Merges the last two of `passages` if they are the two sides of the contest that `key` decides. */
function mergeContestSides<Item>(
  passages: OpenPassage<Item>[],
  key: FoldingKey,
): OpenPassage<Item> | undefined {
  const [firstSide, secondSide] = passages.slice(-2)
  const opponentKey = { ...key, participantIds: key.participantIds.slice(1) }
  if (!firstSide || !secondSide || !canContinue(firstSide, key) || !canContinue(secondSide, opponentKey))
    return undefined
  passages.pop()
  firstSide.items.push(...secondSide.items)
  return firstSide
}

/** Groups `items`, which are in log order, into passages. Every item is in exactly one passage. */
export function foldIntoPassages<Item>(
  items: readonly Item[],
  getKey: (item: Item) => FoldingKey,
): Passage<Item>[] {
  const passages: OpenPassage<Item>[] = []
  // Joins and initiative rolls alternate, so all passages of one uninterrupted run of them stay open.
  let openPassages: OpenPassage<Item>[] = []
  for (const item of items) {
    const key = getKey(item)
    const contestPassage = key.isContestResult && mergeContestSides(passages, key)
    if (contestPassage) openPassages = [contestPassage]
    const passage = openPassages.find((candidate) => canContinue(candidate, key))
    if (passage) {
      passage.items.push(item)
      for (const id of key.participantIds) passage.participantIds.add(id)
      continue
    }
    const newPassage: OpenPassage<Item> = {
      kind: key.kind,
      items: [item],
      firstKey: key,
      participantIds: new Set(key.participantIds),
    }
    passages.push(newPassage)
    openPassages = [
      ...openPassages.filter(({ kind }) => isSetupKind(kind) && isSetupKind(key.kind)),
      newPassage,
    ]
  }
  return passages.map(({ kind, items: passageItems, firstKey }) => ({
    kind: kind === 'turn' && !firstKey.isInRound && passageItems.length === 1 ? 'single' : kind,
    items:
      kind === 'turnOrder'
        ? passageItems.sort((first, second) => getKey(second).rank - getKey(first).rank)
        : passageItems,
  }))
}

export const isFolded = ({ kind, items }: Passage<unknown>): boolean =>
  items.length > 1 && kind !== 'turn' && kind !== 'single'

/** Unlike `formatList`, never abbreviates. */
export const formatUnabbreviatedList = (items: readonly string[]): string =>
  [items.slice(0, -1).join(', '), items.at(-1)].filter(Boolean).join(' and ')

/** Formats the one line of a passage for which `isFolded` is true. */
export function formatFoldedLine(kind: PassageKind, entries: readonly LogEntry[]): string {
  const names = entries.map(({ actorName }) => isolateRightToLeft(actorName ?? ''))
  if (kind === 'arrivals') return `${capitalizeWord(formatUnabbreviatedList(names))} are here.`
  return kind === 'turnOrder' ? `Initiative: ${names.join(', ')}.` : (entries.at(-1)?.text ?? '')
}
