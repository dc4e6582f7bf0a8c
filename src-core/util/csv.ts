import Papa from 'papaparse'

/** Matches a cell that a spreadsheet would evaluate as a formula unless it is prefixed with an apostrophe. */
const FORMULA_PATTERN = /^'*[=+\-@\t\r]/

/** Serializes rows that follow those of `serializeCsv`. */
export const serializeCsvRows = (rows: (string | number)[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: FORMULA_PATTERN })}\r\n`

/** With a byte order mark, which Excel needs to read UTF-8. */
export const serializeCsv = (rows: (string | number)[][]): string => `\ufeff${serializeCsvRows(rows)}`

/** Removes the apostrophe that `serializeCsv` adds to a formula-like cell. */
export const unescapeCsvFormula = (cell: string): string =>
  cell.startsWith("'") && FORMULA_PATTERN.test(cell) ? cell.slice(1) : cell
