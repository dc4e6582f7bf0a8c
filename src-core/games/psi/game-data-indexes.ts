import type { Id } from '../../model/character'
import type { Clock } from '../../model/clock'
import type { LogEvent } from '../../model/event'
import { afterEffectsEvent, burnEvent } from './events/power-events'
import type { PsiEventData } from './events/schemas'
import { effectDieEvent } from './events/skill-events'
import type { PsiCampaign, PsiContext } from './types'

interface KeyedTaskEntry {
  taskId: Id
  entryId: Id
  entry: Clock['history'][Id]
}

/** Returns the task history entry that corresponds to an event, or null if there is none. */
function findTaskHistoryEntry({ kind, sequence, data }: LogEvent): KeyedTaskEntry | null {
  if (kind !== effectDieEvent.kind) return null
  const { taskId, actionId, gain, isVoid } = data as PsiEventData['effect']
  return taskId && !isVoid ? { taskId, entryId: actionId, entry: { sequence, gain } } : null
}

function removeFromIndexes({ clocks, gameData: { owedBurns } }: PsiCampaign, event: LogEvent): void {
  const keyedEntry = findTaskHistoryEntry(event)
  if (keyedEntry) delete clocks[keyedEntry.taskId]?.history[keyedEntry.entryId]
  if (event.kind === burnEvent.kind)
    delete owedBurns[(event.data as PsiEventData['burn']).character.id]?.[event.id]
}

function addToIndexes({ clocks, gameData: { owedBurns } }: PsiCampaign, event: LogEvent): void {
  const keyedEntry = findTaskHistoryEntry(event)
  const task = keyedEntry && clocks[keyedEntry.taskId]
  if (task) task.history[keyedEntry.entryId] = keyedEntry.entry
  if (event.kind !== burnEvent.kind) return
  const { character, actionId, burnCount, isVoid } = event.data as PsiEventData['burn']
  if (!isVoid)
    (owedBurns[character.id] ??= {})[event.id] = { sequence: event.sequence, actionId, count: burnCount }
}

/** Removes the burns before an after-effects `event`. One that was answered late leaves the later burns owed. */
function removeSettledBurns({ gameData: { owedBurns } }: PsiCampaign, event: LogEvent): void {
  const characterId = (event.data as PsiEventData['aftermath']).character.id
  const burns = owedBurns[characterId] ?? {}
  for (const [eventId, { sequence }] of Object.entries(burns))
    if (sequence < event.sequence) delete burns[eventId]
  if (Object.keys(burns).length === 0) delete owedBurns[characterId]
}

/**
 * Mirrors the command's rolls into each task's history and the owed burns. Totals that span encounters are then
 * folded from the campaign state, without reading the log.
 */
export function updateGameDataIndexes({ draft, addedEvents, removedEvents }: PsiContext): void {
  for (const event of removedEvents) removeFromIndexes(draft, event)
  for (const event of addedEvents) {
    addToIndexes(draft, event)
    if (event.kind === afterEffectsEvent.kind && !removedEvents.some(({ id }) => id === event.id))
      removeSettledBurns(draft, event)
  }
}
