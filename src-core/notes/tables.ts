import type { Token } from 'markdown-it'
import { findDice } from './inline-dice'
import { getPlainText, getTokenLine, listInlineLinks, parseNote } from './parse'
import { getNoteTitle } from './paths'
import { selectSection } from './sections'
import type { RollableTable, TableRow } from './table-roll'

/** Returns the formula of a heading such as `d6`, `Roll (2d6)` or `dice: d%`, or null. */
function parseDieHeading(heading: string): string | null {
  const [match] = findDice(heading)
  if (!match) return null
  const remainder = heading.replace(match.source, '')
  return /^(?:roll|result|dice|die|[\s():])*$/i.test(remainder) ? match.formula : null
}

/** Parses `4`, `1-3`, `1, 2`, `96–00`, `11+` or `3 or less`. */
function parseRange(cell: string, formula: string): Pick<TableRow, 'min' | 'max'> | null {
  // Percentile dice show 100 as 00, and a d10 shows 10 as 0.
  const parseBound = (digits: string): number =>
    /^00+$/.test(digits) || (digits === '0' && /^1?d10$/.test(formula)) ? 10 ** digits.length : Number(digits)
  const text = cell
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-')
    .replace(/\s|\.$/g, '')
    .toLowerCase()
  const [, first, second] = /^(-?\d+)(?:(?:-+|to|,|~|\.\.)(-?\d+))?$/.exec(text) ?? []
  if (first !== undefined) {
    const max = parseBound(second ?? first)
    // In `00-09`, the first bound is zero.
    return { min: parseBound(first) > max ? Number(first) : parseBound(first), max }
  }
  const bound = Number(/\d+/.exec(text)?.[0])
  if (/^(\d+(\+|or(more|higher|above))|(≥|>=)\d+)$/.test(text)) return { min: bound, max: null }
  if (/^(\d+(-|or(less|lower|below))|(≤|<=)\d+)$/.test(text)) return { min: null, max: bound }
  return null
}

/** `cells` are the inline tokens of one table, in order. */
function parseTable(path: string, cells: Token[], sectionTitle: string): RollableTable | null {
  const [firstCell] = cells
  const formula = parseDieHeading(getPlainText(firstCell))
  if (!firstCell || !formula) return null
  const [headingCells = [], ...bodyRows] = Map.groupBy(cells, getTokenLine).values()
  const headings = headingCells.map(getPlainText)
  // A long table is often folded into columns: `d20 | Name | d20 | Name`.
  const dieColumns = [...headings.keys()].filter((column) => headings[column] === headings[0])
  const rows = dieColumns.flatMap((column, groupIndex) =>
    bodyRows.flatMap((rowCells): TableRow[] => {
      const [rangeCell, ...resultCells] = rowCells.slice(column, dieColumns[groupIndex + 1])
      const range = parseRange(getPlainText(rangeCell), formula)
      if (!rangeCell || !range) return []
      const text = resultCells.map(getPlainText).filter(Boolean).join(' · ')
      return [{ ...range, text, links: resultCells.flatMap(listInlineLinks), line: getTokenLine(rangeCell) }]
    }),
  )
  const title = sectionTitle || getNoteTitle(path) || headings[1] || formula
  return rows.length > 0 ? { path, line: getTokenLine(firstCell), title, formula, rows } : null
}

/** Lists the rollable tables in `tokens`. Each is titled by the heading above it, or else by its note. */
export function collectRollableTables(path: string, tokens: Token[]): RollableTable[] {
  const tables: RollableTable[] = []
  let sectionTitle = ''
  let startIndex = 0
  for (const [index, { type }] of tokens.entries()) {
    if (type === 'heading_open') sectionTitle = getPlainText(tokens[index + 1])
    if (type === 'table_open') startIndex = index
    if (type !== 'table_close') continue
    const cells = tokens.slice(startIndex, index).filter((token) => token.type === 'inline')
    const table = parseTable(path, cells, sectionTitle)
    if (table) tables.push(table)
  }
  return tables
}

export const listRollableTables = (path: string, text: string): RollableTable[] =>
  collectRollableTables(path, parseNote(text).tokens)

/**
 * Returns the table that a link to `path#subpath` rolls: the first one before any subheading. A link to a town is thus
 * no roll on the rumours further down its note.
 */
export function findLinkedTable(path: string, text: string, subpath: string): RollableTable | null {
  const { tokens } = parseNote(text)
  const section = selectSection(tokens, subpath) ?? []
  const tableToken = section.find(
    ({ type }, index) => type === 'table_open' || (type === 'heading_open' && index > 0),
  )
  if (tableToken?.type !== 'table_open') return null
  return collectRollableTables(path, tokens).find(({ line }) => line === getTokenLine(tableToken)) ?? null
}
