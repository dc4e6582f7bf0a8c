import { listTextSpans, type TextSpan } from '../../log/emphasis'
import {
  formatTableRows,
  GM_ONLY_LABEL,
  isPlainList,
  isProse,
  listHandoutLines,
  type MarkupRenderer,
  splitLines,
} from './markup'

/** In UTF-16 code units, which are never fewer than the characters that Discord counts. */
export const MAX_MESSAGE_LENGTH = 2000
/** Leaves room for a line's prefix. */
const MAX_LINE_LENGTH = 1900
/** Escaping at most doubles a fragment, so it always fits a line. */
const MAX_FRAGMENT_LENGTH = 600
const ZERO_WIDTH_SPACE = '\u200b'

const graphemeSegmenter = new Intl.Segmenter()

/** A backslash does not disable a mention, but a zero-width space does. A colon can begin an emoji or a link. */
const escapeDiscord = (text: string): string =>
  text.replace(/[\\`*_~|[\]<>#]|:(?! )/g, '\\$&').replaceAll('@', `@${ZERO_WIDTH_SPACE}`)

/** Escapes a list marker or a slash command. */
const escapeLineStart = (line: string): string => line.replace(/^[-+/]|(?<=^s)\/|(?<=^\d+)[.)]/, '\\$&')

/** Splits `text` after a space, or else between graphemes, or else between code points. */
function splitFragments(text: string): string[] {
  const fragments: string[] = []
  let start = 0
  while (text.length - start > MAX_FRAGMENT_LENGTH) {
    const prefix = text.slice(start, start + MAX_FRAGMENT_LENGTH + 2)
    const length =
      prefix.lastIndexOf(' ', MAX_FRAGMENT_LENGTH) + 1 ||
      graphemeSegmenter.segment(prefix).containing(MAX_FRAGMENT_LENGTH)?.index ||
      MAX_FRAGMENT_LENGTH - (prefix.slice(0, MAX_FRAGMENT_LENGTH).isWellFormed() ? 0 : 1)
    fragments.push(prefix.slice(0, length))
    start += length
  }
  return [...fragments, text.slice(start)]
}

/** Renders `spans` as lines of at most `MAX_LINE_LENGTH`, none of which depends on another's markup. */
function renderSpans(spans: readonly TextSpan[]): string[] {
  const lines: string[] = []
  let line = ''
  for (const { text, isItalic, isBold } of spans) {
    const delimiter = '*'.repeat(Number(isItalic) + 2 * Number(isBold))
    for (const fragment of splitFragments(text.replace(/\p{Cc}/gu, ' '))) {
      const escapedText = escapeDiscord(fragment)
      const markup = delimiter ? escapedText.replace(/\S(.*\S)?/, `${delimiter}$&${delimiter}`) : escapedText
      if (line.length + markup.length >= MAX_LINE_LENGTH) {
        lines.push(line)
        line = ''
      }
      line += line.endsWith('*') && markup.startsWith('*') ? ZERO_WIDTH_SPACE + markup : markup
    }
  }
  // An empty line would end the entry's block.
  return [...lines, line].map((text) => escapeLineStart(text.trim()) || ZERO_WIDTH_SPACE)
}

const createSpan = (text: string, style?: Partial<TextSpan>): TextSpan => ({
  text,
  isItalic: false,
  isBold: false,
  ...style,
})

/** Matches a line that `renderSpans` may change. */
const SPECIAL_LINE_PATTERN = /[\p{Cc}\u2028\u2029\\`*_~|[\]<>#@]|:(?! )|^[\s\-+/\d]|^s\/|\s$|^$/u

const renderPlainLines = (text: string): string[] =>
  text.length <= MAX_FRAGMENT_LENGTH && !SPECIAL_LINE_PATTERN.test(text)
    ? [text]
    : splitLines(text).flatMap((line) => renderSpans([createSpan(line)]))

/** Blocks are separated by an empty line and contain none, which `iterateDiscordMessages` relies on. */
export const discordRenderer: MarkupRenderer = {
  renderHeading: (level, text) =>
    renderSpans([createSpan(splitLines(text).join(' '), { isBold: level > 3 })])
      .map((line) => (level > 3 ? line : `${'#'.repeat(level)} ${line}`))
      .join('\n'),
  renderParagraph: (text) => renderPlainLines(text).join('\n'),
  renderTable: (rows) =>
    formatTableRows(rows)
      .flatMap(([name, values]) =>
        renderSpans([createSpan(splitLines(name).join(' '), { isBold: true }), createSpan(`: ${values}`)]),
      )
      .join('\n'),
  renderEntries: (items) =>
    items
      .map(({ entry, lines }) => {
        const gmOnlyPrefix = entry.isPublic ? [] : [createSpan(`${GM_ONLY_LABEL}: `, { isItalic: true })]
        const textLines = splitLines(entry.text).flatMap((line, index) =>
          renderSpans([
            ...(index ? [] : gmOnlyPrefix),
            ...(isProse(entry) ? listTextSpans(line) : [createSpan(line)]),
          ]),
        )
        return [
          ...(isProse(entry) ? textLines.map((line) => `> ${line}`) : textLines),
          ...listHandoutLines(entry)
            .flatMap(renderPlainLines)
            .map((line) => `> ${line}`),
          // Dice are subtext, but a list row's lines, such as a decision's choices, are meant to be read.
          ...lines
            .flatMap(renderPlainLines)
            .map((line) => `${isPlainList([{ entry, lines }]) ? '-' : '-#'} ${line}`),
        ].join('\n')
      })
      .join(isPlainList(items) ? '\n' : '\n\n'),
}

const HEADING_BLOCK_PATTERN = /^(#+ .*|\*\*[^*\n]+\*\*)$/

/** Joins consecutive `parts` with `separator` for as long as the result fits a message. */
function* packParts(parts: Iterable<string>, separator: string): Generator<string> {
  let packedText: string | undefined
  for (const part of parts) {
    if (packedText === undefined) packedText = part
    else if (packedText.length + separator.length + part.length <= MAX_MESSAGE_LENGTH)
      packedText += separator + part
    else {
      yield packedText
      packedText = part
    }
  }
  if (packedText !== undefined) yield packedText
}

/** Yields the blocks of `chunks`, each with the headings before it, and split by lines if it exceeds a message. */
function* iterateMessageBlocks(chunks: Iterable<string>): Generator<string> {
  let headings: string[] = []
  for (const chunk of chunks)
    for (const block of chunk
      .trim()
      .split(/\n{2,}/)
      .filter(Boolean)) {
      if (HEADING_BLOCK_PATTERN.test(block)) headings.push(block)
      else {
        const parts = block.length > MAX_MESSAGE_LENGTH ? block.split('\n') : [block]
        yield* packParts([...headings, ...parts], '\n')
        headings = []
      }
    }
  yield* headings
}

/**
 * Splits the output of `discordRenderer` between entries, and within one only if it exceeds a message. Each of `chunks`
 * holds whole blocks.
 */
export const iterateDiscordMessages = (chunks: Iterable<string>): Generator<string> =>
  packParts(iterateMessageBlocks(chunks), '\n\n')
