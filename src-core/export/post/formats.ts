import type { ReportEntry } from '../report'

export const POST_FORMATS = ['bbcode', 'markdown', 'discord'] as const
export type PostFormat = (typeof POST_FORMATS)[number]

export interface ListItem {
  text: string
  /** Subordinate lines, such as an entry's rolls. */
  lines: string[]
  /** True if `text` has narration's emphasis and paragraphs. */
  isNarration?: boolean
}

/** One part of a post, as plain text. An empty one is not rendered. */
export type PostSection = { heading: string | null } & ({ items: ListItem[] } | { entries: ReportEntry[] })
