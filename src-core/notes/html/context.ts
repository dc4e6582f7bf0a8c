import type { Token } from 'markdown-it'
import type { NoteLink } from '../links'
import type { LinkResolver, LinkTarget } from '../resolver'

export interface RenderOptions {
  path: string
  /** Renders only this heading's section, or this block. */
  subpath?: string
  resolver: LinkResolver
  getImageUrl: (path: string) => string
  canToggleCheckboxes: boolean
  /** Adds a Show button to each image. */
  canShowImages?: boolean
}

export interface ResolvedLink {
  link: NoteLink
  target: LinkTarget | null
}

export interface RenderContext extends RenderOptions {
  /** The links rendered so far. An element's `data-link` or `data-embed` is an index into it. */
  links: ResolvedLink[]
  /** The `deferred_row` tokens of each empty `<tbody>`, by its `data-row-group`. */
  rowGroups: Token[][]
}
