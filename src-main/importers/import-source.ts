import type { GameEngine } from '@core/engine/game-engine'
import type { ImportOptions } from '@core/ipc/roster'
import type { RosterFile } from '@core/roster/export'
import { listRosterFields } from '@core/roster/fields'
import { type ParsedTable, readTable } from '@core/roster/import'
import { detectDelimiter, parseDelimitedText } from '@core/spreadsheet/delimited-text'
import { countFilledCells, type Grid, type SourceTable } from '@core/spreadsheet/grid'
import {
  createHeadingMatcher,
  guessHeadingRow,
  type HeadingMatcher,
  mapHeadings,
  readHeadings,
} from '@core/spreadsheet/headings'
import { assertImportSize } from '@core/spreadsheet/limits'
import { parseMarkdownTables } from '@core/spreadsheet/markdown-tables'
import { catchUserError, throwUserError, UserError } from '@core/util/errors'
import { parseOrThrow } from '@core/util/field-schemas'
import { fileTypeFromBuffer } from 'file-type'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'
import { parseRosterExport, type RosterExport } from './json-file'
import { readWorkbook } from './workbook'

/** The `P` of a zip file's signature. An xlsx workbook may be misnamed as text. */
const ZIP_FIRST_BYTE = 0x50

type TablesByName = Map<string, SourceTable>

/** A loaded file or pasted text, before `ImportOptions` are applied. */
export type ImportSource = { name: string } & (
  { bytes: Buffer; encoding: string } | { tabs: TablesByName } | RosterExport
)

export interface ParsedSource extends Omit<ParsedTable, 'headingRow' | 'mapping'> {
  options: ImportOptions
  /** The names of the worksheets or Markdown tables. */
  tabs: string[]
  grid: Grid
}

export async function loadSource(name: string, bytes: Buffer): Promise<ImportSource> {
  assertImportSize(name, bytes.length)
  if (bytes.length === 0) throwUserError(`${name} is empty.`)
  try {
    if (/\.json$/i.test(name)) return { name, ...parseRosterExport(bytes) }
    // Text is not sniffed: file-type detects a UTF-16 byte order mark as MP3.
    const isText = /\.(csv|tsv|txt|md|markdown)$/i.test(name) && bytes[0] !== ZIP_FIRST_BYTE
    const fileType = isText ? undefined : (await fileTypeFromBuffer(bytes))?.ext
    if (fileType === 'xlsx' || fileType === 'xlsm' || (fileType === 'zip' && /\.xlsx$/i.test(name)))
      return { name, tabs: await readWorkbook(bytes) }
    if (fileType || /\.xlsx$/i.test(name))
      throwUserError('It is not text or an xlsx workbook. Save it as CSV or xlsx, with no password.')
    // Scans the whole file, since its only non-ASCII character may be in the last row.
    const { encoding } = chardet.detect(bytes, {
      maxBytes: bytes.length + 1,
      encodingEra: chardet.EncodingEra.MODERN_WEB,
      preferSuperset: true,
    })
    return { name, bytes, encoding: (encoding ?? 'UTF-8').toUpperCase().replace('-SIG', '') }
  } catch (error) {
    return throwUserError(
      `${name}: ${error instanceof UserError ? '' : 'It is damaged: '}${(error as Error).message}`,
    )
  }
}

function readExport(engine: GameEngine, { game, characters }: RosterFile): ParsedSource {
  if (game !== engine.game.id)
    throwUserError(
      `Those characters are for the ${game} game, and this campaign plays the ${engine.game.id} game.`,
    )
  const parsedSource: ParsedSource = {
    options: {},
    tabs: [],
    grid: [],
    headings: [],
    rows: [],
    issues: [],
    ignoredRows: [],
    issueRowCount: 0,
  }
  for (const [index, { id, tracks, conditions, sheet, ...profile }] of characters.entries()) {
    // An earlier release's sheet lacks newer fields, which the import derives as an edit of the sheet does.
    const fields = { ...(sheet as object) }
    const result = catchUserError(() =>
      parseOrThrow(engine.sheetSchema, { ...(engine.game.createSheet() as object), ...fields }),
    )
    const state = { id, tracks, conditions }
    if (result.ok) parsedSource.rows.push({ profile, sheet: fields, extras: [], isExported: true, state })
    else
      parsedSource.issues.push({
        row: index + 1,
        column: result.field ?? 'sheet',
        message: `${result.message} ${profile.name} is not imported.`,
      })
  }
  return parsedSource
}

/** Splits text into tables, and records the delimiter in `options` unless the text is Markdown. */
function parseText(
  matchHeading: HeadingMatcher,
  name: string,
  text: string,
  options: ImportOptions,
): TablesByName {
  const delimiter = options.delimiter ?? detectDelimiter(matchHeading, text)
  const isMarkdownFile = /\.(md|markdown)$/i.test(name)
  const table = parseDelimitedText(text, delimiter)
  const headingCount = mapHeadings(
    matchHeading,
    table.grid[guessHeadingRow(matchHeading, table) - 1] ?? [],
  ).filter(Boolean).length
  // A Markdown table inside a CSV file's notes is not the roster.
  if (!options.delimiter && (isMarkdownFile || delimiter === '|' || headingCount === 0)) {
    const tables = parseMarkdownTables(matchHeading, text)
    if (tables.size > 0) return tables
    if (isMarkdownFile && headingCount < 2)
      throwUserError(
        `${name} has headings, lists or paragraphs, but no Markdown table. Put the characters in a table, one to a row.`,
      )
  }
  options.delimiter = delimiter
  return new Map([['', table]])
}

/** Returns the name of the first table with a name column and another field; or else with a name column; or else with any cells. */
function guessTab(matchHeading: HeadingMatcher, tables: TablesByName): string | undefined {
  const scores = [...tables.values()].map((table) => {
    const headingIndex = guessHeadingRow(matchHeading, table) - 1
    const keys = mapHeadings(matchHeading, readHeadings(matchHeading, table.grid, headingIndex)).filter(
      Boolean,
    )
    if (!table.grid.some((row, index) => index > headingIndex && countFilledCells(row) > 0))
      return keys.length > 0 ? 1.5 : 0
    if (!keys.includes('name')) return 1
    return (table.headingRowIndexes?.size ?? 0) > 1 ? 4 : Math.min(keys.length, 2) + 1
  })
  return [...tables.keys()][scores.indexOf(Math.max(...scores))]
}

export function readSource(
  engine: GameEngine,
  source: ImportSource,
  requestedOptions: ImportOptions = {},
  onProgress?: (fraction: number) => void,
): ParsedSource {
  if ('file' in source) return readExport(engine, source.file)
  const matchHeading = createHeadingMatcher(listRosterFields(engine))
  const options = { ...requestedOptions }
  let tables: TablesByName
  if ('tabs' in source) tables = source.tabs
  else {
    const encoding = (options.encoding ??= source.encoding)
    if (!iconv.encodingExists(encoding)) throwUserError(`Backlash cannot read ${encoding}. Save it as UTF-8.`)
    const text = iconv.decode(source.bytes, encoding).replace(/\r\n?/g, '\n')
    tables = parseText(matchHeading, source.name, text, options)
  }
  if (!tables.has(options.tab ?? '')) options.tab = guessTab(matchHeading, tables)
  const hasCells = ({ grid }: SourceTable): boolean => grid.some((row) => countFilledCells(row) > 0)
  if (![...tables.values()].some(hasCells)) throwUserError(`${source.name} is empty.`)
  const table = tables.get(options.tab ?? '') ?? { grid: [] }
  const { headingRow, mapping, ...parsedTable } = readTable(engine, table, { ...options, onProgress })
  return {
    ...parsedTable,
    options: { ...options, headingRow, mapping },
    tabs: [...tables.keys()],
    grid: table.grid,
  }
}
