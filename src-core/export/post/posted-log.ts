import { listEntryLines, type LogEntry, projectEvent } from '../../log/projection'
import { maskEventNames } from '../../log/public-names'
import type { ProjectedEvent } from '../../log/recap'
import type { Campaign } from '../../model/campaign'
import type { Id } from '../../model/character'
import type { LogEvent } from '../../model/event'
import type { GameDefinition } from '../../model/game-definition'
import { listAwaitedRolls } from '../../queries/awaited-rolls'
import { findActiveNight } from '../../queries/nights'
import { applyNameReplacements } from '../../queries/secret-names'
import { listWaitingTurns } from '../../queries/waiting-turns'

/** How many sequences back a post looks for changes to posted entries. */
const TRACKED_SEQUENCE_COUNT = 2000
const FIRST_POST_SEQUENCE_COUNT = 200

export interface PostedEntry {
  /** 0 for an entry from before the first post. */
  postNumber: number
  text: string
  /** Its rolls and details. Running totals are excluded: one late answer changes every later total. */
  lines: string[]
}

/** What players have been sent, from `startSequence` on. It is kept outside undo, so that a post can report an undo. */
export interface PostedLog {
  postCount: number
  postedAt: string
  startSequence: number
  entries: Record<Id, PostedEntry>
}

export interface LogDifference {
  /** Entries after the last posted one. */
  newEntries: ProjectedEvent[]
  /** The entries that late answers added before a posted entry. */
  answeredEntries: ProjectedEvent[]
  /** Inserted narration and revealed entries that precede a posted entry. */
  insertedEntries: ProjectedEvent[]
  /** Posted entries whose wording has changed, as they read now, with only the `lines` that are new. */
  changedEntries: (PostedEntry & Pick<LogEntry, 'kind'>)[]
  /** Posted entries whose events have left the log. */
  removedEntries: PostedEntry[]
  /** The number of old entries that a first post leaves out. */
  skippedCount: number
}

/** Returns the lowest sequence that a posted log written now must track. */
function computeStartSequence(campaign: Campaign): number {
  const turns = [...listWaitingTurns(campaign), ...(campaign.offTurnAction ? [campaign.offTurnAction] : [])]
  const openSequences = turns.flatMap(({ wait, events }) => events[0]?.event.sequence ?? wait?.sequence ?? [])
  openSequences.push(...listAwaitedRolls(campaign).map(({ sequence }) => sequence))
  return Math.floor(Math.max(0, Math.min(campaign.eventCount - TRACKED_SEQUENCE_COUNT, ...openSequences)))
}

/** Returns the lowest sequence that `diffLog` needs. */
export const getDiffStartSequence = (campaign: Campaign, postedLog: PostedLog | null): number =>
  postedLog?.startSequence ?? Math.min(computeStartSequence(campaign), getFirstPostStart(campaign))

/** A short log is posted whole. A long one is posted from the night in progress, or else from its last events. */
const getFirstPostStart = (campaign: Campaign): number =>
  campaign.eventCount <= FIRST_POST_SEQUENCE_COUNT
    ? 0
    : (findActiveNight(campaign)?.firstSequence ?? campaign.eventCount - FIRST_POST_SEQUENCE_COUNT + 1)

const createPostedEntry = (entry: LogEntry, postNumber: number): PostedEntry => ({
  postNumber,
  text: entry.text,
  lines: listEntryLines({ ...entry, changes: [] }),
})

const hasSameWording = (first: PostedEntry, second: PostedEntry): boolean =>
  [first.text, ...first.lines].join('\n') === [second.text, ...second.lines].join('\n')

/** True if `current` is `previous` with public names in place of real ones. A correction would link the two. */
function differsOnlyByMasking(
  campaign: Campaign,
  event: LogEvent,
  previous: PostedEntry,
  current: PostedEntry,
): boolean {
  const { event: maskedEvent, listReplacements } = maskEventNames(event, campaign)
  function normalizeLine(line: string): string {
    const renamedLine = event.participants.reduce(
      (text, { name, publicName }, index) =>
        publicName ? text : text.replaceAll(name, () => maskedEvent.participants[index]?.name ?? name),
      line,
    )
    return applyNameReplacements(renamedLine, listReplacements(renamedLine))
  }
  const previousText = [previous.text, ...previous.lines].map(normalizeLine).join('\n')
  const currentText = [current.text, ...current.lines].join('\n')
  const isMasked = previousText !== [previous.text, ...previous.lines].join('\n')
  return isMasked && previousText.toLowerCase() === currentText.toLowerCase()
}

/** False for an event that the GM wrote, revealed, reworded or corrected. */
function isResolverOutput({ eventOverrides }: Campaign, { id, participants }: LogEvent): boolean {
  const { audience, publicText, correctedChanges } = eventOverrides[id] ?? {}
  return participants.length > 0 && (audience ?? publicText ?? correctedChanges) === undefined
}

/**
 * Compares the players' edition of `events`, which are in sequence order, with `postedLog`. Also returns the posted log after
 * a post of that difference. A posted entry that has since been hidden is not reported, which would point players to it.
 */
export function diffLog(
  game: GameDefinition,
  campaign: Campaign,
  events: readonly LogEvent[],
  postedLog: PostedLog | null,
  timestamp: string,
): { difference: LogDifference; postedLog: PostedLog } {
  const postCount = (postedLog?.postCount ?? 0) + 1
  const diffStartSequence = getDiffStartSequence(campaign, postedLog)
  const startSequence = Math.max(diffStartSequence, computeStartSequence(campaign))
  const firstPostStart = postedLog ? 0 : getFirstPostStart(campaign)
  const postedEntries = new Map(Object.entries(postedLog?.entries ?? {}))
  const lastPostedSequence = events.findLast(({ id }) => postedEntries.has(id))?.sequence ?? 0
  const entries: PostedLog['entries'] = {}
  const difference: LogDifference = {
    ...{ newEntries: [], answeredEntries: [], insertedEntries: [], changedEntries: [], removedEntries: [] },
    skippedCount: 0,
  }
  for (const event of events) {
    // An undo frees sequences, so an event that is newer than the posted log may lie before `diffStartSequence`.
    if (event.sequence < diffStartSequence && !(postedLog && event.timestamp > postedLog.postedAt)) continue
    const previous = postedEntries.get(event.id)
    postedEntries.delete(event.id)
    const entry = projectEvent(game, 'players', event, campaign)
    const isSkipped = event.sequence < firstPostStart
    const current = entry
      ? createPostedEntry(entry, previous?.postNumber ?? (isSkipped ? 0 : postCount))
      : previous
    if (current && event.sequence >= startSequence) entries[event.id] = current
    if (!entry || !current) continue
    if (isSkipped) difference.skippedCount++
    else if (previous) {
      if (hasSameWording(previous, current)) continue
      if (differsOnlyByMasking(campaign, event, previous, current)) {
        if (event.id in entries) entries[event.id] = previous
        continue
      }
      const lines = current.lines.filter((line) => !previous.lines.includes(line))
      difference.changedEntries.push({ ...current, lines, kind: entry.kind })
    } else if (event.sequence >= lastPostedSequence) difference.newEntries.push({ event, entry })
    else
      difference[isResolverOutput(campaign, event) ? 'answeredEntries' : 'insertedEntries'].push({
        event,
        entry,
      })
  }
  difference.removedEntries = [...postedEntries.values()]
  return { difference, postedLog: { postCount, postedAt: timestamp, startSequence, entries } }
}
