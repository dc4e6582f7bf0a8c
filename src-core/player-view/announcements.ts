import { revealEvent } from '../log/player-screen-events'
import { isInPlayerWindowWithoutRolls, type LogEntry, projectEvent } from '../log/projection'
import { narrationEvent, roundStartEvent } from '../log/shared-events'
import type { Campaign } from '../model/campaign'
import type { LogEvent } from '../model/event'
import type { GameDefinition, MomentSpec } from '../model/game-definition'

/** A dramatic entry, which the player screen announces once. */
export interface Moment extends Pick<MomentSpec, 'label' | 'tone'> {
  timestamp: string
  characterName: string | null
  text: string
}

export interface Announcements {
  /** The latest narration, until a roll or a new round follows it. */
  narration: string | null
  /** The time of the latest roll or narration, which distinguishes it from an identical earlier one. */
  updatedAt: string | null
  moment: Moment | null
}

function findMoment(game: GameDefinition, entry: LogEntry): Moment | null {
  const { timestamp, actorName, storyExportText } = entry
  const text = storyExportText ?? entry.text
  if (entry.kind === revealEvent.kind)
    return { label: 'Revealed', tone: 'accent', timestamp, characterName: actorName, text }
  for (const { label, tone, outcomeId } of game.moments) {
    const roll = entry.rolls.find((entryRoll) => entryRoll.outcomeId === outcomeId)
    if (roll || entry.outcomeId === outcomeId)
      return { label, tone, timestamp, characterName: roll?.rollerName ?? actorName, text }
  }
  return null
}

/** Reads only the players' projection of `recentEvents`, so a secret roll has no moment. */
export function findAnnouncements(
  game: GameDefinition,
  campaign: Campaign,
  recentEvents: readonly LogEvent[],
): Announcements {
  const announcements: Announcements = { narration: null, updatedAt: null, moment: null }
  let isEarlierRound = false
  for (const event of recentEvents.toReversed()) {
    const entry = projectEvent(game, 'players', event, campaign)
    if (!entry) continue
    announcements.moment ??= findMoment(game, entry)
    isEarlierRound ||= entry.kind === roundStartEvent.kind
    const isNarration = event.kind === narrationEvent.kind
    if (
      announcements.updatedAt === null &&
      (isNarration || entry.rolls.length > 0 || isInPlayerWindowWithoutRolls(game, campaign, event, entry))
    ) {
      announcements.updatedAt = entry.timestamp
      if (isNarration && !isEarlierRound) announcements.narration = entry.text
    }
    if (announcements.updatedAt && announcements.moment) break
  }
  return announcements
}
