import { splitFrontMatter } from './front-matter'
import { listLineOffsets } from './lines'
import { listLinkSpans } from './link-spans'
import type { NoteLink } from './links'
import { getPlainText, getTokenLine } from './parse'
import { toLinkableHeading } from './paths'
import { toHeadingKey } from './sections'
import { markdown, parseBlocks } from './syntax/markdown'

/** The new text of each renamed heading, by the `toHeadingKey` of its previous text. */
export type HeadingRenames = ReadonlyMap<string, string>

/** Which links to a note's headings are rewritten: those in the note, those in other texts, or both. */
export type HeadingLinkScope = 'own' | 'incoming' | 'all'

interface Section {
  heading: string
  key: string
  /** The text up to the next heading of any level. */
  body: string
}

/** A section keeps its identity if this many characters at either end of its body are unchanged. */
const ANCHOR_LENGTH = 24
/** Bounds the pairwise comparison of sections. More than this is a replaced text, not renamed headings. */
const MAX_RENAME_COUNT = 200

/** Lists every line that can be a heading, and some that are not. */
const listHeadingLines = (text: string): string[] =>
  text
    .split('\n')
    .filter((line, index, lines) => /^[ >]*#/.test(line) || /^[ >]*[=-]+\s*$/.test(lines[index + 1] ?? ''))

function listSections(text: string): Section[] {
  const { body } = splitFrontMatter(text)
  const lineOffsets = listLineOffsets(body)
  const tokens = parseBlocks(body)
  const headings = tokens.flatMap((token, index) =>
    token.type === 'heading_open' ? [{ token, source: tokens[index + 1]?.content ?? '' }] : [],
  )
  return headings.map(({ token, source }, index) => {
    const heading = getPlainText(markdown.parseInline(source.replace(/\s\^[\w-]+$/, ''), {})[0])
    const nextToken = headings[index + 1]?.token
    const start = lineOffsets[token.map?.[1] ?? 0] ?? body.length
    const end = nextToken && lineOffsets[getTokenLine(nextToken)]
    return { heading, key: toHeadingKey(heading), body: body.slice(start, end).trim() }
  })
}

function excludeSections(sections: Section[], excludedSections: Section[]): Section[] {
  const excludedKeys = new Set(excludedSections.map(({ key }) => key))
  return sections.filter(({ key }) => key !== '' && !excludedKeys.has(key))
}

/** Pairs each heading that only `previousText` has with the new heading over the same body, if there is exactly one. */
export function findHeadingRenames(previousText: string, text: string): HeadingRenames {
  // Most edits change no heading, and parsing a large note is slow.
  if (String(listHeadingLines(previousText)) === String(listHeadingLines(text))) return new Map()
  const [previousSections, sections] = [listSections(previousText), listSections(text)]
  const addedSections = excludeSections(sections, previousSections)
  const removedSections = excludeSections(previousSections, sections)
  const renames = new Map<string, string>()
  for (const removed of removedSections.length > MAX_RENAME_COUNT ? [] : removedSections) {
    const anchors = [removed.body.slice(0, ANCHOR_LENGTH), removed.body.slice(-ANCHOR_LENGTH)]
    const candidates = addedSections.filter(({ body }) => anchors.some((anchor) => body.includes(anchor)))
    const sectionAtIndex =
      sections.length === previousSections.length && sections[previousSections.indexOf(removed)]
    const renamed =
      candidates.find((section) => section === sectionAtIndex) ??
      (removed.body !== '' && candidates.length === 1 ? candidates[0] : undefined)
    if (renamed && !renames.has(removed.key)) renames.set(removed.key, toLinkableHeading(renamed.heading))
  }
  return renames
}

/** Returns `subpath` with each renamed heading replaced. */
export const renameSubpath = (subpath: string, renames: HeadingRenames): string =>
  subpath.replace(/[^#]+/g, (part) => (part.startsWith('^') ? part : renames.get(toHeadingKey(part)) || part))

/** Rewrites the subpath of each link in `text` that `isLinkToNote` and names a renamed heading. */
export function rewriteHeadingLinks(
  text: string,
  renames: HeadingRenames,
  isLinkToNote: (link: NoteLink) => boolean,
): string {
  let result = ''
  let offset = 0
  for (const { link, end, subpathEnd, encodePath } of listLinkSpans(text)) {
    const subpath = renameSubpath(link.subpath, renames)
    if (end < offset || subpath === link.subpath || !isLinkToNote(link)) continue
    result += `${text.slice(offset, end)}#${subpath.split('#').map(encodePath).join('#')}`
    offset = subpathEnd
  }
  return result + text.slice(offset)
}
