import type { NoteLink } from '@core/notes/links'
import { extractMetadata } from '@core/notes/metadata'
import { foldCaseAndUnicodeForm, getFileName } from '@core/notes/paths'
import { iterateInSlices } from './time-slice'

/** Parsing more characters than this at once would block main. */
export const CHUNK_LENGTH = 100_000

export interface IndexedLink extends NoteLink {
  line: number
  /** A substring of `toAlphanumericKey` of a name of any target that the link can resolve to. */
  alphanumericKey: string
}

export interface ParsedText {
  text: string
  aliases: string[]
  tags: string[]
  links: IndexedLink[]
}

/** Keeps only letters and digits, so it is equal for all the spellings that the resolver accepts. */
export const toAlphanumericKey = (name: string): string =>
  foldCaseAndUnicodeForm(name).replace(/[^\p{L}\p{N}]/gu, '')

/** Splits before a blank line where there is one, and otherwise before a line break. */
function* splitIntoChunks(text: string): Generator<string> {
  let remainder = text
  while (remainder.length > CHUNK_LENGTH) {
    const head = remainder.slice(0, CHUNK_LENGTH)
    const end = [head.lastIndexOf('\n\n'), head.lastIndexOf('\n')].find((index) => index > 0) ?? CHUNK_LENGTH
    yield remainder.slice(0, end)
    remainder = remainder.slice(end)
  }
  yield remainder
}

/** Past `CHUNK_LENGTH`, a code block or comment that spans two chunks can add or hide a link or a tag. */
export async function parseText(text: string): Promise<ParsedText> {
  const aliases: string[] = []
  const tags = new Set<string>()
  const links: IndexedLink[] = []
  let firstLine = 0
  for await (const chunk of iterateInSlices(splitIntoChunks(text))) {
    const metadata = extractMetadata('', chunk)
    aliases.push(...metadata.aliases)
    for (const tag of metadata.tags) tags.add(tag)
    for (const link of metadata.links) {
      const alphanumericKey = toAlphanumericKey(getFileName(link.path.replaceAll('\\', '/')))
      links.push({ ...link, line: firstLine + link.line, alphanumericKey })
    }
    firstLine += chunk.split('\n').length - 1
  }
  return { text, aliases, tags: [...tags], links }
}
