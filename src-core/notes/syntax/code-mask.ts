import { listLineOffsets } from '../lines'
import { WIKILINK_PATTERN } from '../links'
import { parseBlocks } from './markdown'

// A wikilink is matched too, because a backtick inside one starts no code span.
const ESCAPE_OR_SPAN_PATTERN = new RegExp(
  `\\\\[\\\\\`[\\]%<]|${WIKILINK_PATTERN.source}|(?<ticks>\`+)(?!\`)(?:[^]*?(?<!\`)\\k<ticks>(?!\`))?`,
  'g',
)

const maskText = (text: string): string => '\0'.repeat(text.length)

/**
 * Replaces the code and backslash escapes in `body` with NUL characters, keeping every offset. markdown-it records no
 * inline offsets, so whatever edits the source searches this mask instead.
 */
export function maskMarkdownCode(body: string): string {
  const lineOffsets = listLineOffsets(body)
  let mask = ''
  for (const { type, map } of parseBlocks(body)) {
    const isCodeBlock = type === 'fence' || type === 'code_block'
    if (!map || !(isCodeBlock || type === 'inline')) continue
    const startOffset = lineOffsets[map[0]] ?? body.length
    // The cells of a table row share one line.
    if (startOffset < mask.length) continue
    const source = body.slice(startOffset, lineOffsets[map[1]])
    mask += body.slice(mask.length, startOffset)
    mask += isCodeBlock
      ? source.replace(/[^\r\n]+/g, maskText)
      : source.replace(ESCAPE_OR_SPAN_PATTERN, (span) => (span.startsWith('[') ? span : maskText(span)))
  }
  return mask + body.slice(mask.length)
}
