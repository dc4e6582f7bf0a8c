import { renderEmphasis } from '../../log/emphasis'
import {
  type EntryItem,
  GM_ONLY_LABEL,
  isPlainList,
  isProse,
  listHandoutLines,
  type MarkupRenderer,
  splitLines,
  splitParagraphs,
} from './markup'

/** A mention, which pings if the text is pasted into Discord. The `@` of an email address is not one. */
const MENTION_START_PATTERN = /(?<![\p{L}\p{N}])@|@(?=everyone|here)/gu

const SYNTAX_PATTERN = /[\\`*_[\]<>|~#&$]|^[-+=]|(?<=^\d+)[.)]/g

function escapeFragment(text: string): string {
  const escapedText = text.replace(SYNTAX_PATTERN, '\\$&')
  return text.includes('@') ? escapedText.replace(MENTION_START_PATTERN, '@\u200b') : escapedText
}

const escapeMarkdown = (line: string): string => escapeFragment(line.trim())

const toSingleLine = (text: string): string => splitLines(text).map(escapeMarkdown).join(' ')
const formatBlock = (text: string, indent = ''): string =>
  splitLines(text).map(escapeMarkdown).join(`\\\n${indent}`)
const formatRow = (cells: string[]): string => `| ${cells.join(' | ')} |`

const formatProse = (text: string): string =>
  splitParagraphs(text)
    .map((lines) =>
      lines
        .map((line) => renderEmphasis(line, escapeFragment, (tag) => (tag === 'em' ? '*' : '**')))
        .join('\\\n'),
    )
    .join('\n\n')

/** A passage is a paragraph with its rolls and details as a list, and narration a block quote. */
function formatItem({ entry, lines }: EntryItem): string {
  const gmOnlyPrefix = entry.isPublic ? '' : `*${GM_ONLY_LABEL}:* `
  const text = isProse(entry)
    ? (gmOnlyPrefix + formatProse(entry.text)).replace(/^/gm, '> ')
    : gmOnlyPrefix + formatBlock(entry.text)
  const quote = listHandoutLines(entry)
    .map((line) => `> ${escapeMarkdown(line)}`)
    .join('\\\n')
  const list = lines.map((line) => `- ${formatBlock(line, '  ')}`).join('\n')
  return [text, quote, list].filter(Boolean).join('\n\n')
}

const formatListItem = ({ entry, lines }: EntryItem): string =>
  [`- ${formatBlock(entry.text, '  ')}`, ...lines.map((line) => `  - ${formatBlock(line, '    ')}`)].join(
    '\n',
  )

export const markdownRenderer: MarkupRenderer = {
  renderHeading: (level, text) => `${'#'.repeat(level)} ${toSingleLine(text)}`,
  renderParagraph: (text) => formatBlock(text),
  renderTable: ([headings = [], ...rows]) =>
    [
      headings.map(toSingleLine),
      headings.map((_, index) => (index ? '--:' : '---')),
      ...rows.map((cells) => cells.map(toSingleLine)),
    ]
      .map(formatRow)
      .join('\n'),
  renderEntries: (items) =>
    isPlainList(items) ? items.map(formatListItem).join('\n') : items.map(formatItem).join('\n\n'),
}
