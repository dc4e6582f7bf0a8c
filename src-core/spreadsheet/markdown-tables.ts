import { stripMarkup } from './cell-text'
import type { Grid, SourceTable } from './grid'
import { type HeadingMatcher, mapHeadings } from './headings'

/** A table's cells, and the index of the line that holds its headings. */
interface MarkdownTable {
  title: string
  lineIndex: number
  rows: Grid
}

const MAX_TABLE_COUNT = 200

/** markdown-it is not used: it drops cells past the last heading, and splits `[[note|label]]`. */
const splitTableRow = (line: string): string[] =>
  line
    .replace(/^[\s>]*\|?/, '')
    .trimEnd()
    .replace(/\[\[[^[\]]*\]\]/g, (link) => link.replace(/\\?\|/g, '\\|'))
    .replace(/(?<!\\)\|$/, '')
    .split(/(?<!\\)\|/)
    .map((cell) => cell.replaceAll('\\|', '|').replace(/<br\s*\/?>/gi, '\n'))

const isDelimiterRow = (line = ''): boolean =>
  line.includes('|') && splitTableRow(line).every((cell) => /^:?-+:?$/.test(cell.trim()))

function findTables(text: string): MarkdownTable[] {
  const lines = text.split('\n')
  const tables: MarkdownTable[] = []
  let title = 'Table'
  let rows: Grid | null = null
  for (const [lineIndex, line] of lines.entries()) {
    if (!line.includes('|') || /^#{1,6}\s+[^|\s]/.test(line)) {
      rows = null
      title = stripMarkup(/^#{1,6}\s+(.+)/.exec(line)?.[1] ?? title)
      continue
    }
    if (isDelimiterRow(lines[lineIndex + 1]) && !isDelimiterRow(line) && (rows?.length ?? 0) === 0)
      tables.push({ title, lineIndex, rows: (rows = []) })
    rows?.push(splitTableRow(line))
  }
  return tables
}

function joinTables(tables: readonly MarkdownTable[]): SourceTable {
  const grid: Grid = []
  const blankRow: string[] = []
  for (const { lineIndex, rows } of tables) {
    while (grid.length < lineIndex) grid.push(blankRow)
    for (const row of rows) grid.push(row)
  }
  return { grid, headingRowIndexes: new Set(tables.map(({ lineIndex }) => lineIndex)) }
}

/** The tables in `text` by title. If several have a name column, the first entry joins those. */
export function parseMarkdownTables(matchHeading: HeadingMatcher, text: string): Map<string, SourceTable> {
  const tables = findTables(text)
  const rosterTables = tables.filter(({ rows }) => mapHeadings(matchHeading, rows[0] ?? []).includes('name'))
  const entries = tables
    .slice(0, MAX_TABLE_COUNT)
    .map((markdownTable): [string, SourceTable] => [
      `${markdownTable.title} (line ${markdownTable.lineIndex + 1})`,
      joinTables([markdownTable]),
    ])
  if (rosterTables.length > 1)
    entries.unshift([`All ${rosterTables.length} tables with names`, joinTables(rosterTables)])
  return new Map(entries)
}
