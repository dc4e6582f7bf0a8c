import { isInPlayerWindowWithoutRolls, type LogEntry, projectEvent } from '../log/projection'
import { maskEventNames } from '../log/public-names'
import type { Campaign } from '../model/campaign'
import type { LogEvent } from '../model/event'
import type { GameDefinition } from '../model/game-definition'

export type LastRoll = Pick<LogEntry, 'text' | 'rolls'>

/** Returns the last public roll or its result. */
export function findLastPublicRoll(
  game: GameDefinition,
  campaign: Campaign,
  recentEvents: readonly LogEvent[],
): LastRoll | null {
  const newestFirst = recentEvents
    .toReversed()
    .values()
    .flatMap((event) => {
      const entry = projectEvent(game, 'players', event, campaign)
      return entry && (entry.rolls.length > 0 || isInPlayerWindowWithoutRolls(game, campaign, event, entry))
        ? [{ event, entry }]
        : []
    })
  const { event, entry: lastEntry } = newestFirst.next().value ?? {}
  if (!event || !lastEntry) return null
  const lastRoll = { text: lastEntry.text, rolls: lastEntry.rolls }
  // Replacement text has no rolls, and must not be paired with those of earlier entries.
  if (lastEntry.kind !== event.kind) return lastRoll
  for (const { entry } of newestFirst) {
    const [roll] = entry.rolls
    if (!roll || entry.round !== lastEntry.round) break
    if (lastEntry.rolls.length > 0) {
      // One roll can hit several targets, and each has its own entry.
      if (JSON.stringify(roll) !== JSON.stringify(lastEntry.rolls[0])) break
      // Identical text is a separate roll with the same dice, not another target.
      if (entry.text === lastEntry.text) break
      Object.assign(lastRoll, { text: `${entry.text} ${lastRoll.text}`, rolls: [roll] })
    } else {
      // A contest's result is shown with one roll for each of its two participants.
      const opponents =
        event.audience === 'all' && event.participants.length === 2
          ? maskEventNames(event, campaign).event.participants
          : []
      if (lastRoll.rolls.length === 2 || !opponents.some(({ name }) => name === roll.rollerName)) break
      lastRoll.rolls = [roll, ...lastRoll.rolls.filter(({ rollerName }) => rollerName !== roll.rollerName)]
    }
  }
  return lastRoll
}
