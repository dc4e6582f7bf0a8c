import { cloneJson } from './clone'

export const formatCount = (count: number, singular: string, pluralForm = `${singular}s`): string =>
  `${count} ${count === 1 ? singular : pluralForm}`

/** A number with a true minus sign. */
export const formatNumber = (value: number): string => (value < 0 ? `−${-value}` : `${value}`)

export const formatSigned = (value: number): string => (value < 0 ? formatNumber(value) : `+${value}`)

export const capitalizeWord = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1)

export function formatList(names: readonly string[]): string {
  if (names.length > 6) return `${names.slice(0, 5).join(', ')} and ${names.length - 5} more`
  return names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`
}

const KEYBOARD_EQUIVALENTS = new Map(
  Object.entries({ "'": '‘’‚ʼ′', '"': '“”„«»', '-': '‐‒–—−', x: '×', '/': '⁄' }).flatMap(([key, marks]) =>
    [...marks].map((mark) => [mark, key]),
  ),
)
const TYPOGRAPHIC_MARK_PATTERN = new RegExp(`[${[...KEYBOARD_EQUIVALENTS.keys()].join('')}]`, 'g')

/** Text as search and name matching compare it: without case or accents, and with keyboard punctuation. */
export const normalizeForSearch = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(TYPOGRAPHIC_MARK_PATTERN, (mark) => KEYBOARD_EQUIVALENTS.get(mark) ?? mark)
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll('ς', 'σ')
    .trim()

/**
 * Returns an equal string with one byte for each character, if it is all Latin-1. After `normalize`, V8 keeps two, which
 * doubles the memory of a search index and the time to scan it.
 */
export const compactString = (text: string): string => cloneJson(text)

/** Splits a query into normalized tokens. */
export const tokenizeQuery = (text: string): string[] => normalizeForSearch(text).split(/\s+/).filter(Boolean)

/** Formats a probability, never rounding an uncertain one to 0% or 100%. */
export function formatPercent(probability: number): string {
  if (probability > 0 && probability < 0.005) return '<1%'
  if (probability < 1 && probability >= 0.995) return '>99%'
  return `${Math.round(probability * 100)}%`
}

/** Appends “(copy)”, truncating `name` so that the result is within the length limit. */
export const formatCopyName = (name: string): string => `${name.slice(0, 190)} (copy)`

const RIGHT_TO_LEFT_WORD = '[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc]+'
/** Matches consecutive right-to-left words, such as a name. */
export const RIGHT_TO_LEFT_RUN_PATTERN = new RegExp(
  `${RIGHT_TO_LEFT_WORD}(?:[ '’-]+${RIGHT_TO_LEFT_WORD})*`,
  'g',
)

/**
 * Isolates each right-to-left name in an English `sentence`, so that it cannot reorder adjacent numbers or names.
 * Text with no Latin letter is prose in another language, and is unchanged.
 */
export const isolateRightToLeftRuns = (sentence: string): string =>
  /[a-z]/i.test(sentence) ? sentence.replace(RIGHT_TO_LEFT_RUN_PATTERN, '\u2068$&\u2069') : sentence

/** Wraps `text` in Unicode bidi isolates if it has a right-to-left letter, so that it cannot reorder adjacent text. */
export const isolateRightToLeft = (text: string): string =>
  text.search(RIGHT_TO_LEFT_RUN_PATTERN) >= 0 ? `\u2068${text}\u2069` : text

/** Formats a camel-case key as lower-case words: `secretNotes` becomes `secret notes`. */
export const formatFieldName = (key: string): string =>
  key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
