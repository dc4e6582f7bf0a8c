import type { Character, Id } from '@core/model/character'
import { compareByName, compareText } from '@core/queries/characters'
import { compactString, normalizeForSearch, tokenizeQuery } from '@core/util/text'
import { campaignState } from './campaign.svelte'
import { defineCampaignStore } from './campaign-scope.svelte'

export const KIND_LABELS = {
  all: 'Everyone',
  pc: 'Player characters',
  npc: 'Named NPCs',
  template: 'Templates',
}

export const SORT_LABELS = { name: 'By name', faction: 'By faction', summary: 'By strength' }

interface SearchText {
  character: Character
  /** The name, and then the other searched fields. */
  fullText: string
  nameLength: number
}

// Cached by record identity: a changed character is a new record.
const searchTextCache = new WeakMap<Character, SearchText>()

export const getSearchText = (character: Character): SearchText =>
  searchTextCache.getOrInsertComputed(character, ({ name, faction, tags, sheet, notes, secretNotes }) => ({
    character,
    nameLength: normalizeForSearch(name).length,
    fullText: compactString(
      normalizeForSearch(
        [name, faction, ...tags, campaignState.game.formatSummary(sheet), notes, secretNotes].join('\n'),
      ),
    ),
  }))

/** Returns the length of the shortest prefix of `text` that contains all `tokens`, or -1 if `text` lacks one. */
function findMatchEnd(text: string, tokens: readonly string[]): number {
  let matchEnd = 0
  for (const token of tokens) {
    const index = text.indexOf(token)
    if (index < 0) return -1
    matchEnd = Math.max(matchEnd, index + token.length)
  }
  return matchEnd
}

const getCharacterKind = ({ template, role }: Character): keyof typeof KIND_LABELS =>
  template ? 'template' : role

/** The roster list's filters, sort order and resulting matches. */
class RosterFilter {
  query = $state('')
  kind: keyof typeof KIND_LABELS = $state('all')
  /** A faction, or a tag after `#`. */
  label: string | null = $state(null)
  sort: keyof typeof SORT_LABELS = $state('name')

  #lastOrder: Id[] = []

  #byName = $derived.by(() => {
    const { characters } = campaignState
    // Starting from the previous order takes about one comparison per name instead of a dozen.
    const knownIds = new Set(this.#lastOrder)
    const sortedCharacters = this.#lastOrder
      .concat(Object.keys(characters).filter((id) => !knownIds.has(id)))
      .map((id) => characters[id])
      .filter((character) => character !== undefined)
      .sort(compareByName)
    this.#lastOrder = sortedCharacters.map(({ id }) => id)
    return sortedCharacters
  })

  #sorted = $derived.by(() => {
    if (this.sort === 'name') return this.#byName
    const groups = Map.groupBy(this.#byName, ({ faction, sheet }) =>
      this.sort === 'faction' ? faction : campaignState.game.formatSummary(sheet),
    )
    const keys = [...groups.keys()].sort(
      (first, second) => Number(!first) - Number(!second) || compareText(first, second),
    )
    return (this.sort === 'summary' ? keys.reverse() : keys).flatMap((key) => groups.get(key) ?? [])
  })

  #filtered = $derived.by(() => {
    const { kind, label } = this
    if (kind === 'all' && label === null) return this.#sorted
    const matchesLabel = ({ faction, tags }: Character): boolean =>
      label === null || faction === label || tags.some((tag) => `#${tag}` === label)
    return this.#sorted.filter(
      (character) => (kind === 'all' || getCharacterKind(character) === kind) && matchesLabel(character),
    )
  })

  #searchTexts = $derived(this.#filtered.map(getSearchText))

  /** The filtered characters that match `query`, name matches first. */
  matches: Character[] = $derived.by(() => {
    const tokens = tokenizeQuery(this.query)
    if (tokens.length === 0) return this.#filtered
    const [nameMatches, otherMatches]: [Character[], Character[]] = [[], []]
    for (const { character, fullText, nameLength } of this.#searchTexts) {
      const matchEnd = findMatchEnd(fullText, tokens)
      if (matchEnd >= 0) (matchEnd <= nameLength ? nameMatches : otherMatches).push(character)
    }
    return nameMatches.concat(otherMatches)
  })

  listLabels(): string[] {
    const characters = Object.values(campaignState.characters)
    const factions = [...new Set(characters.map(({ faction }) => faction))].filter(Boolean).sort(compareText)
    const tags = [...new Set(characters.flatMap(({ tags }) => tags))].sort(compareText)
    return [...factions, ...tags.map((tag) => `#${tag}`).filter((tag) => !factions.includes(tag))]
  }

  clear(): void {
    Object.assign(this, { query: '', kind: 'all', label: null })
  }
}

export const rosterFilter = defineCampaignStore(() => new RosterFilter())
