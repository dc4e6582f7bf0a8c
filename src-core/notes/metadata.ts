import { isTagProperty, listAliases, parseProperties, splitTags } from './front-matter'
import { type NoteLink, parseWikilink, WIKILINK_PATTERN } from './links'
import { getPlainText, getTokenLine, getTokenLink, parseNote } from './parse'
import { foldCaseAndUnicodeForm, getNoteTitle } from './paths'

export interface NoteMetadata {
  /** The file name without its extension, as in Obsidian. */
  title: string
  aliases: string[]
  /** Without `#`. Tags that differ only in case are listed once. */
  tags: string[]
  headings: { level: number; text: string; line: number }[]
  /** Links and embeds, without URLs. A link in the front matter has line 0. */
  links: (NoteLink & { line: number })[]
  /** What the reading view shows, one block to a line. */
  plainText: string
}

const GLOBAL_WIKILINK_PATTERN = new RegExp(WIKILINK_PATTERN, 'g')

export function extractMetadata(path: string, text: string): NoteMetadata {
  const { yaml, tokens } = parseNote(text)
  const properties = parseProperties(yaml)
  const textBlocks = properties?.flatMap(({ values }) => values) ?? [yaml]
  const tags = properties?.filter(isTagProperty).flatMap(splitTags) ?? []
  const headings: NoteMetadata['headings'] = []
  const links = textBlocks
    .flatMap((value) => [...value.matchAll(GLOBAL_WIKILINK_PATTERN)])
    .map(([, content = '']) => ({ ...parseWikilink(content).link, line: 0 }))

  for (const [index, token] of tokens.entries()) {
    let line = getTokenLine(token)
    if (token.type === 'heading_open')
      headings.push({ level: Number(token.tag[1]), text: getPlainText(tokens[index + 1]), line })
    if (token.content) textBlocks.push(token.type === 'inline' ? getPlainText(token) : token.content)
    for (const child of token.children ?? []) {
      if (child.type === 'softbreak') line++
      if (child.type === 'tag') tags.push(child.content.slice(1))
      const link = getTokenLink(child)
      if (link) links.push({ ...link, line })
    }
  }
  return {
    title: getNoteTitle(path),
    aliases: listAliases(properties ?? []),
    tags: [...Map.groupBy(tags, foldCaseAndUnicodeForm).values()].flatMap((spellings) =>
      spellings.slice(0, 1),
    ),
    headings,
    links,
    plainText: textBlocks.join('\n'),
  }
}
