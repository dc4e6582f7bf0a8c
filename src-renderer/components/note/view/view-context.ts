import type { NoteLink } from '@core/notes/links'
import type { LinkTarget } from '@core/notes/resolver'
import type { EntitySnippet, NoteHost } from '../note-host'

export interface HoveredLink {
  element: HTMLElement
  link: NoteLink
  target: LinkTarget
}

/** What a note shares with the notes that it embeds. */
export interface ViewContext {
  host: NoteHost
  entity: EntitySnippet | undefined
  /** Receives null when the pointer or focus leaves a link. */
  onlinkhover?: (hoveredLink: HoveredLink | null) => void
}

/** The text being shown, which can be newer than its file, or have no file. */
export interface NoteSource {
  path: string
  text: string
  onchange?: (text: string) => void
}
