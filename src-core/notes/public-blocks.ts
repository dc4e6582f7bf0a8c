// Builds what players may see of a note from an allow-list of its tokens.
import type { Token } from 'markdown-it'
import { type HandoutBlock, type HandoutSpan, SPAN_STYLES } from '../model/handout'
import { throwUserError } from '../util/errors'
import { capitalizeWord } from '../util/text'
import { containsName } from './contains-name'
import { isTagProperty, parseProperties, splitFrontMatter, splitTags } from './front-matter'
import { parseDiceCode } from './inline-dice'
import { getTokenLink } from './parse'
import type { LinkResolver } from './resolver'
import { isSecretCalloutType, stripSecrets } from './secrets'
import { selectSection } from './sections'
import { markdown } from './syntax/markdown'

/** `text` is what the GM's reading view has. `publicText`, if set, replaces it for players. */
export type DraftSpan = HandoutSpan & { publicText?: string }

export type DraftTextBlock = Omit<Extract<HandoutBlock, { spans: unknown }>, 'spans'> & { spans: DraftSpan[] }

/** A `HandoutBlock` whose image is still a file of the notebook. */
export type DraftBlock =
  | DraftTextBlock
  | { type: 'table'; rows: DraftSpan[][][] }
  | { type: 'image'; path: string }
  | { type: 'rule' }

export interface NoteReader {
  resolver: Pick<LinkResolver, 'resolveLink'>
  readNote(path: string): Promise<string>
  findPublicName(characterId: string): string | undefined
}

interface BuildContext extends NoteReader {
  path: string
  text: string
  /** The sections that embed this one. */
  ancestorKeys: string[]
  /** Shared by all the embeds of one handout. */
  counter: { embedCount: number }
}

const MAX_EMBED_COUNT = 100

/** True if the front matter has a tag such as `secret`, or a property such as `secret: true`. */
export const isSecretNote = (text: string): boolean =>
  (parseProperties(splitFrontMatter(text).yaml) ?? []).some((property) =>
    isTagProperty(property)
      ? splitTags(property).some(isSecretCalloutType)
      : isSecretCalloutType(property.name) && /^(true|yes)$/i.test(property.values[0] ?? ''),
  )

/** Embedded characters, plans and effects are the GM's records, and yield no blocks. */
async function buildEmbed(token: Token, context: BuildContext): Promise<DraftBlock[]> {
  const link = getTokenLink(token)
  const target = link && context.resolver.resolveLink(link, context.path)
  if (target?.kind === 'image') return [{ type: 'image', path: target.path }]
  if (!link || target?.kind !== 'note') return []
  const key = `${target.path}#${link.subpath}`
  if (context.ancestorKeys.includes(key)) return []
  if (++context.counter.embedCount > MAX_EMBED_COUNT)
    throwUserError(`A note with more than ${MAX_EMBED_COUNT} embedded notes cannot be shown.`)
  const text = target.path === context.path ? context.text : await context.readNote(target.path)
  if (isSecretNote(text)) return []
  const ancestorKeys = [...context.ancestorKeys, key]
  return buildSection({ ...context, path: target.path, text, ancestorKeys }, link.subpath)
}

/** Returns the public name for a link that has a character's name as its text. */
function findLinkPublicName(token: Token, label: string, context: BuildContext): string | undefined {
  const link = getTokenLink(token)
  const target = link && context.resolver.resolveLink(link, context.path)
  if (!link || target?.kind !== 'character') return undefined
  const isAlias = token.type === 'wikilink' && token.info !== '' && !containsName(label, target.name)
  return isAlias ? undefined : context.findPublicName(target.id)
}

/** Returns the runs of spans in `inlineToken`, and between them the blocks of its embeds. */
async function buildInline(inlineToken: Token, context: BuildContext): Promise<(DraftSpan[] | DraftBlock)[]> {
  let spans: DraftSpan[] = []
  const parts: (DraftSpan[] | DraftBlock)[] = [spans]
  let styles: NonNullable<HandoutSpan['styles']> = []
  /** Inside a Markdown link to a character with a public name: the text that replaces its next span. */
  let linkText: string | undefined
  function addSpan(text: string, publicText = linkText, spanStyles = styles): void {
    spans.push({
      text,
      ...(spanStyles.length > 0 && { styles: spanStyles }),
      ...(publicText !== undefined && { publicText }),
    })
    if (linkText && text) linkText = ''
  }
  for (const token of inlineToken.children ?? []) {
    const { type, content } = token
    const style = SPAN_STYLES.find((spanStyle) => spanStyle === token.tag)
    if (type === 'embed' || type === 'image') parts.push(...(await buildEmbed(token, context)), (spans = []))
    else if (type === 'text') addSpan(content)
    else if (type === 'softbreak' || type === 'hardbreak') addSpan('\n')
    else if (type === 'code_inline')
      addSpan(parseDiceCode(content)?.source ?? content, linkText, [...styles, 'code'])
    else if (type === 'wikilink') addSpan(content, findLinkPublicName(token, content, context))
    else if (type === 'link_open') linkText = findLinkPublicName(token, '', context)
    else if (type === 'link_close') linkText = undefined
    else if (type === 'footnote_ref') addSpan('', `[${Number(token.meta?.id) + 1}]`)
    else if (style) styles = token.nesting > 0 ? [...styles, style] : styles.slice(0, -1)
  }
  return parts
}

async function buildSection(context: BuildContext, subpath: string): Promise<DraftBlock[]> {
  const tokens = selectSection(markdown.parse(stripSecrets(context.text), {}), subpath) ?? []
  const blocks: DraftBlock[] = []
  let quoteDepth = 0
  let marker: string | undefined
  let rows: DraftSpan[][][] | null = null
  for (const [index, token] of tokens.entries()) {
    const { type, info } = token
    if (token.tag === 'hr') blocks.push({ type: 'rule' })
    else if (type === 'fence' || type === 'code_block')
      blocks.push({ type: 'code', spans: [{ text: token.content.trimEnd() }] })
    else if (type.startsWith('blockquote_')) quoteDepth += token.nesting
    else if (type === 'list_item_open') marker = info ? `${info}.` : '•'
    else if (type === 'footnote_open') marker = `[${Number(token.meta?.id) + 1}]`
    else if (type === 'table_open') blocks.push({ type: 'table', rows: (rows = []) })
    else if (type === 'table_close') rows = null
    else if (type === 'tr_open') rows?.push([])
    if (type !== 'inline') continue

    const parentType = tokens[index - 1]?.type
    const isCalloutTitle = parentType === 'callout_title_open'
    // A callout without a title is labelled with its type.
    if (isCalloutTitle && token.content === capitalizeWord(tokens[index - 2]?.info ?? '')) continue
    const parts = await buildInline(token, context)
    if (rows) {
      rows.at(-1)?.push(parts.filter((part) => Array.isArray(part)).flat())
      continue
    }
    if (token.meta && 'isChecked' in token.meta) marker = token.meta.isChecked ? '☑' : '☐'
    const blockType =
      isCalloutTitle || parentType === 'heading_open' ? 'heading' : quoteDepth > 0 ? 'quote' : 'paragraph'
    for (const part of parts)
      if (!Array.isArray(part)) blocks.push(part)
      else if (part.some(({ text }) => text.trim())) {
        blocks.push({ type: blockType, spans: part, ...(marker && { marker }) })
        marker = undefined
      }
  }
  return blocks
}

/** Builds the blocks of the note `text` at `path` and its embeds, without front matter, comments or secret callouts. */
export const buildPublicBlocks = (text: string, path: string, reader: NoteReader): Promise<DraftBlock[]> =>
  buildSection({ ...reader, text, path, ancestorKeys: [`${path}#`], counter: { embedCount: 0 } }, '')

const finishSpans = (spans: readonly DraftSpan[]): HandoutSpan[] =>
  spans.map(({ text, publicText = text, styles }) => ({ text: publicText, ...(styles && { styles }) }))

/** Applies each span's `publicText`. `storeImage` copies a notebook's image, and returns its asset name. */
export async function finishBlocks(
  drafts: readonly DraftBlock[],
  storeImage: (path: string) => Promise<string>,
): Promise<HandoutBlock[]> {
  const blocks: HandoutBlock[] = []
  for (const draft of drafts)
    if (draft.type === 'image') blocks.push({ type: 'image', image: await storeImage(draft.path) })
    else if (draft.type === 'table')
      blocks.push({ type: 'table', rows: draft.rows.map((cells) => cells.map(finishSpans)) })
    else blocks.push(draft.type === 'rule' ? draft : { ...draft, spans: finishSpans(draft.spans) })
  return blocks
}
