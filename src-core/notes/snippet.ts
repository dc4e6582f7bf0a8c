import { WIKILINK_PATTERN } from './links'
import { getPlainText } from './parse'
import { markdown } from './syntax/markdown'

/** One line as plain text. `snippetOffset` and `snippetLength` locate the match in `snippet`. */
export interface Snippet {
  snippet: string
  snippetOffset: number
  snippetLength: number
}

const CONTEXT_LENGTH = 300
const MAX_PREFIX_LENGTH = 40
const SNIPPET_LENGTH = 160
/** Private use characters, which delimit the match while its line is parsed. */
const [START_MARKER, END_MARKER] = ['\uE000', '\uE001']
const MARKERS_PATTERN = /[\uE000\uE001]/g
const LINKS_PATTERN = new RegExp(`!?${WIKILINK_PATTERN.source}|!?\\[[^[\\]]*\\]\\([^()]*\\)`, 'g')
/** Quote, list, heading, task and callout markers, and the first separator of a table row. */
const BLOCK_PREFIX_PATTERN = /^(?:[\s>]|(?:[-*+]|\d+[.)]|#{1,6})\s|\[.\]\s|\[![^\]]*\][+-]?|\|)*/

function formatPlainLine(line: string): string {
  const source = line.replace(BLOCK_PREFIX_PATTERN, '').replace(/\s*(?:\|| \^[\w-]+)\s*$/, '')
  const text = getPlainText(markdown.parseInline(source, {})[0])
  return /^\s*\|/.test(line) ? text.replace(/\s*\|\s*/g, ' · ') : text
}

/** Builds the snippet of the line of `text` that contains the range. A range inside a link marks the link's label. */
export function createSnippet(text: string, offset: number, length: number): Snippet {
  const textBefore = text.slice(Math.max(0, offset - CONTEXT_LENGTH), offset).replace(/^[^]*\n/, '')
  const [textAfter = ''] = text.slice(offset, offset + CONTEXT_LENGTH).split('\n', 1)
  const line = (textBefore + textAfter).replace(MARKERS_PATTERN, ' ')
  let [start, end] = [textBefore.length, textBefore.length + length]
  for (const { 0: link, index } of line.matchAll(LINKS_PATTERN))
    if (index < end && index + link.length > start)
      [start, end] = [Math.min(start, index), Math.max(end, index + link.length)]
  const markedLine =
    line.slice(0, start) + START_MARKER + line.slice(start, end) + END_MARKER + line.slice(end)
  const [before = '', match = '', after = ''] =
    length > 0 ? formatPlainLine(markedLine).split(MARKERS_PATTERN) : ['', '', formatPlainLine(line)]
  const prefix =
    before.length > MAX_PREFIX_LENGTH ? `…${before.slice(-MAX_PREFIX_LENGTH).replace(/^\S*\s/, '')}` : before
  return {
    snippet: (prefix + match + after).slice(0, SNIPPET_LENGTH).toWellFormed(),
    snippetOffset: prefix.length,
    snippetLength: match.length,
  }
}
