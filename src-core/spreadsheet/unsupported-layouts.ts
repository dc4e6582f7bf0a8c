import { countFilledCells, type Grid, HEADING_SCAN_ROW_COUNT } from './grid'
import { countKnownHeadings, type HeadingMatcher, mapHeadings, normalizeHeading } from './headings'

const SUPPORTED_LAYOUT_HINT =
  'Backlash reads a table with one row for each character and one column for each field.'

/** Returns a message that names the layout of `grid`, if it is not one row for each character. */
export function describeUnsupportedLayout(
  matchHeading: HeadingMatcher,
  grid: Grid,
  headings: readonly string[],
): string | undefined {
  const knownCount = countKnownHeadings(matchHeading, headings)
  const keys = headings.map((heading) => matchHeading(heading)?.field.key && normalizeHeading(heading))
  const repeatedKeys = keys.filter((key, index) => key && keys.indexOf(key) < index)
  const nameKey = keys[mapHeadings(matchHeading, headings).indexOf('name')]
  if (repeatedKeys.length > 1 && repeatedKeys.includes(nameKey))
    return 'It has several tables side by side. Put them one below another, or paste one at a time.'
  if (knownCount > 1) return undefined

  const rows = grid.filter((row) => countFilledCells(row) > 0).slice(0, HEADING_SCAN_ROW_COUNT * 2)
  const firstCells = rows.map((row) => row.find((cell) => cell.trim())?.trim() ?? '')
  const [firstCell = ''] = firstCells
  if (/^<(!doctype|\?xml|html|table)/i.test(firstCell))
    return 'It is HTML or XML. Open it in a browser or a spreadsheet, copy the table, and paste it.'
  if (/^(\{|\[\s*\{?)\s*("|$)/.test(firstCell))
    return 'It is JSON. Backlash reads only its own JSON export, from a .json file.'

  const hasFieldLabels = (labels: string[]): boolean =>
    countKnownHeadings(matchHeading, labels) >
    (labels.some((label) => normalizeHeading(label) === 'name') ? 1 : 2)
  const labels = firstCells.map((cell) => /^([^:]+):\W*\w/.exec(cell)?.[1] ?? '')
  if (hasFieldLabels(labels))
    return `It has a block of “Field: value” lines for each character. ${SUPPORTED_LAYOUT_HINT}`
  const isMultiColumn = rows.some((row) => countFilledCells(row) > 1)
  if (isMultiColumn && hasFieldLabels(firstCells))
    return 'It is transposed: each character is a column, and the headings run down the side. Copy it in a spreadsheet, and use Paste Special with Transpose.'
  if (knownCount === 0 && firstCells.some((cell) => hasFieldLabels(cell.split(/ {2,}/))))
    return `Its columns are aligned with spaces, and have no separator. ${SUPPORTED_LAYOUT_HINT}`
  if (
    knownCount === 0 &&
    firstCells.filter((cell) => /^([-*+•]|\d+[.)])\s/.test(cell)).length > rows.length / 2
  )
    return `It is a bulleted or numbered list. ${SUPPORTED_LAYOUT_HINT}`
  return undefined
}
