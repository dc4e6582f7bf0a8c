import type { Character } from '../model/character'
import { normalizeForSearch } from '../util/text'
import { formatExtra, type ImportRow } from './import-row'

/** The values by which a row is compared with characters of the same name. */
interface MatchFeatures {
  faction: string
  tokens: Set<string>
}

const FACTION_WEIGHT = 4
/** Pairing is quadratic, so a larger group with one name is paired in batches, in order. */
const ROWS_PER_BATCH = 500

function extractFeatures(profile: Partial<Character>, sheet: object, extraLines: string[]): MatchFeatures {
  const { faction = '', notes = '', secretNotes = '', role, template, tags = [] } = profile
  const fields = Object.entries({ ...sheet, role, template }).filter(([, value]) => value !== undefined)
  const fieldTokens = fields.flatMap(([key, value]) =>
    [value].flat().map((item: unknown) => `${key}=${JSON.stringify(item, Object.keys(item ?? {}).sort())}`),
  )
  const lines = [notes, secretNotes, ...extraLines].flatMap((text) => text.split('\n'))
  return {
    faction: normalizeForSearch(faction),
    tokens: new Set([...fieldTokens, ...tags, ...lines.filter(Boolean)]),
  }
}

/** Pairs the most similar row and character first, and equally similar ones in order. */
function matchBatch(rows: ImportRow[], characters: Character[], matches: Map<ImportRow, Character>): void {
  const candidates = characters.map((character) => ({
    character,
    ...extractFeatures(character, character.sheet as object, []),
  }))
  // With unequal counts some characters of that name are new or absent, so another faction means another character.
  const requiresSameFaction = rows.length !== characters.length
  const pairs = rows.flatMap((row) => {
    const { faction, tokens } = extractFeatures(row.profile, row.sheet, row.extras.map(formatExtra))
    return candidates.flatMap((candidate) => {
      const isSameFaction = faction !== '' && faction === candidate.faction
      if (requiresSameFaction && faction && candidate.faction && !isSameFaction) return []
      let score = isSameFaction ? FACTION_WEIGHT : 0
      for (const token of tokens) if (candidate.tokens.has(token)) score++
      return { row, character: candidate.character, score }
    })
  })
  const unmatched = new Set(characters)
  for (const { row, character } of pairs.sort((first, second) => second.score - first.score))
    if (!matches.has(row) && unmatched.delete(character)) matches.set(row, character)
}

/** Finds the character that each row describes: by id, then by name, then by similarity among those of that name. */
export function matchRows(
  rows: readonly ImportRow[],
  roster: Record<string, Character>,
): Map<ImportRow, Character> {
  const matches = new Map<ImportRow, Character>()
  const unmatched = new Set(Object.values(roster))
  for (const row of rows) {
    const character = row.state && roster[row.state.id]
    if (character && unmatched.delete(character)) matches.set(row, character)
  }
  if (unmatched.size === 0) return matches
  const charactersByName = Map.groupBy(unmatched, ({ name }) => normalizeForSearch(name))
  const unmatchedRows = rows.filter((row) => !matches.has(row))
  for (const [name, group] of Map.groupBy(unmatchedRows, ({ profile }) => normalizeForSearch(profile.name))) {
    const characters = charactersByName.get(name) ?? []
    if (group.length === 1 && characters.length === 1)
      matches.set(group[0] as ImportRow, characters[0] as Character)
    else if (group.length * characters.length <= ROWS_PER_BATCH ** 2 && characters.length > 0)
      matchBatch(group, characters, matches)
    else
      for (let start = 0; start < characters.length; start += ROWS_PER_BATCH)
        matchBatch(
          group.slice(start, start + ROWS_PER_BATCH),
          characters.slice(start, start + ROWS_PER_BATCH),
          matches,
        )
  }
  return matches
}
