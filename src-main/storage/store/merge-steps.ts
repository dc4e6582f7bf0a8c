import type { CommandEnvironment } from '@core/engine/command-context'
import { compareBySequence } from '@core/log/recent-events'
import type { Campaign } from '@core/model/campaign'
import type { Id } from '@core/model/character'
import type { LogEvent } from '@core/model/event'
import { applyCampaignPatches } from '@core/model/patches'
import { type Command, type CommandResult, executeCommand } from '@core/runtime/execute-command'
import { invertEffect, type JournalLine, type StepEffect } from '../files/format'

function excludeEvents(events: LogEvent[], excluded: LogEvent[]): LogEvent[] {
  return events.filter(({ id }) => !excluded.some((event) => event.id === id))
}

/** Returns `environment` with its log as it would be after `effect`. */
function applyEffectToEnvironment(
  environment: CommandEnvironment,
  { added, removed }: StepEffect,
): CommandEnvironment {
  const listEvents = (encounterId: Id | null): LogEvent[] =>
    [
      ...excludeEvents(environment.listEvents(encounterId), removed),
      ...added.filter((event) => event.encounterId === encounterId),
    ].sort(compareBySequence)
  return {
    ...environment,
    listEvents,
    findEvent: (encounterId, eventId) => listEvents(encounterId).find(({ id }) => id === eventId),
  }
}

/**
 * Executes `command` in place of `previousLine`, which must be the last line of the journal. The result reverts that
 * line and applies the command in one write; its `netEffect` is the command's alone, for undo and redo.
 */
export function executeReplacingStep(
  previousLine: JournalLine,
  campaign: Campaign,
  command: Command,
  environment: CommandEnvironment,
): CommandResult & { netEffect: StepEffect } {
  const rollback = invertEffect(previousLine.netEffect ?? previousLine)
  const result = executeCommand(
    applyCampaignPatches(campaign, rollback.patches),
    command,
    applyEffectToEnvironment(environment, rollback),
  )
  const { patches, inverse, addedEvents, removedEvents } = result
  return {
    ...result,
    patches: [...rollback.patches, ...patches],
    inverse: [...inverse, ...rollback.inverse],
    addedEvents: [...excludeEvents(rollback.added, removedEvents), ...addedEvents],
    removedEvents: [...rollback.removed, ...excludeEvents(removedEvents, rollback.added)],
    netEffect: { patches, inverse, added: addedEvents, removed: removedEvents },
  }
}
