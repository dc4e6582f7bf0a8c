import { formatHandoutText } from '../log/handout-content'
import type { HandoutBlock, HandoutSpan } from '../model/handout'

/** The lines of `LINE_LENGTH` characters that fit a screen at a size that is legible across a room. */
const PAGE_LINE_COUNT = 14
const LINE_LENGTH = 60
const IMAGE_LINE_COUNT = 7
const PAGE_ROW_COUNT = 9

const countLines = (text: string): number =>
  text.split('\n').reduce((count, line) => count + Math.max(1, Math.ceil(line.length / LINE_LENGTH)), 0)

const measureBlock = (block: HandoutBlock): number =>
  block.type === 'image' ? IMAGE_LINE_COUNT : countLines(formatHandoutText([block])) + 0.5

/** Splits `spans` into runs of at most a page, at the ends of sentences and lines. */
function splitSpans(spans: readonly HandoutSpan[]): HandoutSpan[][] {
  const spanGroups: HandoutSpan[][] = [[]]
  let runText = ''
  for (const span of spans)
    for (const text of span.text.split(/(?<=[.!?] |[。\n])/)) {
      if (runText && countLines(runText + text) > PAGE_LINE_COUNT) {
        spanGroups.push([])
        runText = ''
      }
      spanGroups.at(-1)?.push({ ...span, text })
      runText += text
    }
  return spanGroups
}

function splitBlock(block: HandoutBlock): HandoutBlock[] {
  if (measureBlock(block) <= PAGE_LINE_COUNT) return [block]
  if (block.type === 'table') {
    const [headingRow = [], ...rows] = block.rows
    return Array.from({ length: Math.ceil(rows.length / PAGE_ROW_COUNT) || 1 }, (_, index) => ({
      type: 'table',
      rows: [headingRow, ...rows.slice(index * PAGE_ROW_COUNT, (index + 1) * PAGE_ROW_COUNT)],
    }))
  }
  if (!('spans' in block)) return [block]
  return splitSpans(block.spans).map((spans, index) =>
    index === 0 ? { ...block, spans } : { type: block.type, spans },
  )
}

/** Divides a handout into screens. A heading stays with the block after it. */
export function paginateHandout(blocks: readonly HandoutBlock[]): HandoutBlock[][] {
  const pages: HandoutBlock[][] = []
  let page: HandoutBlock[] = []
  for (const block of blocks.flatMap(splitBlock)) {
    const lineCount = [...page, block].reduce((count, pageBlock) => count + measureBlock(pageBlock), 0)
    const breakIndex = page.at(-1)?.type === 'heading' ? page.length - 1 : page.length
    if (lineCount > PAGE_LINE_COUNT && breakIndex > 0) {
      pages.push(page.slice(0, breakIndex))
      page = page.slice(breakIndex)
    }
    page.push(block)
  }
  return [...pages, page]
}
