import { splitFrontMatter } from './front-matter'
import {
  encodeMarkdownPath,
  type NoteLink,
  parseMarkdownDestination,
  parseWikilink,
  WIKILINK_PATTERN,
} from './links'
import { maskMarkdownCode } from './syntax/code-mask'
import { markdown } from './syntax/markdown'

/** A link, and the offsets of its path in the note's text. */
export interface LinkSpan {
  link: NoteLink
  start: number
  end: number
  /** Where the subpath ends. Equal to `end` if there is none. */
  subpathEnd: number
  /** Escapes a replacement path for the syntax around it. */
  encodePath: (path: string) => string
}

const GLOBAL_WIKILINK_PATTERN = new RegExp(WIKILINK_PATTERN, 'g')
/** Matches up to the destination of `[label](…)` or of a reference definition, `[label]: …`. */
const DESTINATION_PREFIX_PATTERN =
  /\]\((?<=\[(?:[^[\]]|\[[^[\]]*\]){0,999}\]\()\s*|^[ >]*\[(?!\^)[^[\]\r\n]+\]:[ \t]*/gm
const INLINE_SUFFIX_PATTERN = /(\s+("[^"]*"|'[^']*'|\([^()]*\)))?\s*\)/y
const DEFINITION_SUFFIX_PATTERN = /([ \t]+("[^"]*"|'[^']*'|\([^()]*\)))?[ \t]*$/my

function createWikilinkSpan({ 1: content = '', index }: RegExpExecArray, offset: number): LinkSpan {
  const { link } = parseWikilink(content)
  const contentOffset = offset + index + '[['.length
  const start = contentOffset + content.indexOf(link.path)
  const subpathEnd = contentOffset + content.search(/\\?\||$/)
  return { link, start, end: start + link.path.length, subpathEnd, encodePath: (path) => path }
}

/** A wikilink in front matter is usually a quoted YAML string, in which the quote character is escaped. */
function listFrontMatterSpans(prefix: string): LinkSpan[] {
  return [...prefix.matchAll(GLOBAL_WIKILINK_PATTERN)].map((match) => {
    const span = createWikilinkSpan(match, 0)
    const linePrefix = prefix.slice(prefix.lastIndexOf('\n', match.index) + 1, match.index)
    const quote = /(["'])!?$/.exec(linePrefix)?.[1] ?? /^[^"']*[:-] +(["'])/.exec(linePrefix)?.[1]
    if (!quote) return span
    const escapedQuote = quote === '"' ? '\\"' : "''"
    return {
      ...span,
      link: { ...span.link, path: span.link.path.replaceAll(escapedQuote, quote) },
      encodePath: (path) => path.replaceAll(quote, escapedQuote),
    }
  })
}

function createMarkdownSpan(body: string, match: RegExpExecArray, offset: number): LinkSpan | null {
  const destinationOffset = match.index + match[0].length
  const lineLength = body.slice(destinationOffset, destinationOffset + 4096).search(/[\r\n]|$/)
  const destination = markdown.helpers.parseLinkDestination(
    body,
    destinationOffset,
    destinationOffset + lineLength,
  )
  const suffix = match[0].startsWith(']') ? INLINE_SUFFIX_PATTERN : DEFINITION_SUFFIX_PATTERN
  suffix.lastIndex = destination.pos
  const link = destination.ok && suffix.test(body) && parseMarkdownDestination(destination.str)
  if (!link) return null
  const bracketLength = body[destinationOffset] === '<' ? 1 : 0
  const source = body.slice(destinationOffset + bracketLength, destination.pos - bracketLength)
  const start = offset + destinationOffset + bracketLength
  return {
    link,
    start,
    end: start + source.search(/#|$/),
    subpathEnd: start + source.length,
    encodePath: (path) =>
      bracketLength ? encodeMarkdownPath(path).replaceAll('%20', ' ') : encodeMarkdownPath(path),
  }
}

/** Lists the links of `text` in order: those in front matter and comments too, but none in code. */
export function listLinkSpans(text: string): LinkSpan[] {
  const { frontMatter, body } = splitFrontMatter(text)
  const mask = maskMarkdownCode(body)
  const maskWithoutWikilinks = mask.replace(GLOBAL_WIKILINK_PATTERN, (source) => '\0'.repeat(source.length))
  return [
    ...listFrontMatterSpans(frontMatter),
    ...mask.matchAll(GLOBAL_WIKILINK_PATTERN).map((match) => createWikilinkSpan(match, frontMatter.length)),
    ...[...maskWithoutWikilinks.matchAll(DESTINATION_PREFIX_PATTERN)].flatMap(
      (match) => createMarkdownSpan(body, match, frontMatter.length) ?? [],
    ),
  ].sort((left, right) => left.start - right.start)
}
