import type { HandoutBlock, HandoutSpan } from '../model/handout'
import { escapeHtml } from '../util/escape-html'

const BLOCK_TAGS = { heading: 'h4', paragraph: 'p', quote: 'blockquote', code: 'pre' }
const STYLE_TAGS = { strong: 'strong', em: 'em', s: 's', mark: 'mark', code: 'code' }

const joinSpans = (spans: readonly HandoutSpan[]): string => spans.map(({ text }) => text).join('')

export const listHandoutImages = (blocks: readonly HandoutBlock[]): string[] =>
  blocks.flatMap((block) => (block.type === 'image' ? block.image : []))

/** Formats a handout as plain text, without its images. */
export const formatHandoutText = (blocks: readonly HandoutBlock[]): string =>
  blocks
    .flatMap((block) => {
      if (block.type === 'table') return block.rows.map((cells) => cells.map(joinSpans).join(' | '))
      return 'spans' in block ? `${block.marker ? `${block.marker} ` : ''}${joinSpans(block.spans)}` : []
    })
    .join('\n')

/** Tags come from the tables above and never from `spans`, since a log file can be edited by hand. */
const renderSpans = (spans: readonly HandoutSpan[]): string =>
  spans
    .map(({ text, styles = [] }) =>
      styles.reduce(
        (html, style) => `<${STYLE_TAGS[style]}>${html}</${STYLE_TAGS[style]}>`,
        escapeHtml(text).replaceAll('\n', '<br>'),
      ),
    )
    .join('')

function renderBlock(block: HandoutBlock, getImageUrl: (imageName: string) => string): string {
  if (block.type === 'rule') return '<hr>'
  if (block.type === 'image') return `<img src="${escapeHtml(getImageUrl(block.image))}" alt="A picture">`
  if (block.type === 'table') {
    const rows = block.rows.map((cells, rowIndex) => {
      const tag = rowIndex === 0 ? 'th' : 'td'
      return `<tr>${cells.map((spans) => `<${tag}>${renderSpans(spans)}</${tag}>`).join('')}</tr>`
    })
    return `<table>${rows.join('')}</table>`
  }
  const tag = BLOCK_TAGS[block.type]
  const marker = block.marker ? `<span class="marker">${escapeHtml(block.marker)}</span> ` : ''
  return `<${tag} dir="auto">${marker}${renderSpans(block.spans)}</${tag}>`
}

/** Renders a handout as inert HTML. `getImageUrl` receives an asset name. */
export const renderHandoutHtml = (
  blocks: readonly HandoutBlock[],
  getImageUrl: (imageName: string) => string,
): string => blocks.map((block) => renderBlock(block, getImageUrl)).join('')
