import type { Token } from 'markdown-it'
import { splitFrontMatter } from './front-matter'
import { parseDiceCode } from './inline-dice'
import { countLineEndings } from './lines'
import { type NoteLink, parseMarkdownDestination } from './links'
import { removeComments } from './syntax/comments'
import { markdown } from './syntax/markdown'

/** Parses a note. Each token's `map` holds lines of `text`, front matter and comments included. */
export function parseNote(text: string, { shouldDeferRows = false } = {}): { yaml: string; tokens: Token[] } {
  const { frontMatter, yaml, body } = splitFrontMatter(text)
  const { text: visibleText, lineMap } = removeComments(body)
  const tokens = markdown.parse(visibleText, { shouldDeferRows })
  const firstLine = countLineEndings(frontMatter)
  const toSourceLine = (line: number): number => firstLine + (lineMap?.[line] ?? line)
  if (firstLine > 0 || lineMap)
    for (const token of tokens)
      if (token.map) token.map = [toSourceLine(token.map[0]), toSourceLine(token.map[1] - 1) + 1]
  return { yaml, tokens }
}

export const getTokenLine = (token: Token): number => token.map?.[0] ?? 0

export const getDestination = (token: Token): string =>
  String(token.attrGet(token.type === 'image' ? 'src' : 'href') ?? '')

/** Returns the link of an inline token, or null if it is no link or points to a URL. */
export function getTokenLink(token: Token): NoteLink | null {
  if (token.type === 'wikilink' || token.type === 'embed') return token.meta?.link as NoteLink
  return token.type === 'link_open' || token.type === 'image'
    ? parseMarkdownDestination(getDestination(token))
    : null
}

export const listInlineLinks = (inlineToken: Token): NoteLink[] =>
  inlineToken.children?.flatMap((child) => getTokenLink(child) ?? []) ?? []

/** Returns the text that an inline token shows, without markup. */
export function getPlainText(inlineToken: Token | undefined): string {
  let text = ''
  for (const child of inlineToken?.children ?? []) {
    if (child.type === 'embed') text += getTokenLink(child)?.path
    else if (child.type === 'code_inline') text += parseDiceCode(child.content)?.source ?? child.content
    else text += child.type.endsWith('break') ? ' ' : child.content
  }
  return text.trim()
}
