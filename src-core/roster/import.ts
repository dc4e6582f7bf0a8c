import type { GameEngine } from '../engine/game-engine'
import { isNumeric, normalizeCell, stripMarkup, truncateCell } from '../spreadsheet/cell-text'
import {
  type ColumnMapping,
  countFilledCells,
  fillMergedCells,
  getColumnLetter,
  type Grid,
  MAX_COLUMN_COUNT,
  MAX_ROW_COUNT,
  type SourceTable,
  throwRowLimitError,
} from '../spreadsheet/grid'
import {
  countKnownHeadings,
  createHeadingMatcher,
  guessHeadingRow,
  normalizeHeading,
  readHeadings,
} from '../spreadsheet/headings'
import { findIgnoreReason, isFillerRow } from '../spreadsheet/row-filter'
import { describeUnsupportedLayout } from '../spreadsheet/unsupported-layouts'
import { throwUserError } from '../util/errors'
import { createCellParser } from './cell-parser'
import { guessMapping, guessMappingFromCells, type ReaderContext } from './column-mapping'
import { listRosterFields } from './fields'
import type { ImportRow } from './import-row'
import { createLayout, isExportedRow, parseRow, type TableLayout } from './row-parser'

export interface ImportIssue {
  row: number
  column: string
  message: string
}

/** An undefined `headingRow` or `mapping` is guessed. */
export interface TableOptions {
  /** 1-based, or 0 if the table has no headings. */
  headingRow?: number
  mapping?: ColumnMapping
  shouldExcludeIssueRows?: boolean
  /** Also reads the rows that look like comments, titles or totals. */
  shouldIncludeIgnoredRows?: boolean
  /** Called before each row, with the fraction of the rows that has been read. */
  onProgress?: (fraction: number) => void
}

export interface ParsedTable {
  headingRow: number
  headings: string[]
  mapping: ColumnMapping
  rows: ImportRow[]
  issues: ImportIssue[]
  /** The rows that are not characters. */
  ignoredRows: ImportIssue[]
  /** The number of named rows that have an issue. */
  issueRowCount: number
}

/** True if `cells` repeats the headings, or starts another table below the first. */
function isHeadingRow({ matchHeading }: ReaderContext, layout: TableLayout, cells: string[]): boolean {
  const nameHeading = normalizeHeading(layout.headings[layout.nameIndex] ?? '') || 'name'
  const index = cells.findIndex(
    (cell) => cell.length < 40 && [nameHeading, 'name'].includes(normalizeHeading(cell)),
  )
  if (index === -1 || cells.some(isNumeric)) return false
  return index === layout.nameIndex || countKnownHeadings(matchHeading, cells) > 1
}

/** The layout of a later table. A heading that `firstLayout` also has keeps its mapping, which the GM may have chosen. */
function deriveLayout(
  context: ReaderContext,
  firstLayout: TableLayout,
  headings: string[],
  rows: Grid,
): TableLayout {
  const firstKeys = firstLayout.headings.map(normalizeHeading)
  const inheritedKeys = headings.map((heading, index) => {
    const key = normalizeHeading(heading)
    const firstIndex = firstKeys[index] === key ? index : key ? firstKeys.indexOf(key) : -1
    return firstIndex === -1 ? undefined : (firstLayout.fields[firstIndex]?.key ?? null)
  })
  const guessedKeys = guessMapping(context, headings, rows).mapping.map((key) =>
    inheritedKeys.includes(key) ? null : key,
  )
  const mapping = inheritedKeys.map((key, index) => (key === undefined ? (guessedKeys[index] ?? null) : key))
  return createLayout(context.fields, headings, mapping)
}

/** Computes `RowContext.isDenseMixedCase` from the first 200 named rows. */
function isDenseMixedCase(rows: Grid, nameIndex: number): boolean {
  const sample = rows.filter((row) => row[nameIndex]?.trim()).slice(0, 200)
  const denseRows = sample.filter(
    (row) => countFilledCells(row) > 2 && /^[^*].*\p{Ll}/u.test(row[nameIndex]?.trim() ?? ''),
  )
  return denseRows.length > sample.length / 2
}

/** Appends the data rows of `sourceTable`, and their issues, to `parsedTable`. */
function readRows(
  engine: GameEngine,
  context: ReaderContext,
  sourceTable: SourceTable,
  options: TableOptions,
  parsedTable: ParsedTable,
): void {
  const { headingRowIndexes, unclosedCells } = sourceTable
  const firstLayout = createLayout(context.fields, parsedTable.headings, parsedTable.mapping)
  const grid = fillMergedCells(sourceTable, parsedTable.headingRow, firstLayout.nameIndex)
  const isDense = isDenseMixedCase(grid.slice(parsedTable.headingRow), firstLayout.nameIndex)
  let layout = firstLayout
  for (let index = parsedTable.headingRow; index < grid.length; index++) {
    options.onProgress?.(index / grid.length)
    const rawCells = grid[index] ?? []
    const cells = rawCells.map((cell) => normalizeCell(cell))
    const createIssue = (columnIndex: number, message: string): ImportIssue => ({
      row: index + 1,
      column: layout.headings[columnIndex] || getColumnLetter(Math.max(0, columnIndex)),
      message,
    })
    if (isFillerRow(cells)) continue
    if (!isExportedRow(layout, cells)) {
      if (
        parsedTable.headingRow > 0 &&
        (headingRowIndexes?.has(index) || isHeadingRow(context, layout, cells))
      ) {
        layout = deriveLayout(context, firstLayout, cells.map(stripMarkup), grid.slice(index + 1, index + 12))
        continue
      }
      const reason = findIgnoreReason(cells, { nameIndex: layout.nameIndex, isDenseMixedCase: isDense })
      if (reason) {
        const columnIndex = cells.findIndex(Boolean)
        const issue = createIssue(
          columnIndex,
          `“${truncateCell(cells[columnIndex] ?? '')}” looks like ${reason.description}, not a character.`,
        )
        parsedTable.ignoredRows.push(issue)
        if (!options.shouldIncludeIgnoredRows && !reason.isCertain) parsedTable.issues.push(issue)
        if (!options.shouldIncludeIgnoredRows) continue
      }
    }
    const { row, errorMessages } = parseRow(engine, context.parseCell, layout, rawCells)
    for (const [columnIndex, cell] of rawCells.entries())
      if (unclosedCells?.has(cell))
        errorMessages.set(
          columnIndex,
          `“${truncateCell(cell)}” has a quotation mark that is not closed. It is read as text.`,
        )
    for (const [columnIndex, message] of errorMessages)
      parsedTable.issues.push(createIssue(columnIndex, message))
    if (!row) continue
    if (errorMessages.size > 0) parsedTable.issueRowCount++
    parsedTable.rows.push(
      errorMessages.size > 0 && options.shouldExcludeIssueRows ? { ...row, isExcluded: true } : row,
    )
  }
}

/** Parses every named row of `sourceTable`. An invalid cell is reported in `issues`, and goes to the secret notes. */
export function readTable(engine: GameEngine, sourceTable: SourceTable, options: TableOptions): ParsedTable {
  const { grid } = sourceTable
  const fields = listRosterFields(engine)
  const context = { fields, matchHeading: createHeadingMatcher(fields), parseCell: createCellParser(engine) }
  const headingRow = options.headingRow ?? guessHeadingRow(context.matchHeading, sourceTable)
  const dataRows = grid.slice(headingRow)
  if (dataRows.length > MAX_ROW_COUNT + 1) throwRowLimitError()
  const sourceHeadings = headingRow > 0 ? readHeadings(context.matchHeading, grid, headingRow - 1) : null
  const mappingGuess = sourceHeadings && guessMapping(context, sourceHeadings, dataRows)
  const unsupportedLayout = describeUnsupportedLayout(context.matchHeading, grid, sourceHeadings ?? [])
  const guessedMapping = mappingGuess?.mapping ?? guessMappingFromCells(dataRows)
  // The GM overrides a wrongly detected unsupported layout by mapping the name column.
  const mapping = options.mapping ?? guessedMapping.map((key) => (unsupportedLayout ? null : key))
  const headings = sourceHeadings ?? mapping.map(() => '')
  if (headings.length > MAX_COLUMN_COUNT && !unsupportedLayout)
    throwUserError(`It has over ${MAX_COLUMN_COUNT} columns.`)
  const parsedTable: ParsedTable = {
    headingRow,
    headings,
    mapping,
    rows: [],
    issues: [],
    ignoredRows: [],
    issueRowCount: 0,
  }

  if (!mapping.includes('name')) {
    const message = unsupportedLayout ?? 'No column is the name. Say which one is.'
    return { ...parsedTable, issues: [{ row: Math.max(1, headingRow), column: 'Name', message }] }
  }
  for (const [index, message] of mappingGuess?.warnings ?? [])
    if (!mapping[index]) parsedTable.issues.push({ row: headingRow, column: headings[index] ?? '', message })
  readRows(engine, context, sourceTable, options, parsedTable)
  return parsedTable
}
