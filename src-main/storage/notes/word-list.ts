import { compactString } from '@core/util/text'
import { iterateInSlices } from './time-slice'

const UNSPACED_SCRIPTS = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`
const WORD_CHARACTER = String.raw`[[\p{L}\p{N}\p{M}]--${UNSPACED_SCRIPTS}]`
/** A word, or one character of a script that has no spaces between words. */
export const TOKEN_PATTERN = new RegExp(`${WORD_CHARACTER}+|${UNSPACED_SCRIPTS}`, 'gv')
/** About 50,000 characters, extended to the end of a word. */
const CHUNK_PATTERN = /[^]{1,50000}\S{0,200}/g

/** Removes case and diacritics. */
export const foldCaseAndDiacritics = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('ς', 'σ')

/**
 * Returns the distinct folded words of `text`, sorted, each followed by a space. One string for each note takes far less
 * memory than an inverted index, and `findWordLengthByPrefix` searches it by bisection.
 */
export async function serializeWordList(text: string): Promise<string> {
  const words = new Set<string>()
  for await (const [chunk] of iterateInSlices(text.matchAll(CHUNK_PATTERN)))
    for (const word of foldCaseAndDiacritics(chunk).match(TOKEN_PATTERN) ?? []) words.add(word)
  return compactString([...[...words].sort(), ''].join(' '))
}

const SPACE_CODE = 32

/** Returns the length of the first word of `wordList` that starts with `prefix`, or 0 if none does. */
export function findWordLengthByPrefix(wordList: string, prefix: string): number {
  let [low, high] = [0, wordList.length]
  // Character codes are compared because this runs for every note on each keystroke, and slices are slower.
  while (low < high) {
    let start = (low + high) >> 1
    while (start > low && wordList.charCodeAt(start - 1) !== SPACE_CODE) start--
    let end = start
    while (wordList.charCodeAt(end) === prefix.charCodeAt(end - start)) end++
    if (end - start < prefix.length && wordList.charCodeAt(end) < prefix.charCodeAt(end - start)) {
      while (wordList.charCodeAt(end) !== SPACE_CODE) end++
      low = end + 1
    } else high = start
  }
  return wordList.startsWith(prefix, low) ? wordList.indexOf(' ', low) - low : 0
}
