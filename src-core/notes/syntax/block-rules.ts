import type { MarkdownIt, StateBlock, StateCore, Token } from 'markdown-it'
import { capitalizeWord } from '../../util/text'
import { getLineText, isBlockStart, pushInlineToken } from './block-state'

/** Parses `[!type|options]- Title` on the first line of a quote. */
function parseCalloutTitle(state: StateBlock, line: number, endLine: number): boolean {
  const quoteToken = state.tokens.at(-1)
  if (quoteToken?.type !== 'blockquote_open') return false
  const match = /^\[!([^[\]|]+)(?:\|[^\]]*)?\]([+-]?)(.*)$/.exec(getLineText(state, line))
  if (!match) return false
  const [, type = '', foldMarker = '', title = ''] = match
  quoteToken.info = type.trim().toLowerCase()
  quoteToken.tag = foldMarker ? 'details' : 'div'
  if (foldMarker === '+') quoteToken.attrSet('open', '')
  const titleTag = foldMarker ? 'summary' : 'div'
  state.push('callout_title_open', titleTag, 1).attrSet('class', 'note-callout-title')
  pushInlineToken(state, title.trim() || capitalizeWord(quoteToken.info), line)
  state.push('callout_title_close', titleTag, -1)
  // A lazy continuation line (one with no `>`) belongs to the callout, as it would after a paragraph.
  if (line + 1 < endLine && state.sCount[line + 1] === -1) state.sCount[line + 1] = 0
  state.line = line + 1
  return true
}

/** Parses `^block-id` on a line of its own, which names the preceding block. */
function parseBlockIdLine(state: StateBlock, line: number, _endLine: number, isSilent: boolean): boolean {
  const blockId = /^\^([\w-]+)$/.exec(getLineText(state, line))?.[1]
  if (!blockId || !isBlockStart(state, line)) return false
  if (isSilent) return true
  const blockToken = state.tokens.findLast(({ level, nesting }) => level <= state.level && nesting >= 0)
  if (blockToken) blockToken.meta = { ...blockToken.meta, blockId }
  state.line = line + 1
  return true
}

function extractTaskMarker(itemToken: Token, inlineToken: Token): void {
  const marker = /^\[([^[\]\n])\](?:\s|$)/.exec(inlineToken.content)
  if (!marker) return
  inlineToken.content = inlineToken.content.slice(marker[0].length)
  inlineToken.meta = { isChecked: marker[1] !== ' ' }
  itemToken.attrSet('class', 'note-task')
}

function extractBlockId(blockToken: Token, inlineToken: Token): void {
  const suffix = /(?:\s|(?<=\]\]))\^([\w-]+)$/.exec(inlineToken.content)
  if (!suffix) return
  inlineToken.content = inlineToken.content.slice(0, suffix.index).trimEnd()
  blockToken.meta = { ...blockToken.meta, blockId: suffix[1] }
}

/** Moves task markers and trailing block ids out of the inline text, and matches callouts' closing tags. */
function annotateBlocks({ tokens }: StateCore): void {
  const quoteTags: string[] = []
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'blockquote_open') quoteTags.push(token.tag)
    if (token.type === 'blockquote_close') token.tag = quoteTags.pop() ?? token.tag
    if (token.type !== 'paragraph_open' && token.type !== 'heading_open') continue
    const inlineToken = tokens[index + 1]
    if (!inlineToken) continue
    const parentToken = tokens[index - 1]
    const itemToken = parentToken?.type === 'list_item_open' ? parentToken : null
    if (itemToken && token.type === 'paragraph_open') extractTaskMarker(itemToken, inlineToken)
    extractBlockId(itemToken ?? token, inlineToken)
  }
}

/** Adds callouts, tasks and block ids. */
export function addBlockRules({ block, core }: MarkdownIt): void {
  block.ruler.before('table', 'callout_title', parseCalloutTitle)
  block.ruler.before('table', 'block_id', parseBlockIdLine, { alt: ['paragraph', 'blockquote'] })
  core.ruler.after('block', 'annotate_blocks', annotateBlocks)
}
