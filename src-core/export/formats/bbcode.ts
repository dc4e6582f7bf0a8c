import { renderEmphasis } from '../../log/emphasis'
import {
  formatTableRows,
  GM_ONLY_LABEL,
  isProse,
  listHandoutLines,
  type MarkupRenderer,
  splitLines,
} from './markup'

/** BBCode has no common escape syntax, but no forum parses a tag that contains a zero-width space. */
const escapeBbcode = (text: string): string => splitLines(text).join('\n').replaceAll('[', '[\u200b')

const escapeInline = (text: string): string => text.replaceAll('[', '[\u200b')

const renderProse = (text: string): string =>
  splitLines(text)
    .map((line) =>
      renderEmphasis(
        line,
        escapeInline,
        (tag, isOpening) => `[${isOpening ? '' : '/'}${tag === 'em' ? 'i' : 'b'}]`,
      ),
    )
    .join('\n')

// Uses only the tags that every forum supports: no sizes and no tables.
export const bbcodeRenderer: MarkupRenderer = {
  renderHeading: (level, text) =>
    level < 3 ? `[b][u]${escapeBbcode(text)}[/u][/b]` : `[b]${escapeBbcode(text)}[/b]`,
  renderParagraph: escapeBbcode,
  renderTable: (rows) =>
    formatTableRows(rows)
      .map(([name, values]) => `[b]${escapeBbcode(name)}[/b]: ${escapeBbcode(values)}`)
      .join('\n'),
  renderEntries: (items) =>
    [
      '[list]',
      ...items.flatMap(({ entry, lines }) => [
        `[*]${entry.isPublic ? '' : `[i]${GM_ONLY_LABEL}:[/i] `}${(isProse(entry) ? renderProse : escapeBbcode)(entry.text)}`,
        ...listHandoutLines(entry).map(escapeBbcode),
        ...lines.map((line) => `[i]${escapeBbcode(line)}[/i]`),
      ]),
      '[/list]',
    ].join('\n'),
}
