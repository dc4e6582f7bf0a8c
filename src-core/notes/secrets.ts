import { splitFrontMatter } from './front-matter'
import { listLineOffsets } from './lines'
import { removeComments } from './syntax/comments'
import { parseBlocks } from './syntax/markdown'

/** Whether a callout of `type` is for the GM alone: `secret`, `gm-only`, `dm`, `spoiler` and the like. */
export const isSecretCalloutType = (type: string): boolean =>
  /^(secrets?|spoilers?|hidden|private|[gd]m(notes?|only)?)(?![a-z])/i.test(type.trim())

function removeSecretCallouts(body: string): string {
  const lineOffsets = listLineOffsets(body)
  const lines = lineOffsets.map((offset, line) => body.slice(offset, lineOffsets[line + 1]))
  // The line after the innermost quote that contains each line; 0 outside quotes and in code.
  const quoteEndLines = lines.map(() => 0)
  for (const { type, map } of parseBlocks(body)) {
    if (map && type === 'blockquote_open') quoteEndLines.fill(map[1], ...map)
    if (map && type === 'fence') quoteEndLines.fill(0, ...map)
  }
  let secretEndLine = 0
  return lines
    .filter((text, line) => {
      // A marker in the middle of a quote starts no callout, but was meant to, so it hides the rest of the quote.
      const type = />\s*\[!([^\]]+)\]/.exec(text)?.[1]
      if (type && isSecretCalloutType(type)) secretEndLine = Math.max(secretEndLine, quoteEndLines[line] ?? 0)
      return line >= secretEndLine
    })
    .join('')
}

/** Returns the Markdown that players may read: `text` without front matter, comments and secret callouts. */
export function stripSecrets(text: string): string {
  let body = splitFrontMatter(text).body
  // A removed part can contain an unclosed code fence, which made the secrets after it look like code.
  for (let previousBody = null; body !== previousBody;) {
    previousBody = body
    body = removeSecretCallouts(removeComments(body).text)
  }
  return body
}
