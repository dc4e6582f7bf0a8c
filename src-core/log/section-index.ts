import type { LogEvent } from '../model/event'
import type { LogContext } from '../model/event-kind'
import type { GameDefinition } from '../model/game-definition'
import { normalizeForSearch, tokenizeQuery } from '../util/text'
import { listSearchLines, type LogQuery } from './query'

/** Summarizes a log section, so that a search can skip it. It depends only on the events and on their overrides. */
export interface SectionIndex {
  /** The distinct tokens of the events' text as one string, which is far smaller than the text. */
  tokens: string
  kinds: string[]
  maxRound: number
  /** The events whose text depends on the campaign, as an encounter's name does. A search tests each of them. */
  dependentEvents: LogEvent[]
}

export function buildSectionIndex(
  game: GameDefinition,
  events: Iterable<LogEvent>,
  eventOverrides: LogContext['eventOverrides'],
): SectionIndex {
  let isDependent = false
  // Detects the dependent events, so that a new kind of event cannot leave a stale index.
  const campaign = new Proxy({} as LogContext, {
    get(_target, key) {
      isDependent ||= key !== 'eventOverrides'
      return key === 'eventOverrides' ? eventOverrides : {}
    },
  })
  const [lines, kinds] = [new Set<string>(), new Set<string>()]
  const dependentEvents: LogEvent[] = []
  let maxRound = 0
  for (const event of events) {
    isDependent = false
    for (const line of listSearchLines(game, event, campaign)) lines.add(line)
    for (const { name } of event.participants) lines.add(name)
    kinds.add(event.kind)
    maxRound = Math.max(maxRound, event.round)
    if (isDependent) dependentEvents.push(event)
  }
  const tokens = new Set([...lines].join(' ').split(/\s+/))
  return { tokens: normalizeForSearch([...tokens].join(' ')), kinds: [...kinds], maxRound, dependentEvents }
}

/** False only if no event of the section can match `query`. `isMatch` is the query's `createEventFilter`. */
export const mayMatch = (
  { text, characterName, kinds, round }: LogQuery,
  index: SectionIndex,
  isMatch: (event: LogEvent) => boolean,
): boolean =>
  (round ?? 0) <= index.maxRound &&
  (kinds?.some((kind) => index.kinds.includes(kind)) ?? true) &&
  (tokenizeQuery(`${text} ${characterName}`).every((token) => index.tokens.includes(token)) ||
    index.dependentEvents.some(isMatch))
