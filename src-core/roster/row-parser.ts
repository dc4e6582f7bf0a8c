import type { GameEngine } from '../engine/game-engine'
import {
  isPlaceholder,
  isSpreadsheetError,
  normalizeCell,
  stripMarkup,
  truncateCell,
} from '../spreadsheet/cell-text'
import type { Column } from '../spreadsheet/columns'
import { type ColumnMapping, getColumnLetter } from '../spreadsheet/grid'
import { normalizeHeading } from '../spreadsheet/headings'
import { unescapeCsvFormula } from '../util/csv'
import { normalizeForSearch } from '../util/text'
import { type CellParser, stripFieldMarkup } from './cell-parser'
import { isSheetField } from './fields'
import { formatExtra, type ImportRow } from './import-row'

/** The meaning of each column of one table. Arrays are indexed by column. */
export interface TableLayout {
  headings: string[]
  fields: (Column | undefined)[]
  /** The `ExtraCell.key` of each column. */
  extraKeys: string[]
  nameIndex: number
  /** The column that completes a "First name" column, or -1. */
  surnameIndex: number
}

export interface ParsedRow {
  /** Undefined if the row has no name. */
  row?: ImportRow
  /** The message of each issue, by column index. */
  errorMessages: Map<number, string>
}

const MAX_NOTES_LENGTH = 100_000

export function createLayout(
  fields: readonly Column[],
  headings: string[],
  mapping: ColumnMapping,
): TableLayout {
  const keys = headings.map((heading, index) => normalizeForSearch(heading) || getColumnLetter(index))
  const nameIndex = mapping.indexOf('name')
  const isFirstName = /^(first|given)name$/.test(normalizeHeading(headings[nameIndex] ?? ''))
  return {
    headings,
    fields: mapping.map((key) => fields.find((field) => field.key === key)),
    extraKeys: keys.map((key, index) => `column:${key}${keys.indexOf(key) < index ? `:${index}` : ''}`),
    nameIndex,
    surnameIndex: headings.findIndex(
      (heading, index) =>
        isFirstName && !mapping[index] && /^(last|sur|family)name$/.test(normalizeHeading(heading)),
    ),
  }
}

/** True if Backlash's CSV export wrote `cells`. Its text is then taken literally, with no placeholders or markup. */
export function isExportedRow({ headings }: TableLayout, cells: readonly string[]): boolean {
  const getCell = (heading: string): string => cells[headings.indexOf(heading)] ?? ''
  return /^N?PC$/.test(getCell('PC or NPC')) && /^(yes|no)$/.test(getCell('Template'))
}

function readName(layout: TableLayout, cells: readonly string[]): string {
  return [layout.nameIndex, layout.surnameIndex]
    .map((index) => stripMarkup(cells[index] ?? ''))
    .filter((part) => part && !isPlaceholder(part, layout.fields[layout.nameIndex]))
    .join(' ')
}

export function parseRow(
  engine: GameEngine,
  parseCell: CellParser,
  layout: TableLayout,
  rawCells: string[],
): ParsedRow {
  const cells = rawCells.map((cell) => normalizeCell(cell))
  const isExported = isExportedRow(layout, cells)
  const errorMessages = new Map<number, string>()
  const name = (isExported ? cells[layout.nameIndex] : readName(layout, cells)) ?? ''
  if (!name) return { errorMessages: errorMessages.set(layout.nameIndex, 'A name cannot be blank.') }
  if (!isExported && isSpreadsheetError(name))
    return {
      errorMessages: errorMessages.set(layout.nameIndex, `The name is the spreadsheet error ${name}.`),
    }

  const row: ImportRow = { profile: { name }, sheet: {}, extras: [], ...(isExported && { isExported }) }
  const secretNotesIndex = layout.fields.findIndex((field) => field?.key === 'secretNotes')
  const secretNotesLength = rawCells[secretNotesIndex]?.length ?? 0
  let remainingLength = MAX_NOTES_LENGTH - (secretNotesLength > MAX_NOTES_LENGTH ? 0 : secretNotesLength)

  function addExtra(index: number, key: string, text: string): void {
    const heading = layout.headings[index] || `Column ${getColumnLetter(index)}`
    const extra = { key, heading, text, ...(isPlaceholder(text) && { isPlaceholder: true }) }
    const excessLength = formatExtra(extra).length + 1 - remainingLength
    if (excessLength > 0) {
      errorMessages.set(
        index,
        `Secret notes hold ${MAX_NOTES_LENGTH} characters at most, so this cell is truncated.`,
      )
      extra.text = text.slice(0, -excessLength)
    }
    if (!extra.text) return
    remainingLength -= formatExtra(extra).length + 1
    row.extras.push(extra)
  }

  for (const [index, cell] of cells.entries()) {
    const field = layout.fields[index]
    if (!cell || index === layout.surnameIndex) continue
    const isLiteral = isExported && (field?.kind === 'text' || field?.kind === 'notes')
    const isError = !isLiteral && isSpreadsheetError(cell)
    if (isError) errorMessages.set(index, `The cell holds the spreadsheet error ${cell}.`)
    if (index >= layout.headings.length)
      errorMessages.set(
        index,
        `“${truncateCell(cell)}” is past the last heading. A separator inside a cell needs quotation marks.`,
      )
    if (!field || isError) {
      addExtra(index, field ? `field:${field.key}` : (layout.extraKeys[index] ?? `column:${index}`), cell)
      continue
    }
    const exportedText = field.kind === 'notes' ? unescapeCsvFormula(rawCells[index] ?? '') : cell
    const text = index === layout.nameIndex ? name : isExported ? exportedText : stripFieldMarkup(field, cell)
    if (!isLiteral && isPlaceholder(text, field)) continue
    const { value, errorMessage } = parseCell(field, text)
    const values: Record<string, unknown> = isSheetField(engine, field) ? row.sheet : row.profile
    if (value !== undefined) values[field.key] = value
    if (!errorMessage) continue
    errorMessages.set(index, errorMessage)
    addExtra(index, `field:${field.key}`, cell)
  }
  return { row, errorMessages }
}
