import { parseFormula } from '@core/dice/formula'
import { catchUserError } from '@core/util/errors'
import { normalizeForSearch } from '@core/util/text'

const MAX_NAME_WORD_COUNT = 10
const MIN_TYPO_LENGTH = 3

export interface DamageQuery {
  /** The target's name, or empty for the selection. */
  name: string
  isHealing: boolean
  /** False for `goro 7`, which may also be a search for a numbered name. */
  hasSign: boolean
  amount: number | { formula: string }
}

const isDiceFormula = (text: string): boolean =>
  /d/i.test(text) && catchUserError(() => parseFormula(text)).ok

/** Parses `7`, `-7`, `+5`, `goro -7`, `rin-5`, `bo -2d6+1`, `bo 2d6` and `goro -5hp`. */
export function parseDamageQuery(text: string): DamageQuery | null {
  const query = text.replace(/(?<=\d)\s*(?:hp|damage|dmg)$/i, '')
  // Without this, the `+1` of `bo 2d6+1` would be read as healing.
  const [, targetName, formula] = /^(\p{L}[^+-]*?)\s+(\d*d\d[\dd\s+-]*)$/iu.exec(query) ?? []
  if (targetName && formula && isDiceFormula(formula) && !parseRollQuery(query))
    return { name: targetName, isHealing: false, hasSign: false, amount: { formula } }
  const match =
    /^(.*?)\s*([+-])\s*(\d*d\d[\dd\s+-]*|\d+)$/i.exec(query) ?? /^(?:(.*\S)\s+)?()(\d+)$/.exec(query)
  const [, name = '', sign, amount] = match ?? []
  // In `2d6-1`, the text before the sign is a formula, not a name.
  if (!amount || isDiceFormula(query)) return null
  const isNumber = /^\d+$/.test(amount)
  if (!isNumber && !isDiceFormula(amount)) return null
  return {
    name,
    isHealing: sign === '+',
    hasSign: sign !== '',
    amount: isNumber ? Number(amount) : { formula: amount },
  }
}

/** Parses `stunned`, or `stunned 3` for three rounds. Returns null if `query` ends in a signed amount. */
export function parseConditionQuery(query: string): { name: string; rounds: number | null } | null {
  const [, name, rounds] = /^(\p{L}.*?)(?:\s+(\d+))?$/u.exec(query) ?? []
  if (!name || parseDamageQuery(query)?.hasSign) return null
  return { name, rounds: rounds ? Number(rounds) : null }
}

export interface RollQuery {
  formula: string
  /** The manually entered faces, or null if the app rolls. */
  dice: string | null
  label: string
}

/** Parses `2d10+3`, `roll 2d10` and `1d20+4 perception`, each with optional faces, as in `2d10+3: 7 5`. */
export function parseRollQuery(line: string): RollQuery | null {
  const [, text = '', dice = null] = /^(.*?)(?::\s*(\d[\d\s,]*))?$/s.exec(line.trim()) ?? []
  const [, formula, label = ''] =
    /^(?:\/?roll\s+)?(\d*d\d+(?:\s*[+−-]\s*(?:\d*d)?\d+)*)(?:\s+(.*))?$/is.exec(text.trim()) ?? []
  return formula ? { formula, dice, label } : null
}

const splitWords = (text: string): string[] =>
  normalizeForSearch(text)
    .split(/[\s.]+/)
    .filter(Boolean)

/** True if each word of `query` is a word of `name`. */
export function containsWholeWords(name: string, query: string): boolean {
  const nameWords = splitWords(name)
  return splitWords(query).every((word) => nameWords.includes(word))
}

/** True if `query` begins at the start of a word of `name`: `stun` matches Stunned, and `one` does not match Prone. */
export const isWordStartMatch = (name: string, query: string): boolean =>
  ` ${normalizeForSearch(name)}`.includes(` ${normalizeForSearch(query)}`)

/** True if at most one character of `word` is added, dropped, changed, or swapped with the next. */
function isWithinOneEdit(word: string, expected: string): boolean {
  const index = word.split('').findIndex((character, position) => character !== expected[position])
  if (index === -1) return expected.length - word.length <= 1
  const [actualSuffix, expectedSuffix] = [word.slice(index), expected.slice(index)]
  const transposedSuffix = actualSuffix.charAt(1) + actualSuffix.charAt(0) + actualSuffix.slice(2)
  return (
    [actualSuffix.slice(1), transposedSuffix].includes(expectedSuffix) ||
    [actualSuffix, actualSuffix.slice(1)].includes(expectedSuffix.slice(1))
  )
}

/** As `containsWholeWords`, with one typo allowed in each word of three or more letters. Numbers must be exact. */
export function containsWordsWithTypos(name: string, query: string): boolean {
  const nameWords = splitWords(name)
  return splitWords(query).every((word) =>
    word.length < MIN_TYPO_LENGTH || /\d/.test(word)
      ? nameWords.includes(word)
      : nameWords.some((nameWord) => isWithinOneEdit(word, nameWord)),
  )
}

/** Splits `goro stunned 3` after the longest run of leading words that is part of a candidate's name. */
export function splitNamePrefix<Candidate extends { name: string }>(
  query: string,
  candidates: Candidate[],
): { matches: Candidate[]; remainder: string } | null {
  const words = query.split(/\s+/)
  for (let count = Math.min(words.length - 1, MAX_NAME_WORD_COUNT); count > 0; count--) {
    const [prefix, remainder] = [words.slice(0, count).join(' '), words.slice(count).join(' ')]
    if (!/^\p{L}/u.test(remainder)) continue
    const matches = candidates.filter(({ name }) => containsWholeWords(name, prefix))
    if (matches.length > 0) return { matches, remainder }
  }
  return null
}
