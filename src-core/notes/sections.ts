import type { Token } from 'markdown-it'
import { getPlainText } from './parse'
import { foldCaseAndUnicodeForm } from './paths'

/** Strips punctuation, because link syntax reserves some characters and a slug such as `#the-docks` omits them. */
export const toHeadingKey = (text: string): string =>
  foldCaseAndUnicodeForm(text).replace(/[\p{P}\p{S}\s]+/gu, '') || text.trim()

function selectBlock(tokens: Token[], blockId: string): Token[] | null {
  const startIndex = tokens.findIndex(
    ({ meta }) =>
      meta?.blockId && foldCaseAndUnicodeForm(String(meta.blockId)) === foldCaseAndUnicodeForm(blockId),
  )
  const startToken = tokens[startIndex]
  if (!startToken) return null
  const endIndex = tokens.findIndex(
    ({ level, nesting }, index) => index >= startIndex && level === startToken.level && nesting <= 0,
  )
  return tokens.slice(startIndex, endIndex + 1)
}

function selectHeadingSection(tokens: Token[], heading: string): Token[] | null {
  const headingKey = toHeadingKey(heading)
  const startIndex = tokens.findIndex(
    ({ type }, index) =>
      type === 'heading_open' &&
      [getPlainText(tokens[index + 1]), tokens[index + 1]?.content ?? '']
        .map(toHeadingKey)
        .includes(headingKey),
  )
  const startToken = tokens[startIndex]
  if (!startToken) return null
  const endIndex = tokens.findIndex(
    ({ type, tag, level }, index) =>
      index > startIndex &&
      (level < startToken.level ||
        (type === 'heading_open' && level === startToken.level && tag <= startToken.tag)),
  )
  return tokens.slice(startIndex, endIndex < 0 ? undefined : endIndex)
}

/** Returns the tokens that a link's `subpath` names (all, if it is empty), or null if the note has no such part. */
export function selectSection(tokens: Token[], subpath: string): Token[] | null {
  let section: Token[] | null = tokens
  for (const part of subpath.split('#').filter(Boolean))
    section &&= part.startsWith('^')
      ? selectBlock(section, part.slice(1))
      : selectHeadingSection(section, part)
  return section
}
