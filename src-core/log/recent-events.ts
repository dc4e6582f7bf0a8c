import type { Id } from '../model/character'
import type { LogEvent } from '../model/event'

/** The number of entries that the board's log loads initially. */
export const RECENT_EVENT_COUNT = 60

export const compareBySequence = (first: LogEvent, second: LogEvent): number =>
  first.sequence - second.sequence

/** Applies a command's added and removed events to the events of one section. */
export function applyEventDelta(
  events: readonly LogEvent[],
  encounterId: Id | null,
  delta: { addedEvents: readonly LogEvent[]; removedEventIds: readonly Id[] },
): LogEvent[] {
  const added = delta.addedEvents.filter((event) => event.encounterId === encounterId)
  const replacedIds = new Set([...delta.removedEventIds, ...added.map(({ id }) => id)])
  return [...events.filter(({ id }) => !replacedIds.has(id)), ...added].sort(compareBySequence)
}
