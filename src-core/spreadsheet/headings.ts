import { normalizeForSearch } from '../util/text'
import { isNumeric, normalizeCell, stripMarkup } from './cell-text'
import type { Column } from './columns'
import {
  type ColumnMapping,
  countFilledCells,
  type Grid,
  HEADING_SCAN_ROW_COUNT,
  type SourceTable,
} from './grid'
import { isCommentRow } from './row-filter'

/** `rank` orders the headings of one field: the lowest is mapped. */
interface HeadingMatch {
  field: Column
  rank: number
}

export type HeadingMatcher = (heading: string) => HeadingMatch | undefined

const MAX_HEADING_LENGTH = 80
/** After the name column's aliases that contain “name”, and before those such as “character”. */
const COMPOUND_NAME_RANK = 5.5
/** "Monster name" and `canonical_name` name a character; "Player name" and "File name" do not. */
const COMPOUND_NAME_PATTERN =
  /^(?!player|user|file|last|sur|family|nick|faction|power|class|sheet|campaign)\p{L}{1,12}name$/u

export const normalizeHeading = (heading: string): string =>
  normalizeForSearch(heading.slice(0, MAX_HEADING_LENGTH))
    .replace(/\(like .*|<\/?\w+>/gs, '')
    .replace(/[^\p{L}\p{N}]/gu, '')

export function createHeadingMatcher(fields: readonly Column[]): HeadingMatcher {
  const matches = new Map<string, HeadingMatch>()
  for (const field of fields.toReversed())
    for (const [rank, heading] of [...[field.label, field.key, ...field.aliases].entries()].reverse())
      matches.set(normalizeHeading(heading), { field, rank })
  const nameField = fields.find(({ key }) => key === 'name') as Column
  return (heading) => {
    const key = normalizeHeading(heading)
    const isCompoundName = COMPOUND_NAME_PATTERN.test(key) || /^name\s*[(/]/i.test(heading)
    return matches.get(key) ?? (isCompoundName ? { field: nameField, rank: COMPOUND_NAME_RANK } : undefined)
  }
}

/** Maps each field to the column whose heading matches it best, or to the leftmost in a tie. */
export function mapHeadings(matchHeading: HeadingMatcher, headings: readonly string[]): ColumnMapping {
  const bestMatches = new Map<string, { index: number; rank: number }>()
  for (const [index, heading] of headings.entries()) {
    const match = heading ? matchHeading(heading) : undefined
    if (match && match.rank < (bestMatches.get(match.field.key)?.rank ?? Infinity))
      bestMatches.set(match.field.key, { index, rank: match.rank })
  }
  const mapping: ColumnMapping = headings.map(() => null)
  for (const [key, { index }] of bestMatches) mapping[index] = key
  return mapping
}

export const countKnownHeadings = (matchHeading: HeadingMatcher, cells: readonly string[]): number =>
  mapHeadings(matchHeading, cells).filter(Boolean).length

/** The headings in row `rowIndex`. In a two-row header with "Name" in the upper row, blank cells take the one above. */
export function readHeadings(matchHeading: HeadingMatcher, grid: Grid, rowIndex: number): string[] {
  const readRow = (index: number): string[] =>
    (grid[index] ?? []).map((cell) => stripMarkup(normalizeCell(cell)).replace(/\s+/g, ' '))
  const [upperCells, rowCells] = [readRow(rowIndex - 1), readRow(rowIndex)]
  const nameIndex =
    countFilledCells(upperCells) > 1 ? mapHeadings(matchHeading, upperCells).indexOf('name') : -1
  const mapping = mapHeadings(matchHeading, rowCells)
  const isSecondRow =
    nameIndex !== -1 && !rowCells[nameIndex] && mapping.some(Boolean) && !mapping.includes('name')
  return isSecondRow ? rowCells.map((cell, index) => cell || (upperCells[index] ?? '')) : rowCells
}

/** The 1-based number of the heading row, or 0 if the table starts with data. */
export function guessHeadingRow(
  matchHeading: HeadingMatcher,
  { grid, headingRowIndexes }: SourceTable,
): number {
  const [markedIndex] = headingRowIndexes ?? []
  if (markedIndex !== undefined) return markedIndex + 1
  const rows = grid.slice(0, HEADING_SCAN_ROW_COUNT).map((_, index) => {
    const cells = readHeadings(matchHeading, grid, index)
    const knownCount = countKnownHeadings(matchHeading, cells)
    const width = isCommentRow(cells) && knownCount < 2 ? 0 : countFilledCells(cells)
    return { rowNumber: index + 1, cells, knownCount, width, hasNumber: cells.some(isNumeric) }
  })
  const maxWidth = Math.max(0, ...rows.map(({ width }) => width))
  const firstWideRow = rows.find(({ width }) => width > maxWidth / 2)
  if (!firstWideRow) return 0

  // A heading does not recur as a value of its own column, unless the whole row is repeated.
  const laterRows = rows.filter(
    ({ rowNumber, cells }) =>
      rowNumber > firstWideRow.rowNumber && cells.join() !== firstWideRow.cells.join(),
  )
  const hasRecurringCell = firstWideRow.cells.some(
    (cell, index) => cell && laterRows.filter(({ cells }) => cells[index] === cell).length > 1,
  )

  // Values such as "NPC" and "Minion" are also headings, so a match below the first row needs more evidence.
  const candidates = rows.filter(({ rowNumber, cells, knownCount, width, hasNumber }) =>
    cells.some((cell) => normalizeHeading(cell) === 'name')
      ? width > 0
      : knownCount > 2 ||
        (knownCount > 0 &&
          !hasNumber &&
          !hasRecurringCell &&
          rowNumber <= firstWideRow.rowNumber &&
          width >= Math.min(2, maxWidth)),
  )
  const [bestRow] = candidates.sort(
    (first, second) =>
      second.knownCount - first.knownCount || Math.min(second.width, 2) - Math.min(first.width, 2),
  )
  return (
    bestRow?.rowNumber ??
    (firstWideRow.hasNumber || hasRecurringCell || maxWidth === 1 ? 0 : firstWideRow.rowNumber)
  )
}
