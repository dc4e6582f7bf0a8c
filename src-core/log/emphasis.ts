import MarkdownIt from 'markdown-it'

export type EmphasisTag = 'em' | 'strong'
type EmphasisToken = string | { tag: EmphasisTag; isOpening: boolean }

export interface TextSpan {
  text: string
  isItalic: boolean
  isBold: boolean
}

/** Parses only emphasis, so that links, HTML and all other syntax remain text. */
const parser = new MarkdownIt('zero').enable('emphasis')

function tokenizeEmphasis(line: string): EmphasisToken[] {
  if (!/[*_]/.test(line)) return [line]
  return (parser.parseInline(line, {})[0]?.children ?? []).map(({ type, tag, nesting, content }) =>
    type === 'text' ? content : { tag: tag as EmphasisTag, isOpening: nesting > 0 },
  )
}

/** Renders one `line` of narration, with its text escaped by `escapeText` and its emphasis as `renderTag`. */
export const renderEmphasis = (
  line: string,
  escapeText: (text: string) => string,
  renderTag: (tag: EmphasisTag, isOpening: boolean) => string,
): string =>
  tokenizeEmphasis(line)
    .map((token) => (typeof token === 'string' ? escapeText(token) : renderTag(token.tag, token.isOpening)))
    .join('')

/** Splits one `line` of narration into spans of uniform style. */
export function listTextSpans(line: string): TextSpan[] {
  const depths = { em: 0, strong: 0 }
  return tokenizeEmphasis(line).flatMap((token) => {
    if (typeof token === 'string')
      return token ? { text: token, isItalic: depths.em > 0, isBold: depths.strong > 0 } : []
    depths[token.tag] += token.isOpening ? 1 : -1
    return []
  })
}
