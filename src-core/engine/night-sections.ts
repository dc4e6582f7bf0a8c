import { findActiveNight, isEventInNight } from '../queries/nights'
import type { CommandContext } from './command-context'

/** Adds the encounters of the command's new events to the `encounterIds` of the night in progress. */
export function addEncountersToActiveNight({ addedEvents, draft, previousState }: CommandContext): void {
  const nightId = (findActiveNight(previousState) ?? findActiveNight(draft))?.id
  const night = nightId === undefined ? undefined : draft.playedNights[nightId]
  if (!night) return
  for (const event of addedEvents)
    if (event.encounterId && isEventInNight(night, event) && !night.encounterIds.includes(event.encounterId))
      night.encounterIds.push(event.encounterId)
}
