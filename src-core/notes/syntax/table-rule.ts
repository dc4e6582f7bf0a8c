// Replaces markdown-it's table rule, which splits `[[note|label]]`, drops the cells past the last heading, and
// rejects a heading row shorter than the delimiter row. Obsidian vaults contain all three.
import type { MarkdownIt, StateBlock } from 'markdown-it'
import { WIKILINK_PATTERN } from '../links'
import { getLineText, isBlockStart, pushInlineToken } from './block-state'

const CELL_SEPARATOR_OR_SPAN_PATTERN = new RegExp(`\\\\.|${WIKILINK_PATTERN.source}|\`[^\`]+\`|\\|`, 'g')

/** Short rows are padded only up to this many columns, which keeps the cell count linear in the text's length. */
const MAX_PADDED_COLUMNS = 24

/** With `env.shouldDeferRows`, each row past this count is one `deferred_row` token that holds its source. */
export const ROWS_PER_GROUP = 120

function splitCells(row: string): string[] {
  const cells: string[] = []
  let cellOffset = 0
  for (const match of row.matchAll(CELL_SEPARATOR_OR_SPAN_PATTERN)) {
    if (match[0] !== '|') continue
    if (match.index > 0) cells.push(row.slice(cellOffset, match.index))
    cellOffset = match.index + 1
  }
  if (cellOffset < row.length) cells.push(row.slice(cellOffset))
  return cells.map((cell) => cell.replaceAll('\\|', '|').trim())
}

/** Returns each column's CSS class, or null if `row` is not a delimiter row. */
function parseAlignments(row: string): string[] | null {
  if (!/^[-:|\s]+$/.test(row) || !row.includes('|')) return null
  const cells = splitCells(row)
  if (cells.length === 0 || !cells.every((cell) => /^:?-+:?$/.test(cell))) return null
  return cells.map((cell) =>
    cell.endsWith(':') ? (cell.startsWith(':') ? 'align-center' : 'align-end') : '',
  )
}

/** Splits `row` into at least `columnCount` cells, and more if the extra ones have text. */
export function splitRow(row: string, columnCount: number): string[] {
  const cells = splitCells(row)
  while (cells.length > columnCount && cells.at(-1) === '') cells.pop()
  while (cells.length < Math.min(columnCount, MAX_PADDED_COLUMNS)) cells.push('')
  return cells
}

function pushDeferredRow(state: StateBlock, line: number, alignments: string[]): void {
  const token = state.push('deferred_row', '', 0)
  token.content = getLineText(state, line)
  token.map = [line, line + 1]
  token.meta = { alignments }
}

function pushRow(state: StateBlock, line: number, tag: 'th' | 'td', alignments: string[]): void {
  const cells = splitRow(getLineText(state, line), alignments.length)
  state.push('tr_open', 'tr', 1).map = [line, line + 1]
  for (const [columnIndex, cell] of cells.entries()) {
    const token = state.push(`${tag}_open`, tag, 1)
    const alignment = alignments[columnIndex]
    if (alignment) token.attrSet('class', alignment)
    pushInlineToken(state, cell, line)
    state.push(`${tag}_close`, tag, -1)
  }
  state.push('tr_close', 'tr', -1)
}

function parseTable(state: StateBlock, startLine: number, endLine: number, isSilent: boolean): boolean {
  const isRow = (line: number): boolean =>
    line < endLine && isBlockStart(state, line) && getLineText(state, line).includes('|')
  if (!isRow(startLine) || !isRow(startLine + 1)) return false
  const alignments = parseAlignments(getLineText(state, startLine + 1))
  if (!alignments) return false
  if (isSilent) return true

  const tableToken = state.push('table_open', 'table', 1)
  state.push('thead_open', 'thead', 1)
  pushRow(state, startLine, 'th', alignments)
  state.push('thead_close', 'thead', -1)
  state.push('tbody_open', 'tbody', 1)
  let line = startLine + 2
  for (; isRow(line) && !/^(>|#{1,6} |[-*+] |```)/.test(getLineText(state, line)); line++) {
    if (state.env.shouldDeferRows && line >= startLine + 2 + ROWS_PER_GROUP)
      pushDeferredRow(state, line, alignments)
    else pushRow(state, line, 'td', alignments)
  }
  state.push('tbody_close', 'tbody', -1)
  state.push('table_close', 'table', -1)
  tableToken.map = [startLine, line]
  state.line = line
  return true
}

export function addTableRule({ block }: MarkdownIt): void {
  block.ruler.at('table', parseTable, { alt: ['paragraph', 'reference'] })
}
