import { throwUserError } from '../util/errors'

/** A spreadsheet's cells as text. */
export type Grid = string[][]

export interface MergedRange {
  columnIndex: number
  firstRowIndex: number
  lastRowIndex: number
}

/** One worksheet, Markdown table or delimited file. Row indexes in `grid` are those of the source. */
export interface SourceTable {
  grid: Grid
  /** Indexes of the rows that the file's syntax marks as headings. */
  headingRowIndexes?: ReadonlySet<number>
  /** Cells that open a quotation mark and do not close it. */
  unclosedCells?: ReadonlySet<string>
  /** Cells merged downwards. `grid` has each one's text in its first row only. */
  mergedRanges?: readonly MergedRange[]
}

/** For each column, the key of its field; or null, for the secret notes. */
export type ColumnMapping = (string | null)[]

export const MAX_ROW_COUNT = 50_000
/** The number of leading rows searched for the headings, which may follow titles and blank rows. */
export const HEADING_SCAN_ROW_COUNT = 30
export const MAX_COLUMN_COUNT = 1000

export const throwRowLimitError = (): never =>
  throwUserError('It has over 50,000 rows. Split it, and import each part.')

export const countFilledCells = (row: readonly string[]): number => row.filter((cell) => cell.trim()).length

/** A copy of the grid with each merged cell below `headingRow` repeated in the rows that it spans and that have a name. */
export function fillMergedCells(
  { grid, mergedRanges = [] }: SourceTable,
  headingRow: number,
  nameIndex: number,
): Grid {
  const filledGrid = [...grid]
  for (const { columnIndex, firstRowIndex, lastRowIndex } of mergedRanges) {
    const text = firstRowIndex >= headingRow && grid[firstRowIndex]?.[columnIndex]
    for (let index = firstRowIndex + 1; text && index <= Math.min(lastRowIndex, grid.length - 1); index++) {
      const row = filledGrid[index]
      if (row?.[nameIndex]) filledGrid[index] = row.with(columnIndex, text)
    }
  }
  return filledGrid
}

export function getColumnLetter(index: number): string {
  const lastLetter = String.fromCharCode(65 + (index % 26))
  return index < 26 ? lastLetter : getColumnLetter(Math.floor(index / 26) - 1) + lastLetter
}
