import { countWords, isPlaceholder, isSpreadsheetError, normalizeCell } from '../spreadsheet/cell-text'
import type { Column } from '../spreadsheet/columns'
import { type ColumnMapping, getColumnLetter, type Grid } from '../spreadsheet/grid'
import { type HeadingMatcher, mapHeadings, normalizeHeading } from '../spreadsheet/headings'
import { isCommentRow, isFillerRow } from '../spreadsheet/row-filter'
import { type CellParser, stripFieldMarkup } from './cell-parser'

export interface ReaderContext {
  fields: Column[]
  matchHeading: HeadingMatcher
  parseCell: CellParser
}

export interface MappingGuess {
  mapping: ColumnMapping
  /** For each column whose heading matches a field but that is unmapped, the reason, by column index. */
  warnings: Map<number, string>
}

const MAX_SAMPLE_SIZE = 300
/** Fewer rejected cells than this are reported one by one, and their column stays mapped. */
const MIN_REJECTED_COUNT = 3

/** Returns evenly spaced data rows, so that the sample of a sorted table is unbiased. */
function sampleRows(rows: Grid): Grid {
  const step = Math.ceil(rows.length / MAX_SAMPLE_SIZE)
  return rows
    .filter((_, index) => index % step === 0)
    .map((row) => row.map((cell) => normalizeCell(cell)))
    .filter((row) => !isFillerRow(row) && !isCommentRow(row))
}

const isNameLike = (cell: string): boolean =>
  /\p{L}/u.test(cell) && countWords(cell) <= 6 && !/: |[{}=]|\p{Ll}{3}[.!?]$/u.test(cell)

/** For a table with no headings: maps the first column in which most cells resemble names. */
export function guessMappingFromCells(rows: Grid): ColumnMapping {
  const sample = sampleRows(rows)
  const mapping: ColumnMapping = Array(rows.reduce((width, row) => Math.max(width, row.length), 0)).fill(null)
  const nameIndex = mapping.findIndex(
    (_, index) => sample.filter((row) => isNameLike(row[index] ?? '')).length > sample.length * 0.6,
  )
  return nameIndex === -1 ? mapping : mapping.with(nameIndex, 'name')
}

/** Returns the error messages of the rejected cells of column `columnIndex`, if `field` rejects most of its filled cells. */
function findMajorityRejection(
  context: ReaderContext,
  field: Column,
  rows: Grid,
  columnIndex: number,
): string[] | undefined {
  const cells = rows
    .map((row) => stripFieldMarkup(field, normalizeCell(row[columnIndex])))
    .filter((cell) => cell && !isPlaceholder(cell, field) && !isSpreadsheetError(cell))
  const errorMessages = cells.flatMap((cell) => {
    const { value, errorMessage = '' } = context.parseCell(field, cell)
    return value === undefined ? errorMessage : []
  })
  return errorMessages.length > cells.length / 2 ? errorMessages : undefined
}

/** Maps columns by heading, except those in which the field would reject most cells of `rows`. */
export function guessMapping(context: ReaderContext, headings: readonly string[], rows: Grid): MappingGuess {
  const sample = sampleRows(rows)
  const warnings = new Map<number, string>()
  const usableHeadings = headings.map((heading, index) => {
    const field = context.matchHeading(heading)?.field
    if (!field || field.key === 'name') return heading
    // A valid sample skips the full scan. A column is rejected only after all rows are checked.
    const errorMessages =
      findMajorityRejection(context, field, sample, index) &&
      findMajorityRejection(context, field, rows, index)
    if (!errorMessages) return heading
    // "Role" and "Category" are common headings with other meanings, so they need no warning.
    if (field.kind === 'choice') return ''
    if (errorMessages.length < MIN_REJECTED_COUNT) return heading
    warnings.set(
      index,
      `Most cells do not fit ${field.label}, so the column goes to the secret notes. ${errorMessages[0]}`,
    )
    return ''
  })
  const mapping = mapHeadings(context.matchHeading, usableHeadings)
  for (const [index, heading] of usableHeadings.entries()) {
    const field = mapping[index] ? undefined : context.matchHeading(heading)?.field
    const mappedIndex = field ? mapping.indexOf(field.key) : -1
    const isSameHeading = normalizeHeading(heading) === normalizeHeading(headings[mappedIndex] ?? '')
    if (!field || (field.key === 'name' && !isSameHeading)) continue
    const [mappedLetter, otherLetter] = [getColumnLetter(mappedIndex), getColumnLetter(index)]
    warnings.set(
      index,
      `Columns ${mappedLetter} and ${otherLetter} both look like ${field.label}. ${mappedLetter} is used, and this one goes to the secret notes.`,
    )
  }
  return { mapping, warnings }
}
