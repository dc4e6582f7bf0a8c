import type { MarkdownIt, StateInline } from 'markdown-it'
import { formatLinkLabel, parseWikilink, WIKILINK_PATTERN } from '../links'

/** Matches `#tag` after white space. A tag needs a character that is not a digit, so `#2` is text. */
export const TAG_PATTERN = /(?<!\S)#(?![\p{N}/-]*(?![\p{L}\p{M}\p{N}_/-]))([\p{L}\p{M}\p{N}_/-]+)/u

type InlineRule = (state: StateInline, isSilent: boolean) => boolean

/** Creates a rule that calls `pushToken` where `pattern` matches at the parser's position. */
function createInlineRule(
  pattern: RegExp,
  pushToken: (state: StateInline, match: RegExpExecArray) => void,
): InlineRule {
  const stickyPattern = new RegExp(pattern, `${pattern.flags}y`)
  return (state, isSilent) => {
    stickyPattern.lastIndex = state.pos
    const match = stickyPattern.exec(state.src)
    if (!match || state.pos + match[0].length > state.posMax) return false
    if (!isSilent) pushToken(state, match)
    state.pos += match[0].length
    return true
  }
}

const parseWikilinkToken = createInlineRule(
  new RegExp(`!?${WIKILINK_PATTERN.source}`),
  (state, [source, content = '']) => {
    const { link, label } = parseWikilink(content)
    const token = state.push(source.startsWith('!') ? 'embed' : 'wikilink', '', 0)
    token.content = label || formatLinkLabel(link)
    token.info = label
    token.meta = { link }
  },
)

const parseTagToken = createInlineRule(TAG_PATTERN, (state, [source]) => {
  state.push('tag', '', 0).content = source
})

// A table cell has no other syntax for a line break. The tag is parsed, never passed through.
const parseBreakToken = createInlineRule(/<br ?\/?>/i, (state) => state.push('hardbreak', 'br', 0))

/** Adds wikilinks, embeds, tags and `<br>`. */
export function addInlineRules({ inline }: MarkdownIt): void {
  inline.ruler.before('link', 'wikilink', parseWikilinkToken)
  inline.ruler.push('tag', parseTagToken)
  inline.ruler.push('break_tag', parseBreakToken)
}
