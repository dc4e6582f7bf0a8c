import type { Token } from 'markdown-it'
import { escapeHtml } from '../../util/escape-html'
import { getPlainText, getTokenLine } from '../parse'
import { isSecretCalloutType } from '../secrets'
import { markdown } from '../syntax/markdown'
import { ROWS_PER_GROUP, splitRow } from '../syntax/table-rule'
import type { RollableTable } from '../table-roll'
import type { RenderContext } from './context'
import { renderInline } from './inline'

const CALLOUT_STYLES: [style: string, types: RegExp][] = [
  ['tip', /^(tip|hint|important|abstract|summary|tldr)$/],
  ['success', /^(success|check|done|treasure|loot|reward)$/],
  ['question', /^(question|help|faq|clue)$/],
  ['warning', /^(warning|caution|attention|trap)$/],
  ['danger', /^(danger|error|failure|fail|missing|bug|combat|encounter)$/],
  ['quote', /^(quote|cite|read-?aloud|recite|boxed|flavou?r)$/],
]

function getCalloutStyle(type: string): string {
  if (isSecretCalloutType(type)) return 'secret'
  return CALLOUT_STYLES.find(([, types]) => types.test(type))?.[0] ?? 'note'
}

function renderOpenTag(token: Token): string {
  let attributes = token.attrs ? markdown.renderer.renderAttrs(token) : ''
  if (token.map) attributes += ` data-line="${getTokenLine(token)}"`
  if (token.type === 'blockquote_open' && token.info)
    attributes += ` class="note-callout" data-callout="${getCalloutStyle(token.info)}"`
  // Automatic direction is set on top-level blocks only: it is costly on each cell of a large table.
  return `<${token.tag}${attributes}${token.level === 0 ? ' dir="auto"' : ''}>`
}

function renderTask(token: Token, context: RenderContext): string {
  const state = `${token.meta?.isChecked ? ' checked' : ''}${context.canToggleCheckboxes ? '' : ' disabled'}`
  const label = escapeHtml(getPlainText(token) || 'Task')
  const checkbox = `<input type="checkbox" data-task="${getTokenLine(token)}" aria-label="${label}"${state}>`
  return `${checkbox}<span>${renderInline(token, context)}</span>`
}

const renderRollButton = ({ title, formula, line }: RollableTable): string =>
  `<button type="button" class="note-roll" data-table="${line}" title="Roll on ${escapeHtml(title)}">Roll ${formula}</button>`

function renderBlockToken(token: Token, context: RenderContext): string {
  switch (token.type) {
    case 'inline':
      return token.meta && 'isChecked' in token.meta
        ? renderTask(token, context)
        : renderInline(token, context)
    case 'fence':
    case 'code_block': {
      const language = escapeHtml(token.info.trim())
      return `<pre data-line="${getTokenLine(token)}" data-language="${language}"><code>${escapeHtml(token.content)}</code></pre>`
    }
    case 'table_open':
      return `<div class="note-table"><div>${renderOpenTag(token)}`
    case 'table_close':
      return '</table></div><output></output></div>'
    case 'footnote_block_open':
      return '<ol class="note-footnotes">'
    case 'footnote_block_close':
      return '</ol>'
    case 'footnote_open':
      return '<li>'
    case 'footnote_close':
      return '</li>'
    default:
      if (token.hidden || !token.tag) return ''
      return token.nesting < 0 ? `</${token.tag}>` : renderOpenTag(token)
  }
}

export function renderDeferredRow(rowToken: Token, context: RenderContext): string {
  const alignments = rowToken.meta?.alignments as string[]
  const cells = splitRow(rowToken.content, alignments.length).map((cell, columnIndex) => {
    const content = markdown.parseInline(cell, {}).map((token) => renderInline(token, context))
    return `<td class="${alignments[columnIndex] ?? ''}">${content.join('')}</td>`
  })
  return `<tr data-line="${getTokenLine(rowToken)}">${cells.join('')}</tr>`
}

export function renderBlocks(tokens: Token[], tables: RollableTable[], context: RenderContext): string {
  const unrenderedTables = new Map(tables.map((table) => [table.line, table]))
  let html = ''
  let rowGroup: Token[] | null = null
  for (const token of tokens) {
    if (token.type === 'deferred_row') {
      if (!rowGroup || rowGroup.length === ROWS_PER_GROUP) {
        rowGroup = []
        const groupIndex = context.rowGroups.push(rowGroup) - 1
        html += `</tbody><tbody data-row-group="${groupIndex}" data-line="${getTokenLine(token)}">`
      }
      rowGroup.push(token)
      continue
    }
    rowGroup = null
    // The first inline token on a table's line is its die heading.
    const table = token.type === 'inline' && token.map ? unrenderedTables.get(token.map[0]) : undefined
    if (table) unrenderedTables.delete(table.line)
    html += table ? renderRollButton(table) : renderBlockToken(token, context)
  }
  // An embedded block can be a single list item.
  return tokens[0]?.type === 'list_item_open' ? `<ul>${html}</ul>` : html
}
