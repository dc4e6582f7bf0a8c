import { clockEvents } from '../log/clock-events'
import type { SharedEventData } from '../log/event-schemas'
import { formatHandoutText } from '../log/handout-content'
import { awardEvent, storyTimeEvent } from '../log/night-events'
import { revealEvent } from '../log/player-screen-events'
import { buildRecap, type ProjectedEvent, projectEvents } from '../log/recap'
import { compareBySequence } from '../log/recent-events'
import { getPublicTitle, listLogSections } from '../log/sections'
import { encounterEndEvent, narrationEvent } from '../log/shared-events'
import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { LogEvent } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import type { Handout } from '../model/handout'
import type { PlayedNight } from '../model/played-night'
import { findClockStateAfter, isClockFull } from '../queries/clocks'
import { isEventInNight } from '../queries/nights'
import { formatCount, formatList } from '../util/text'

const MAX_EXCERPT_WORDS = 30
const INCLUDED_KINDS = [awardEvent.kind, storyTimeEvent.kind, revealEvent.kind]

/** Escapes the notebook's block, link, embed, comment and tag syntax, which could show or hide other text. */
const escapeExceptEmphasis = (text: string): string =>
  text
    .split(/\r\n?|\n/)
    .map((line) =>
      line
        .trim()
        .replace(/[\\`[\]<>|~#&$%^=]|^[-+]|^\*(?=\s)/g, '\\$&')
        .replace(/^(\d+)([.)])/, '$1\\$2'),
    )
    .join('\n')

const escapeInline = (text: string): string =>
  escapeExceptEmphasis(text.replace(/\s+/g, ' ')).replace(/(?<!^\\)[*_]/g, '\\$&')

/** True if `event` advances a clock that players see, and leaves it full. */
function fillsPublicClock({ clocks }: Campaign, { kind, data }: LogEvent): boolean {
  if (!Object.hasOwn(clockEvents, kind)) return false
  const { clockId, revisionId, gain = 0 } = data as SharedEventData['clock']
  const state = clocks[clockId]?.isPublic ? findClockStateAfter(clocks[clockId], revisionId) : null
  return gain > 0 && state !== null && isClockFull(state)
}

/** Formats a handout as its title and first words. */
function formatHandout({ title, blocks }: Handout): string {
  const words = formatHandoutText(blocks).split(/\s+/).filter(Boolean)
  const excerpt = words.slice(0, MAX_EXCERPT_WORDS).join(' ') + (words.length > MAX_EXCERPT_WORDS ? '…' : '')
  return `Shown: ${[title, excerpt && `“${excerpt}”`].filter(Boolean).join(', ') || 'a picture'}`
}

/** Returns the Markdown block of an entry that belongs in a recap, or null. */
function formatEntry(campaign: Campaign, { event, entry }: ProjectedEvent): string | null {
  if (entry.kind === narrationEvent.kind) return escapeExceptEmphasis(entry.text)
  // Each recap would otherwise quote the one before it.
  if (entry.handout?.isRecap) return null
  const text = escapeInline(entry.handout ? formatHandout(entry.handout) : entry.text)
  if (campaign.eventOverrides[event.id]?.isStarred) return `★ ${text}`
  const isIncluded =
    entry.isRuling ||
    fillsPublicClock(campaign, event) ||
    entry.handout ||
    INCLUDED_KINDS.includes(entry.kind)
  return isIncluded ? text : null
}

/** Returns null for a scene in which nobody went down. `sectionEvents` is the encounter's whole log. */
function formatOutcome(
  game: GameDefinition,
  campaign: Campaign,
  encounterId: Id | null,
  sectionEvents: readonly ProjectedEvent[],
): string | null {
  const section = listLogSections(game, campaign).find(({ id }) => id === encounterId)
  if (!section) return null
  const { roundCount, downedNames } = buildRecap(game, campaign, 'players', section, sectionEvents)
  const sentences = [
    roundCount > 0 && `The fight lasted ${formatCount(roundCount, 'round')}.`,
    downedNames.length > 0 && `Down: ${formatList(downedNames)}.`,
  ]
  return escapeInline(sentences.filter(Boolean).join(' ')) || null
}

/** Drafts the body of a night's recap note, in Markdown, from the players' edition of its log. */
export function buildNightRecap(
  game: GameDefinition,
  campaign: Campaign,
  night: PlayedNight,
  listEvents: (encounterId: Id | null) => readonly LogEvent[],
): string {
  const projectForPlayers = (events: readonly LogEvent[]): ProjectedEvent[] =>
    projectEvents(game, 'players', events, campaign)
  const nightEvents = projectForPlayers(
    [null, ...night.encounterIds]
      .flatMap((encounterId) => listEvents(encounterId).filter((event) => isEventInNight(night, event)))
      .sort(compareBySequence),
  )
  const lastEvents = new Map(nightEvents.map(({ event }) => [event.encounterId, event]))
  const endedIds = new Set(
    nightEvents.flatMap(({ event }) => (event.kind === encounterEndEvent.kind ? [event.encounterId] : [])),
  )

  const blocks: string[] = []
  let currentSectionId: Id | null = null
  for (const projectedEvent of nightEvents) {
    const { event, entry } = projectedEvent
    const { encounterId } = event
    const isUnfinishedFight =
      encounterId !== null &&
      event.round > 0 &&
      !endedIds.has(encounterId) &&
      lastEvents.get(encounterId) === event
    const eventBlocks = [
      entry.kind === encounterEndEvent.kind
        ? formatOutcome(game, campaign, encounterId, projectForPlayers(listEvents(encounterId)))
        : formatEntry(campaign, projectedEvent),
      isUnfinishedFight ? `Play stopped in round ${event.round}.` : null,
    ].filter((block) => block !== null)
    // A handout that is shown again is listed once.
    if (entry.handout && blocks.includes(eventBlocks[0] ?? '')) eventBlocks.shift()
    if (eventBlocks.length === 0) continue
    if (encounterId !== currentSectionId)
      blocks.push(`## ${encounterId ? escapeInline(getPublicTitle(game, campaign, encounterId)) : 'Later'}`)
    currentSectionId = encounterId
    blocks.push(...eventBlocks)
  }
  return blocks.map((block) => `${block}\n`).join('\n')
}
