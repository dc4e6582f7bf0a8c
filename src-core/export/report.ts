import { createNightGroupResolver, type NightGroup, selectNightGroupEvents } from '../log/night-groups'
import { type FoldingKey, getFoldingKey } from '../log/passages'
import type { Audience, LogEntry } from '../log/projection'
import { createEventFilter, hasEntryFilter, type LogQuery } from '../log/query'
import { buildRecap, type ProjectedEvent, projectEvents, type Recap } from '../log/recap'
import { getPublicTitle, type LogSection } from '../log/sections'
import type { Campaign } from '../model/campaign'
import type { LogEvent } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import { findCharacter, getPublicName } from '../queries/selectors'
import type { ExportDetail } from './formats/format-list'

/** An entry with what the text formats need to order, group and illustrate it. */
export interface ReportEntry extends LogEntry {
  sequence: number
  nightGroup: NightGroup
  foldingKey: FoldingKey
  /** The elements of `changes` that state a gained condition. */
  gainedConditions: string[]
  /** The image name of the actor's portrait, if the report's audience may see it. */
  portrait: string | null
}

export interface ReportSection {
  name: string
  startedAt: string | null
  /** Null between encounters, for a filtered selection, and for an encounter that continues after the selected night group. */
  recap: Recap | null
  entries: ReportEntry[]
}

/** The complete input of every export format. */
export interface Report {
  /** The names of the campaign and of its game. */
  campaign: string
  game: string
  audience: Audience
  sections: ReportSection[]
  /** Defaults to `full`. */
  detail?: ExportDetail
  /** The data URL of each image that a page embeds, by image name. */
  imageUrls?: ReadonlyMap<string, string>
}

/**
 * Yields the text of a report in chunks, between which a caller can pause or stop. It calls `onEntriesFormatted` with the number
 * of entries that it has formatted since the last call.
 */
export type ReportSerializer = (
  report: Report,
  onEntriesFormatted?: (entryCount: number) => void,
) => Generator<string>

const ENTRIES_PER_BATCH = 500

/** Splits `entries` into the chunks of a `ReportSerializer`. */
export function* iterateEntryBatches(
  entries: readonly ReportEntry[],
  onEntriesFormatted?: (entryCount: number) => void,
): Generator<ReportEntry[]> {
  for (let start = 0; start < entries.length; start += ENTRIES_PER_BATCH) {
    const batch = entries.slice(start, start + ENTRIES_PER_BATCH)
    yield batch
    onEntriesFormatted?.(batch.length)
  }
}

export const AUDIENCE_LABELS: Record<Audience, string> = {
  gm: 'GM’s edition, with secrets',
  players: 'Players’ edition',
}

/** Players get a portrait only of a visible character whom the entry calls by its own name. */
function findPortrait(
  campaign: Campaign,
  audience: Audience,
  { event, entry }: ProjectedEvent,
): string | null {
  const [actor] = event.participants
  if (!actor || entry.actorName !== actor.name || (audience === 'players' && actor.hidden)) return null
  const character = findCharacter(campaign, actor.id)
  // The current portrait of a disguised character, beside its real name in an earlier entry, would identify it.
  return !character || (audience === 'players' && getPublicName(character)) ? null : character.portrait
}

const listGainedConditions = ({ event, entry }: ProjectedEvent): string[] =>
  entry.changes.filter((text) =>
    event.changes.some(
      (change) => 'condition' in change && change.gained && text.endsWith(` is ${change.condition.name}`),
    ),
  )

export function toReportEntries(
  campaign: Campaign,
  audience: Audience,
  projectedEvents: readonly ProjectedEvent[],
): ReportEntry[] {
  const resolveNightGroup = createNightGroupResolver(campaign, audience)
  return projectedEvents.map((projectedEvent) => {
    const { event, entry } = projectedEvent
    return Object.assign(entry, {
      sequence: event.sequence,
      nightGroup: resolveNightGroup(event),
      foldingKey: getFoldingKey(campaign, event, entry),
      gainedConditions: listGainedConditions(projectedEvent),
      portrait: findPortrait(campaign, audience, projectedEvent),
    })
  })
}

export const selectReportEvents = (
  game: GameDefinition,
  campaign: Campaign,
  query: LogQuery,
  events: readonly LogEvent[],
): LogEvent[] =>
  selectNightGroupEvents(campaign, events, query.nightGroupId).filter(
    createEventFilter(game, query, campaign),
  )

/** A caller that must not block can compute `projectedEvents` itself, in batches. */
export function buildReportSection(
  game: GameDefinition,
  campaign: Campaign,
  { audience, query }: { audience: Audience; query: LogQuery },
  section: LogSection,
  events: readonly LogEvent[],
  projectedEvents = projectEvents(
    game,
    audience,
    selectReportEvents(game, campaign, query, events),
    campaign,
  ),
): ReportSection {
  const nightGroupEvents = selectNightGroupEvents(campaign, events, query.nightGroupId)
  const hasRecap = section.id !== null && !hasEntryFilter(query) && nightGroupEvents.at(-1) === events.at(-1)
  return {
    name: audience === 'gm' ? section.name : getPublicTitle(game, campaign, section.id),
    startedAt: section.startedAt,
    recap: hasRecap
      ? buildRecap(
          game,
          campaign,
          audience,
          section,
          nightGroupEvents.length < events.length
            ? projectEvents(game, audience, events, campaign)
            : projectedEvents,
        )
      : null,
    entries: toReportEntries(campaign, audience, projectedEvents),
  }
}

export const countEntries = ({ sections }: Report): number =>
  sections.reduce((total, { entries }) => total + entries.length, 0)

/** Returns `report` with only its `entryCount` earliest entries. */
export function truncateReport(report: Report, entryCount: number): Report {
  const sequences = report.sections.flatMap(({ entries }) => entries.map(({ sequence }) => sequence))
  const endSequence = sequences.sort((first, second) => first - second)[entryCount] ?? Infinity
  const sections = report.sections.map((section) => ({
    ...section,
    entries: section.entries.filter(({ sequence }) => sequence < endSequence),
  }))
  return { ...report, sections: sections.filter(({ entries }) => entries.length > 0) }
}
