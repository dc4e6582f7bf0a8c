// No element has an `href`, and every `src` comes from `getImageUrl`, so a note can neither navigate nor fetch.
import type { Token } from 'markdown-it'
import { escapeHtml } from '../../util/escape-html'
import { type DiceMatch, findDice, isRoomLabel, parseDiceCode } from '../inline-dice'
import type { NoteLink } from '../links'
import { getDestination, getTokenLink } from '../parse'
import type { RenderContext, ResolvedLink } from './context'

const LINK_ATTRIBUTES = 'role="link" tabindex="0"'

const renderDiceButton = ({ formula, source }: DiceMatch): string =>
  `<button type="button" class="note-dice" data-formula="${formula}" title="Roll ${formula}">${source}</button>`

function renderTextWithDice(text: string): string {
  let html = ''
  let offset = 0
  for (const match of findDice(text)) {
    if (isRoomLabel(match)) continue
    html += escapeHtml(text.slice(offset, match.index)) + renderDiceButton(match)
    offset = match.index + match.source.length
  }
  return html + escapeHtml(text.slice(offset))
}

export const renderTag = (tag: string): string =>
  `<a class="note-tag" ${LINK_ATTRIBUTES} data-tag="${escapeHtml(tag)}">#${escapeHtml(tag)}</a>`

function renderUrlOpenTag(url: string): string {
  const isOpenable = /^(https?:\/\/|mailto:)/i.test(url)
  const attributes = isOpenable ? ` class="note-url" ${LINK_ATTRIBUTES} data-url="${escapeHtml(url)}"` : ''
  return `<a${attributes} title="${escapeHtml(url)}">`
}

const resolveLink = (link: NoteLink, { resolver, path }: RenderContext): ResolvedLink => ({
  link,
  target: resolver.resolveLink(link, path),
})

function renderLinkOpenTag(resolvedLink: ResolvedLink, { links }: RenderContext): string {
  const kind = resolvedLink.target?.kind ?? 'missing'
  return `<a class="note-link" ${LINK_ATTRIBUTES} data-kind="${kind}" data-link="${links.push(resolvedLink) - 1}">`
}

/** `label` is `alt text|300` or `300x200`. The height is ignored, so that an image is never distorted. */
function renderImage(path: string, label: string, { getImageUrl, canShowImages }: RenderContext): string {
  const [, altText = label, width] = /^(?:(.*)\|)?\s*(\d{1,4})(?:x\d+)?$/s.exec(label) ?? []
  const alt = (width && altText === label ? '' : altText.trim()) || path
  const widthAttribute = width ? ` width="${width}"` : ''
  const image = `<img src="${escapeHtml(getImageUrl(path))}" alt="${escapeHtml(alt)}"${widthAttribute} loading="lazy">`
  if (!canShowImages) return image
  const button = `<button type="button" class="note-show small" data-image="${escapeHtml(path)}" aria-label="Show ${escapeHtml(alt)} to players"></button>`
  return `<span class="note-image">${image}${button}</span>`
}

function renderEmbed(token: Token, context: RenderContext): string {
  const link = getTokenLink(token)
  const label = token.type === 'image' ? token.content : token.info
  if (!link) {
    const text = `${label || 'Image'} (on the web, not loaded)`
    return `<span class="note-placeholder">${renderUrlOpenTag(getDestination(token))}${escapeHtml(text)}</a></span>`
  }
  const resolvedLink = resolveLink(link, context)
  const { target } = resolvedLink
  if (target?.kind === 'image') return renderImage(target.path, label, context)
  if (target && target.kind !== 'file')
    return `<span class="note-embed" data-embed="${context.links.push(resolvedLink) - 1}"></span>`
  const isAttachment = /\.[a-z]\w{1,5}$/i.test(link.path) && !/\.md$/i.test(link.path)
  const name = escapeHtml(link.path)
  const content =
    !target && isAttachment ? `${name} (not found)` : `${renderLinkOpenTag(resolvedLink, context)}${name}</a>`
  return `<span class="note-placeholder">${content}</span>`
}

function renderChild(token: Token, isInLink: boolean, context: RenderContext): string {
  switch (token.type) {
    case 'text':
      return isInLink ? escapeHtml(token.content) : renderTextWithDice(token.content)
    case 'code_inline': {
      const dice = isInLink ? null : parseDiceCode(token.content)
      return dice ? renderDiceButton(dice) : `<code>${escapeHtml(token.content)}</code>`
    }
    case 'softbreak':
    case 'hardbreak':
      return '<br>'
    case 'tag':
      return isInLink ? escapeHtml(token.content) : renderTag(token.content.slice(1))
    case 'wikilink':
    case 'link_open': {
      const link = getTokenLink(token)
      const openTag = link
        ? renderLinkOpenTag(resolveLink(link, context), context)
        : renderUrlOpenTag(getDestination(token))
      return token.type === 'wikilink' ? `${openTag}${escapeHtml(token.content)}</a>` : openTag
    }
    case 'embed':
    case 'image':
      return renderEmbed(token, context)
    case 'footnote_ref':
      return `<sup>[${Number(token.meta?.id) + 1}]</sup>`
    default:
      // Emphasis, strikethrough, highlight and the end of a link.
      return token.nesting === 0 ? escapeHtml(token.content) : `<${token.nesting < 0 ? '/' : ''}${token.tag}>`
  }
}

export function renderInline(inlineToken: Token, context: RenderContext): string {
  let html = ''
  let isInLink = false
  for (const token of inlineToken.children ?? []) {
    html += renderChild(token, isInLink, context)
    if (token.type === 'link_open' || token.type === 'link_close') isInLink = token.nesting > 0
  }
  return html
}
