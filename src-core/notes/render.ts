import { escapeHtml } from '../util/escape-html'
import { isTagProperty, type NoteProperty, parseProperties, splitTags } from './front-matter'
import { renderBlocks, renderDeferredRow } from './html/blocks'
import type { RenderContext, RenderOptions, ResolvedLink } from './html/context'
import { renderInline, renderTag } from './html/inline'
import { getTokenLine, parseNote } from './parse'
import { selectSection } from './sections'
import { markdown } from './syntax/markdown'
import { collectRollableTables } from './tables'

export interface RenderedNote {
  /** The front matter as HTML, or empty. */
  propertiesHtml: string
  html: string
  links: ResolvedLink[]
  /** Renders the rows of an empty `<tbody data-row-group>`, which a long table has. It appends to `links`. */
  renderRowGroup: (groupIndex: number) => string
}

/** Front matter with more properties than this starts collapsed, so that the text stays in view. */
const MAX_EXPANDED_PROPERTIES = 5

function renderPropertyValues(property: NoteProperty, context: RenderContext): string {
  if (isTagProperty(property)) return splitTags(property).map(renderTag).join(' ')
  return property.values
    .flatMap((value) => markdown.parseInline(value.replace(/^!(?=\[\[)/, ''), {}))
    .map((token) => renderInline(token, context))
    .join(', ')
}

function renderFrontMatter(yaml: string, context: RenderContext): string {
  const properties = parseProperties(yaml)
  if (properties?.length === 0) return ''
  const rows = properties?.map(
    (property) => `<dt>${escapeHtml(property.name)}</dt><dd>${renderPropertyValues(property, context)}</dd>`,
  )
  const content = rows ? `<dl>${rows.join('')}</dl>` : `<pre>${escapeHtml(yaml)}</pre>`
  const isExpanded = !rows || rows.length <= MAX_EXPANDED_PROPERTIES
  const summary = rows ? `Properties (${rows.length})` : 'Properties (not valid YAML)'
  return `<details class="note-properties" data-line="0"${isExpanded ? ' open' : ''}><summary>${summary}</summary>${content}</details>`
}

/** Renders a note as inert HTML, whose controls carry `data-` attributes for the view to act on. */
export function renderNote(text: string, options: RenderOptions): RenderedNote {
  const { path, subpath = '' } = options
  const context: RenderContext = { ...options, links: [], rowGroups: [] }
  const { yaml, tokens } = parseNote(text, { shouldDeferRows: true })
  const section = selectSection(tokens, subpath)
  const tables = collectRollableTables(path, tokens)
  return {
    propertiesHtml: renderFrontMatter(yaml, context),
    html: section
      ? renderBlocks(section, tables, context)
      : `<p><span class="note-placeholder">The note has no section “${escapeHtml(subpath)}”.</span></p>`,
    links: context.links,
    renderRowGroup: (groupIndex) =>
      (context.rowGroups[groupIndex] ?? []).map((row) => renderDeferredRow(row, context)).join(''),
  }
}

/** Returns the source line on which the heading or block `subpath` starts, or null. */
export function findSectionLine(text: string, subpath: string): number | null {
  const firstToken = selectSection(parseNote(text).tokens, subpath)?.[0]
  return firstToken ? getTokenLine(firstToken) : null
}
