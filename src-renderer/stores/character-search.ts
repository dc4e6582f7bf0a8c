import type { Character } from '@core/model/character'
import { normalizeForSearch } from '@core/util/text'
import fuzzysort, { type SnapshotKey } from 'fuzzysort'
import { MIN_MATCH_SCORE } from '../lib/fuzzy-search'
import { campaignState } from './campaign.svelte'
import { defineCampaignStore } from './campaign-scope.svelte'

interface NameIndex {
  characters: Character[]
  snapshot: SnapshotKey<Character>
  /** The palette searches for the same text more than once on each keystroke. */
  lastSearch?: { query: string; limit: number; matches: Character[] }
}

const cache = defineCampaignStore<{ index?: NameIndex; indexedRoster?: object }>(() => ({}))

/** Damage often replaces a character record, so the index is rebuilt only if an id or a name changed. */
function getNameIndex(): NameIndex {
  const { roster } = campaignState
  const { index } = cache
  if (index && cache.indexedRoster === roster) return index
  cache.indexedRoster = roster
  const characters = Object.values(roster.characters)
  const hasSameName = ({ id, name }: Character, characterIndex: number): boolean =>
    id === characters[characterIndex]?.id && name === characters[characterIndex].name
  if (index?.characters.length === characters.length && index.characters.every(hasSameName)) return index
  const snapshot = fuzzysort.snapshot(characters, { key: ({ name }) => normalizeForSearch(name) })
  return (cache.index = { characters, snapshot })
}

/** Matches requested beyond `limit`, because `isAccepted` filters them after the search. */
const OVERFETCH_COUNT = 30

function listMatches(query: string, limit: number): Character[] {
  const index = getNameIndex()
  if (query === '') return index.characters
  if (index.lastSearch?.query !== query || index.lastSearch.limit < limit) {
    const results = fuzzysort.go(query, index.snapshot, { limit, threshold: MIN_MATCH_SCORE })
    index.lastSearch = { query, limit, matches: results.map(({ obj }) => obj) }
  }
  return index.lastSearch.matches
}

/** Returns up to `limit` roster characters that satisfy `isAccepted`, best name match first. */
export function searchCharacters(
  query: string,
  limit: number,
  isAccepted: (character: Character) => boolean = () => true,
): Character[] {
  const matches = listMatches(normalizeForSearch(query), limit + OVERFETCH_COUNT)
  return matches
    .values()
    .flatMap(({ id }) => [campaignState.characters[id] ?? []].flat())
    .filter(isAccepted)
    .take(limit)
    .toArray()
}
