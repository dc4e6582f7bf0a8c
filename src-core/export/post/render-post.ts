import { narrationEvent } from '../../log/shared-events'
import { groupConsecutive } from '../../util/group-consecutive'
import { bbcodeRenderer } from '../formats/bbcode'
import { discordRenderer, iterateDiscordMessages } from '../formats/discord'
import { markdownRenderer } from '../formats/markdown'
import type { MarkupRenderer } from '../formats/markup'
import { foldEntriesIntoItems } from '../formats/passage-items'
import type { ReportEntry } from '../report'
import type { PostFormat, PostSection } from './formats'

const MARKUP_RENDERERS = { discord: discordRenderer, bbcode: bbcodeRenderer, markdown: markdownRenderer }

/** Renders `entries` as passages with their dice, since players who read a post saw none of them rolled. */
const renderRounds = (markup: MarkupRenderer, entries: readonly ReportEntry[]): string[] =>
  groupConsecutive(entries, ({ encounterId, round }) => `${encounterId} ${round}`).flatMap((roundEntries) => {
    const [{ round }] = roundEntries
    const items = foldEntriesIntoItems(roundEntries, 'full')
    const heading = roundEntries.some(({ kind }) => kind === 'round') ? `Round ${round}` : `In round ${round}`
    return [
      round > 0 ? markup.renderHeading(4, heading) : '',
      items.length > 0 ? markup.renderEntries(items) : '',
    ]
  })

function renderSectionBody(markup: MarkupRenderer, section: PostSection): string[] {
  if ('entries' in section) return renderRounds(markup, section.entries)
  const items = section.items.map(({ text, lines, isNarration }) => ({
    entry: { kind: isNarration ? narrationEvent.kind : '', text, isPublic: true },
    lines,
  }))
  return items.length > 0 ? [markup.renderEntries(items)] : []
}

/** Renders `sections` under `title`, as the messages to paste. Only Discord has more than one. */
export function renderPostMessages(
  format: PostFormat,
  sections: readonly PostSection[],
  title = '',
): string[] {
  const markup = MARKUP_RENDERERS[format]
  const blocks = sections.flatMap((section) => {
    const body = renderSectionBody(markup, section)
    return body.length > 0 && section.heading ? [markup.renderHeading(3, section.heading), ...body] : body
  })
  const text = [title && markup.renderHeading(2, title), ...blocks].filter(Boolean).join('\n\n')
  return format === 'discord' ? [...iterateDiscordMessages([text])] : [text]
}
