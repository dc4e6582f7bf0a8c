import { listAmendedEvents } from '@core/engine/recompute-totals'
import { narrationEvent, noteEvent } from '@core/log/shared-events'
import type { Campaign } from '@core/model/campaign'
import { getCurrentTurn } from '@core/queries/selectors'
import type { CommandResult } from '@core/runtime/execute-command'
import { throwUserError } from '@core/util/errors'
import { getSectionName } from './files/log-records'
import type { EventLogStore } from './store/event-log-store'

/**
 * Throws if `result` amends a past entry while its section, or one that continues after it, lacks events, because
 * totals are recomputed from those events. Call it after `executeCommand`, which reads and so verifies the sections.
 */
export function rejectAmendmentOfPartialLog(
  previousState: Campaign,
  result: Pick<CommandResult, 'addedEvents' | 'removedEvents'>,
  log: EventLogStore,
): void {
  if (!log.isIncomplete) return
  // The open turn is derived from the inputs in the campaign state, and play must be able to continue.
  const openTurnIds = new Set(getCurrentTurn(previousState)?.events.map(({ event }) => event.id))
  const amendedEvents = listAmendedEvents({
    ...result,
    previousState,
    findEvent: (encounterId, eventId) => log.findEvent(encounterId, eventId),
  }).filter(({ id, kind }) => !openTurnIds.has(id) && kind !== narrationEvent.kind && kind !== noteEvent.kind)
  const getLastSequence = (section: string): number =>
    section === getSectionName(previousState.activeEncounterId)
      ? Infinity
      : (previousState.lastSequences[section] ?? Infinity)
  // An entry inserted after a section's last one has a fractional sequence.
  const isAffected = (section: string): boolean =>
    amendedEvents.some(({ sequence }) => sequence < getLastSequence(section) + 1)
  if (log.incompleteSections.some(isAffected))
    throwUserError(
      'A past entry cannot be changed while part of the log is missing, because totals are recomputed from later entries. Let the sync finish and choose “Check again”, or choose “Continue without the missing files”.',
    )
}
