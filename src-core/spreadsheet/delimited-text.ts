import Papa from 'papaparse'
import { HEADING_SCAN_ROW_COUNT, MAX_ROW_COUNT, type SourceTable, throwRowLimitError } from './grid'
import { countKnownHeadings, type HeadingMatcher, normalizeHeading } from './headings'

const DELIMITERS = [',', ';', '\t', '|'] as const
type Delimiter = (typeof DELIMITERS)[number]

/** Excel's way to declare a file's delimiter, on its first line. */
const DELIMITER_DECLARATION_PATTERN = /^"?sep=([,;\t|])"?[,;\t]*$/im
const SAMPLE_LENGTH = 1_000_000

/** Runs papaparse's detection on `text` from its heading line down, since a title has no delimiters to count. */
export function detectDelimiter(matchHeading: HeadingMatcher, text: string): Delimiter {
  const lines = text.slice(0, SAMPLE_LENGTH).split('\n')
  const declaredDelimiter = DELIMITER_DECLARATION_PATTERN.exec(lines[0] ?? '')?.[1]
  if (declaredDelimiter) return declaredDelimiter as Delimiter
  const scores = lines.slice(0, HEADING_SCAN_ROW_COUNT).map((line): number => {
    const cells = line.split(/[,;\t|]/, 200)
    const knownCount = countKnownHeadings(matchHeading, cells)
    const isHeadingLine = knownCount > 2 || cells.some((cell) => normalizeHeading(cell) === 'name')
    return isHeadingLine ? knownCount * 2 + Number(cells.length > 1) : 0
  })
  const headingIndex = scores.some(Boolean) ? scores.indexOf(Math.max(...scores)) : -1
  const sample = lines.slice(Math.max(0, headingIndex))
  const [firstLine = ''] = sample
  const candidates = DELIMITERS.filter((delimiter) => headingIndex === -1 || firstLine.includes(delimiter))
  // Copied cells are tab-separated, and a single column must keep its commas.
  if (/\S\t+\S/.test(firstLine) || candidates.length === 0) return '\t'
  const { meta, errors } = Papa.parse(sample.join('\n'), {
    delimitersToGuess: candidates,
    newline: '\n',
    comments: '#',
    skipEmptyLines: 'greedy',
    preview: 1,
  })
  return (errors.some(({ type }) => type === 'Delimiter') ? candidates[0] : meta.delimiter) as Delimiter
}

/** Splits `text`, whose line ends are `\n`. A quotation mark that does not enclose a whole cell is literal text. */
export function parseDelimitedText(text: string, delimiter: Delimiter): SourceTable {
  const boundary = `[${delimiter}\\n]`
  const quotedCell = `"[^"]*(?:""[^"]*)*"`
  const cellWithLeadingQuote = new RegExp(
    `(?<=^|${boundary}) *(?:(${quotedCell}) *(?=${boundary}|$)|("[^${delimiter}\\n]*))`,
    'g',
  )
  const unclosedCells = new Set<string>()
  // papaparse would read everything up to the next closing quotation mark into such a cell.
  const escapedText = text
    .replace(DELIMITER_DECLARATION_PATTERN, (line, _delimiter, offset) => (offset === 0 ? '' : line))
    .replace(cellWithLeadingQuote, (_match, quoted: string | undefined, literal: string) => {
      if (quoted) return quoted
      // Spreadsheets do not escape quotation marks in tab-separated text.
      if (delimiter !== '\t' && literal.split('"').length % 2 === 0) unclosedCells.add(literal)
      return `"${literal.replaceAll('"', '""')}"`
    })
  const maxRowCount = MAX_ROW_COUNT + HEADING_SCAN_ROW_COUNT + 1
  const { data } = Papa.parse<string[]>(escapedText, { delimiter, newline: '\n', preview: maxRowCount + 1 })
  if (data.length > maxRowCount) throwRowLimitError()
  return { grid: data, unclosedCells }
}
