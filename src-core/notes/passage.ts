import type { DraftBlock, DraftSpan, DraftTextBlock } from './public-blocks'

const joinText = (spans: readonly DraftSpan[]): string => spans.map(({ text }) => text).join('')

const removeWhitespace = (text: string): string => text.replace(/\s+/g, '')

/** Lists the text blocks of `blocks`, with a paragraph for each table cell. */
const listTextBlocks = (blocks: readonly DraftBlock[]): DraftTextBlock[] =>
  blocks.flatMap((block): DraftTextBlock[] => {
    if (block.type === 'table') return block.rows.flat().map((spans) => ({ type: 'paragraph', spans }))
    return 'spans' in block ? [block] : []
  })

export const listBlockTexts = (blocks: readonly DraftBlock[]): string[] =>
  listTextBlocks(blocks).map(({ spans }) => joinText(spans))

/** Returns `length` characters of `block` from `start`. Neither counts whitespace. */
function sliceBlock(block: DraftTextBlock, start: number, length: number): DraftTextBlock {
  const offsets = Array.from(joinText(block.spans).matchAll(/\S/g), ({ index }) => index)
  const [startOffset, endOffset] = [offsets[start] ?? 0, (offsets[start + length - 1] ?? 0) + 1]
  let nextOffset = 0
  const spans = block.spans.flatMap((span) => {
    const offset = nextOffset
    nextOffset += span.text.length
    if (nextOffset <= startOffset || offset >= endOffset) return []
    return { ...span, text: span.text.slice(Math.max(0, startOffset - offset), endOffset - offset) }
  })
  return { ...(start === 0 ? block : { type: block.type }), spans }
}

/**
 * Returns the parts of `blocks` that match `fragments`, the selected text of each paragraph. A fragment that is not in
 * `blocks` is dropped, so a selection cannot contain anything that the whole note would not show.
 */
export function selectPassage(blocks: readonly DraftBlock[], fragments: readonly string[]): DraftBlock[] {
  const textBlocks = listTextBlocks(blocks)
  const blockKeys = textBlocks.map(({ spans }) => removeWhitespace(joinText(spans)))
  return fragments
    .map(removeWhitespace)
    .filter(Boolean)
    .flatMap((key) => {
      const exactIndex = blockKeys.indexOf(key)
      const blockIndex =
        exactIndex >= 0 ? exactIndex : blockKeys.findIndex((blockKey) => blockKey.includes(key))
      const block = textBlocks[blockIndex]
      return block ? sliceBlock(block, blockKeys[blockIndex]?.indexOf(key) ?? 0, key.length) : []
    })
}
