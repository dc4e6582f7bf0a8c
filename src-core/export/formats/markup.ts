import { formatHandoutText } from '../../log/handout-content'
import type { NightGroup } from '../../log/night-groups'
import type { LogEntry } from '../../log/projection'
import type { Recap } from '../../log/recap'
import type { ReportEntry } from '../report'

export interface EntryItem {
  entry: Pick<LogEntry, 'kind' | 'text' | 'isPublic'> & Partial<Pick<ReportEntry, 'portrait' | 'handout'>>
  /** The entry's rolls and details, one per line. */
  lines: string[]
}

/** Renders one markup language. Every method receives plain text and must escape it. */
export interface MarkupRenderer {
  renderHeading(level: 1 | 2 | 3 | 4, text: string, anchor?: string): string
  renderParagraph(text: string): string
  /** The first row is the heading. */
  renderTable(rows: string[][]): string
  renderChart?(health: Recap['health']): string
  renderContents?(nightGroups: (NightGroup & { anchor: string; sectionNames: string[] })[]): string
  /** Renders the characters who act in `entries`. */
  renderPortraits?(entries: readonly ReportEntry[]): string
  renderEntries(items: EntryItem[]): string
}

export const GM_ONLY_LABEL = 'GM only'

const LINE_BREAK_PATTERN = /\r\n?|[\n\u2028\u2029]/
export const splitLines = (text: string): string[] =>
  LINE_BREAK_PATTERN.test(text) ? text.trim().split(LINE_BREAK_PATTERN) : [text.trim()]

/** Splits `text` at empty lines, and each paragraph into its lines. */
export const splitParagraphs = (text: string): string[][] =>
  splitLines(text)
    .map((line) => line.trim())
    .join('\n')
    .split(/\n{2,}/)
    .map(splitLines)

/** True for an entry whose emphasis and paragraphs are rendered. */
export const isProse = ({ kind }: EntryItem['entry']): boolean => kind === 'narration'

/** Returns the lines of the handout that `entry` shows, which a text format quotes. */
export const listHandoutLines = ({ handout }: EntryItem['entry']): string[] =>
  handout ? splitLines(formatHandoutText(handout.blocks)).filter((line) => line.trim()) : []

/** True if `items` are not log entries but the rows of a list, such as a post's status. */
export const isPlainList = (items: readonly EntryItem[]): boolean =>
  items.every(({ entry }) => entry.kind === '')

/** Formats a table for a markup language that has none: each row's name, and its labelled values. */
export const formatTableRows = ([headings = [], ...rows]: string[][]): [name: string, values: string][] =>
  rows.map(([name = '', ...cells]) => [
    name,
    cells.map((cell, index) => `${headings[index + 1]} ${cell}`).join(', '),
  ])
