import type { NoteLink } from '@core/notes/links'
import type { EntityTarget, LinkResolver, LinkTarget } from '@core/notes/resolver'
import type { RollableTable, TableRoll } from '@core/notes/table-roll'
import type { Snippet } from 'svelte'

/** What the note components need from the app. Text that is not a file, such as a sheet's notes, has the path `''`. */
export interface NoteHost {
  readonly resolver: LinkResolver
  /** Called in an effect, so an embed reloads when state that this reads has changed. */
  readNote(path: string): Promise<string | null>
  /** Called when a task is checked in an embedded note. */
  writeNote(path: string, text: string): void
  getImageUrl(path: string): string
  openTarget(target: LinkTarget, subpath: string): void
  /** Called when a link with no target is clicked. */
  createTarget(link: NoteLink, sourcePath: string): void
  rollDice(formula: string, sourcePath: string): void
  /** Resolves to null if the roll failed. */
  rollTable(table: RollableTable): Promise<TableRoll[] | null>
  /** Stores a pasted or dropped image. Resolves to its path, or to null if it failed. */
  saveImage(file: File, sourcePath: string): Promise<string | null>
  /** Puts the image at `path` on the player screen. Without it, the view offers no Show button. */
  showImage?(path: string): void
  openTag?(tag: string): void
  openUrl?(url: string): void
}

export type NoteSize = 'page' | 'compact'

export type EntitySnippet = Snippet<[EntityTarget, 'embed' | 'card']>

export interface NoteViewProps {
  text: string
  path?: string
  host: NoteHost
  size?: NoteSize
  /** Receives the text with a task changed. Without it, checkboxes are disabled. */
  onchange?: (text: string) => void
  entity?: EntitySnippet
  /** The view scrolls there whenever this object changes. */
  reveal?: { subpath: string } | { line: number } | null
}

/** The first match of `query`, at or after `offset`; or the start of the 0-based `line`. */
export type EditorLocation = { query: string; offset?: number } | { line: number }
