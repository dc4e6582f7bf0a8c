import MarkdownIt from 'markdown-it'
import { unescapeCsvFormula } from '../util/csv'
import type { Column } from './columns'

const ANSI_COLOR_CODE_PATTERN = /\p{Cc}\[[\d;]*m/gu
const INVISIBLE_CHARACTER_PATTERN = /[\u200b\ufeff]|(?![\n\t])\p{Cc}/gu
const HTML_TAG_PATTERN =
  /<\/?(?:a|b|i|u|s|p|em|strong|span|div|font|mark|small|su[bp]|code|del|img|h[1-6])(?:\s[^<>]*)?>/gi
const WIKILINK_PATTERN = /\[\[(?:[^[\]|]*\|)?([^[\]|]*)\]\]/g

const markdown = new MarkdownIt({ html: false })

export const normalizeCell = (cell = ''): string =>
  cell &&
  unescapeCsvFormula(
    cell
      .replace(ANSI_COLOR_CODE_PATTERN, '')
      .replace(INVISIBLE_CHARACTER_PATTERN, '')
      .normalize('NFC')
      .trim(),
  )

/** Removes HTML formatting tags, inline Markdown and wiki links from `cell`, and keeps their text. */
export function stripMarkup(cell: string): string {
  if (!/[*_`~[<&]/.test(cell)) return cell
  const source = cell
    .replace(/<br\s*\/?>/gi, '\n')
    .replace(HTML_TAG_PATTERN, '')
    .replace(/!\[\[[^[\]]*\]\]/g, '')
    .replace(WIKILINK_PATTERN, '$1')
    // A psi score followed by its attribute is not a link.
    .replace(/(\[\d+\])\(/g, '$1 (')
  const tokens = markdown.parseInline(source, {})[0]?.children ?? []
  const text = tokens.map(({ type, content }) =>
    type.endsWith('break') ? '\n' : type === 'image' ? '' : content,
  )
  return text.join('').trim() || cell
}

/** True if `cell` means "no value". "Unknown" and "?" are information in a text field, and "None" can be a name. */
export function isPlaceholder(cell: string, field?: Column): boolean {
  if (/^([-‐–—−_]+|n\/a|n\.a\.)$/i.test(cell)) return true
  if (field?.key === 'name') return false
  if (/^([Nn]one|NONE|null|NULL|NA)$/.test(cell)) return true
  const isText = !field || field.kind === 'text' || field.kind === 'notes'
  return !isText && /^(\?+|na|nil|null|tb[acd]|unknown)$/i.test(cell)
}

/** True for a spreadsheet's error values, such as `#REF!` and `#N/A`. */
export const isSpreadsheetError = (cell: string): boolean =>
  /^(#N\/A|#NAME\?|#DIV\/0!|#(REF|VALUE|NUM|NULL|SPILL|CALC|ERROR|FIELD|UNCALCULATED)!|Err:5\d\d)$/.test(cell)

export const isNumeric = (cell: string): boolean => /^[+\-−]?\d+([.,/]\d+)?$/.test(cell)

export const countWords = (cell: string): number => cell.split(/\s+/).length

export const truncateCell = (cell: string, maxLength = 40): string =>
  cell.length > maxLength ? `${cell.slice(0, maxLength).toWellFormed()}…` : cell
