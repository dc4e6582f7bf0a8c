import type { CommandEnvironment } from '@core/engine/command-context'
import type { CommandResponse } from '@core/ipc/campaign'
import { type Command, executeCommand } from '@core/runtime/execute-command'
import { generateId, rollDie } from '../platform/random'
import { rejectAmendmentOfPartialLog } from '../storage/partial-log-guard'
import type { CampaignStore } from '../storage/store/campaign-store'
import type { CampaignSession } from './campaign-session'

export const createEnvironment = (store: Pick<CampaignStore, 'log'>): CommandEnvironment => ({
  rollDie,
  generateId,
  timestamp: new Date().toISOString(),
  findEvent: (encounterId, eventId) => store.log.findEvent(encounterId, eventId),
  listEvents: (encounterId) => store.log.listEvents(encounterId),
})

/** Runs a command on the open campaign. It is synchronous, so commands never overlap. */
export function dispatchCommand(session: CampaignSession, command: Command): CommandResponse {
  const result = executeCommand(session.store.campaign, command, createEnvironment(session.store))
  rejectAmendmentOfPartialLog(session.store.campaign, result, session.store.log)
  const { patches, addedEvents, createdIds, notices } = result
  // A command that changed nothing adds no undo step.
  if (patches.length + addedEvents.length > 0) session.writeStep((store) => store.commit(result))
  return { createdIds, notices }
}
