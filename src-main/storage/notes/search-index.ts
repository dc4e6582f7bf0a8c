import { posix } from 'node:path'
import type { NoteSearchResult, TextMatch } from '@core/ipc/notes'
import { splitFrontMatter } from '@core/notes/front-matter'
import { createSnippet } from '@core/notes/snippet'
import { findWordLengthByPrefix, foldCaseAndDiacritics, serializeWordList, TOKEN_PATTERN } from './word-list'

/** A shorter prefix would match almost every note, so it matches titles only. */
const MIN_PREFIX_LENGTH = 3
const TITLE_BOOST = 10
/** The score of a term that is a whole word of the text. */
const MAX_WORD_SCORE = 2

export const createTextMatch = (text: string, offset: number, length: number): TextMatch => ({
  ...createSnippet(text, offset, length),
  offset,
  length,
})

/** Returns a function that locates `tokens` as a phrase, or else the first word that starts with one of them. */
function createLocator(tokens: readonly string[]): (text: string) => TextMatch {
  // Tokens contain no regular expression syntax.
  const patterns = [tokens.join(String.raw`[^\p{L}\p{N}]{0,3}`), tokens.join('|')].map(
    (source) => new RegExp(`(?<![a-z0-9\u00c0-\u052f])(?:${source})`, 'iu'),
  )
  const terms = tokens.map(foldCaseAndDiacritics)
  return (text) => {
    for (const pattern of patterns) {
      const match = pattern.exec(text)
      if (match) return createTextMatch(text, match.index, match[0].length)
    }
    for (const { 0: token, index } of text.matchAll(TOKEN_PATTERN)) {
      const foldedToken = foldCaseAndDiacritics(token)
      if (terms.some((term) => foldedToken.startsWith(term)))
        return createTextMatch(text, index, token.length)
    }
    // Only the title matches, so the snippet is the first line of the body.
    const { body } = splitFrontMatter(text)
    return createTextMatch(text, text.length - body.trimStart().length, 0)
  }
}

export interface SearchEntry {
  text: string
  titleWords: string
  textWords: string
}

export const createSearchEntry = async (
  path: string,
  aliases: readonly string[],
  text: string,
): Promise<SearchEntry> => ({
  text,
  titleWords: await serializeWordList([posix.parse(path).name, ...aliases].join(' ')),
  textWords: await serializeWordList(text),
})

/**
 * Returns 0 unless each of `terms` matches, or if the score would be below `minScore`. A whole word scores more than a
 * prefix, and so does a short title.
 */
function scoreEntry(
  { titleWords, textWords }: SearchEntry,
  terms: readonly string[],
  minScore: number,
): number {
  // The title is much shorter than the text, so it rules most notes out sooner.
  if (
    minScore > terms.length * MAX_WORD_SCORE &&
    terms.every((term) => findWordLengthByPrefix(titleWords, term) === 0)
  )
    return 0
  let score = 0
  for (const term of terms) {
    const titleWordLength = findWordLengthByPrefix(titleWords, term)
    const wordLength = titleWordLength || findWordLengthByPrefix(textWords, term)
    const isShortPrefix = wordLength > term.length && term.length < MIN_PREFIX_LENGTH
    if (wordLength === 0 || (isShortPrefix && titleWordLength === 0)) return 0
    const wordScore = 1 + term.length / wordLength
    score += titleWordLength > 0 ? wordScore * TITLE_BOOST + term.length / titleWords.length : wordScore
  }
  return score < minScore ? 0 : score
}

interface ScoredNote {
  path: string
  text: string
  score: number
}

const compareByRank = (left: ScoredNote, right: ScoredNote): number =>
  right.score - left.score || left.text.length - right.text.length

/** Full-text search of notes. Every word of a query must match, and a match in a title or alias ranks first. */
export class SearchIndex {
  readonly entriesByPath = new Map<string, SearchEntry>()

  #listBestNotes(terms: readonly string[], limit: number): ScoredNote[] {
    const bestNotes: ScoredNote[] = []
    for (const [path, entry] of this.entriesByPath) {
      const minScore = bestNotes[limit - 1]?.score ?? 0
      const score = scoreEntry(entry, terms, minScore)
      if (score === 0) continue
      const note = { path, score, text: entry.text }
      bestNotes.splice(bestNotes.findLastIndex((other) => compareByRank(other, note) <= 0) + 1, 0, note)
      if (bestNotes.length > limit) bestNotes.pop()
    }
    return bestNotes
  }

  search(query: string, limit: number): NoteSearchResult[] {
    const tokens = query.match(TOKEN_PATTERN) ?? []
    const terms = [...new Set(foldCaseAndDiacritics(query).match(TOKEN_PATTERN))]
    if (terms.length === 0) return []
    const locateMatch = createLocator(tokens)
    return this.#listBestNotes(terms, limit).map(({ path, text }) => ({ path, ...locateMatch(text) }))
  }
}
