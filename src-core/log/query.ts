import type { Id } from '../model/character'
import type { LogEvent } from '../model/event'
import type { LogContext } from '../model/event-kind'
import type { GameDefinition } from '../model/game-definition'
import { normalizeForSearch, tokenizeQuery } from '../util/text'
import { listEntryLines, projectEvent } from './projection'

export interface LogQuery {
  /** Encounter ids, where null stands for play outside encounters. Null in place of the list is the whole campaign. */
  sectionIds: (Id | null)[] | null
  /** The id of the one night group to include. Undefined includes all. */
  nightGroupId?: string
  text: string
  characterName: string
  round: number | null
  /** The accepted values of `LogEvent.kind`, or null for all. */
  kinds: string[] | null
}

export const MATCH_ALL_QUERY: LogQuery = {
  sectionIds: null,
  text: '',
  characterName: '',
  round: null,
  kinds: null,
}

export const hasEntryFilter = ({ text, characterName, round, kinds }: LogQuery): boolean =>
  (text + characterName).trim() !== '' || round !== null || kinds !== null

/** The text of `event` that a search matches. */
export function listSearchLines(game: GameDefinition, event: LogEvent, campaign: LogContext): string[] {
  const entry = projectEvent(game, 'gm', event, campaign)
  return [entry.text, ...listEntryLines(entry)]
}

/** Creates a predicate over events' GM text. It ignores `sectionIds` and `nightGroupId`, which the caller applies. */
export function createEventFilter(
  game: GameDefinition,
  query: LogQuery,
  campaign: LogContext,
): (event: LogEvent) => boolean {
  const tokens = tokenizeQuery(query.text)
  const characterName = normalizeForSearch(query.characterName)
  return (event) => {
    if (query.round !== null && event.round !== query.round) return false
    if (query.kinds !== null && !query.kinds.includes(event.kind)) return false
    if (
      characterName &&
      !event.participants.some(({ name }) => normalizeForSearch(name).includes(characterName))
    )
      return false
    if (tokens.length === 0) return true
    const searchText = normalizeForSearch(listSearchLines(game, event, campaign).join('\n'))
    return tokens.every((token) => searchText.includes(token))
  }
}
