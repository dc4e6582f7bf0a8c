import { throwUserError, UserError } from '../util/errors'
import { capitalizeWord, normalizeForSearch } from '../util/text'

/** Thrown by `parseValue` for one item of a cell. Its message quotes that item, so the cell is not quoted again. */
export class ItemSyntaxError extends UserError {
  constructor(itemText: string, example?: string) {
    super(example ? `Write “${itemText}” like “${example}”.` : `Cannot read “${itemText}”.`)
  }
}

/** One field of a character as a column of a spreadsheet. */
export interface Column {
  key: string
  label: string
  /** Decides how a cell is normalized. `notes` is multi-line Markdown, and `text` is one plain line. */
  kind: 'text' | 'notes' | 'number' | 'choice' | 'list'
  /** Other headings that map to this field, in lower case. */
  aliases: string[]
  /** A sample cell, for a column that has its own syntax. */
  example?: string
  /** Parses a non-blank `cell`. The caller validates the result against the field's schema. */
  parseValue(cell: string): unknown
  formatValue(value: unknown): string | number
  /** The substrings of a rejected `cell` that `parseValue` may accept one at a time. */
  splitCell?(cell: string): string[]
}

export const createTextColumn = (key: string, label: string, ...aliases: string[]): Column => ({
  key,
  label,
  kind: 'text',
  aliases,
  parseValue: (cell) => cell,
  formatValue: (value: string | null) => value ?? '',
})

export const createNotesColumn = (key: string, label: string, ...aliases: string[]): Column => ({
  ...createTextColumn(key, label, ...aliases),
  kind: 'notes',
})

function parseIntegerCell(cell: string): number | string {
  const digits = cell.normalize('NFKC').replace(/[−–]/, '-').replace(/^'/, '')
  // Rejects 1.000 and 1,000, which mean 1 or 1000 depending on the locale.
  if (/^[+-]?\d+([.,]0{1,2})?$/.test(digits)) return parseInt(digits)
  return /^[+-]?\d+(\.\d+)?e[+-]?\d+$/i.test(digits) ? Number(digits) : cell
}

export const createNumberColumn = (key: string, ...aliases: string[]): Column => ({
  ...createTextColumn(key, capitalizeWord(key), ...aliases),
  kind: 'number',
  parseValue: parseIntegerCell,
  // A stat block follows a number with its derivation, as in `47 (5d8+25)`.
  splitCell: (cell) => /^(\d+)\s*(\(.*\))$/s.exec(cell)?.slice(1) ?? [cell],
})

/** `labelsByValue` lists the accepted cell texts of each value. An export writes the first. */
export function createChoiceColumn(
  key: string,
  label: string,
  labelsByValue: Map<unknown, string[]>,
  ...aliases: string[]
): Column {
  const primaryLabels = [...labelsByValue.values()].map(([primaryLabel]) => primaryLabel).join(' or ')
  return {
    key,
    label,
    kind: 'choice',
    aliases,
    parseValue: (cell) =>
      ([...labelsByValue].find(([, valueLabels]) =>
        valueLabels.some((valueLabel) => normalizeForSearch(valueLabel) === normalizeForSearch(cell)),
      ) ?? throwUserError(`${label} must be ${primaryLabels}.`))[0],
    formatValue: (value) => labelsByValue.get(value)?.[0] ?? '',
  }
}

const BOOLEAN_LABELS = new Map([
  [true, ['yes', 'y', 'true', '1', 'x', '✓']],
  [false, ['no', 'n', 'false', '0']],
])

export const createBooleanColumn = (key: string, label = capitalizeWord(key)): Column =>
  createChoiceColumn(key, label, BOOLEAN_LABELS)
