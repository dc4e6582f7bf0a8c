import { normalizeForSearch, tokenizeQuery } from '@core/util/text'
import MarkdownIt from 'markdown-it'

const DOCS_PREFIX = '../../../docs/'
const INDEX_FILE = 'README.md'
const sources = import.meta.glob<string>('../../../docs/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})
const imageUrls = import.meta.glob<string>('../../../docs/images/*', {
  query: '?url',
  import: 'default',
  eager: true,
})

export interface ManualPage {
  file: string
  title: string
}

/** The id that GitHub gives a heading, so that links to sections work in both. */
const createHeadingId = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, '')
    .replaceAll(' ', '-')

/** Lists the pages that contain every word of `query`, in the order of the manual's index. */
export function searchManualPages(query: string): ManualPage[] {
  const links = (sources[DOCS_PREFIX + INDEX_FILE] ?? '').matchAll(/\[([^\]]+)\]\(([\w-]+\.md)\)/g)
  return Array.from(links, ([, title = '', file = '']) => ({ file, title })).filter(({ file }) => {
    const searchText = normalizeForSearch(sources[DOCS_PREFIX + file] ?? '')
    return tokenizeQuery(query).every((token) => searchText.includes(token))
  })
}

/** Renders a page. A link to anything but another page becomes text, since the app opens no other address. */
export function renderManualPage(file: string): string {
  const markdown = new MarkdownIt()
  const tokens = markdown.parse(sources[DOCS_PREFIX + file] ?? '', {})
  for (const [index, token] of tokens.entries()) {
    if (token.type === 'heading_open') token.attrSet('id', createHeadingId(tokens[index + 1]?.content ?? ''))
    for (const child of token.children ?? []) {
      if (child.type === 'image') child.attrSet('src', imageUrls[DOCS_PREFIX + child.attrGet('src')] ?? '')
      const [linkedFile] = `${child.attrGet('href')}`.split('#')
      if (child.type === 'link_open' && linkedFile && !(DOCS_PREFIX + linkedFile in sources))
        child.attrs = null
    }
  }
  return markdown.renderer.render(tokens, markdown.options, {})
}
