import MarkdownIt, { type StateCore, type Token } from 'markdown-it'
import addFootnotes from 'markdown-it-footnote'
import addHighlights from 'markdown-it-mark'
import { LINE_ENDING_PATTERN } from '../lines'
import { addBlockRules } from './block-rules'
import { addInlineRules } from './inline-rules'
import { addTableRule } from './table-rule'

/** The parser for Obsidian's dialect. Raw HTML is off, so a tag is text. */
export const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true })
  .use(addHighlights)
  .use(addFootnotes)
  .use(addTableRule)
  .use(addBlockRules)
  .use(addInlineRules)

/** The characters that can start inline syntax. */
const INLINE_SYNTAX_PATTERN = /[\n#&*:<=[\\^_`~]/

/** Replaces the default rule, to skip the inline parser for plain text, which most cells of a large table are. */
function parseInlineTokens({ tokens, env, Token }: StateCore): void {
  for (const { type, content, children } of tokens) {
    if (type !== 'inline' || !children || content === '') continue
    if (INLINE_SYNTAX_PATTERN.test(content)) markdown.inline.parse(content, markdown, env, children)
    else {
      const textToken = new Token('text', '', 0)
      textToken.content = content
      children.push(textToken)
    }
  }
}

markdown.core.ruler.at('inline', parseInlineTokens)
// The inline rule links URLs that have a scheme. The core rule would also take `Docks.md` for a domain.
markdown.core.ruler.disable('linkify')
// A destination never becomes an `href`, so it needs no encoding.
markdown.normalizeLink = (destination) => destination

/** Parses the block structure only, which is enough to locate code and quotes. */
export function parseBlocks(body: string): Token[] {
  const tokens: Token[] = []
  markdown.block.parse(body.replace(LINE_ENDING_PATTERN, '\n'), markdown, {}, tokens)
  return tokens
}
