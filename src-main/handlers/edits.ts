import type { RequestResponse } from '@core/ipc'
import type { CommandResponse } from '@core/ipc/campaign'
import { localStateApi } from '@core/ipc/local-state'
import type { Id } from '@core/model/character'
import { type Command, type CommandResult, executeCommand } from '@core/runtime/execute-command'
import { catchUserError, type Result } from '@core/util/errors'
import type { CampaignSession } from '../session/campaign-session'
import { createEnvironment } from '../session/handle-command'
import type { JournalLine, StepEffect } from '../storage/files/format'
import { rejectAmendmentOfPartialLog } from '../storage/partial-log-guard'
import { executeReplacingStep } from '../storage/store/merge-steps'
import type { MainServices } from './services'

type EditStep = CommandResult & { netEffect?: StepEffect }

const isEmptyEffect = ({ patches, added }: StepEffect): boolean => patches.length + added.length === 0

/** Saves fields, and merges the consecutive saves of one typing session into one undo step. */
class EditWriter {
  #lastSave: { sessionId: string; line: JournalLine } | null = null

  constructor(private session: CampaignSession) {}

  #prepareStep(sessionId: string, command: Command): EditStep {
    const { store } = this.session
    const lastSave = this.#lastSave
    const step: EditStep =
      lastSave?.sessionId === sessionId && lastSave.line.id === store.undoHistory.last.id
        ? executeReplacingStep(lastSave.line, store.campaign, command, createEnvironment(store))
        : executeCommand(store.campaign, command, createEnvironment(store))
    // A merged step also reverts the previous save, which is not an amendment.
    const { added = step.addedEvents, removed = step.removedEvents } = step.netEffect ?? {}
    rejectAmendmentOfPartialLog(store.campaign, { addedEvents: added, removedEvents: removed }, store.log)
    return step
  }

  #writeStep(sessionId: string, step: EditStep): CommandResponse {
    // The renderer retries edits itself, so they must not replace a failed command that awaits `retryWrite`.
    const options = { keepForRetry: false }
    // Typing the original value back leaves nothing to undo.
    if (step.netEffect && isEmptyEffect(step.netEffect))
      this.session.writeStep((store) => store.undo(), options)
    else if (step.patches.length + step.addedEvents.length > 0)
      this.#lastSave = { sessionId, line: this.session.writeStep((store) => store.commit(step), options) }
    return { createdIds: step.createdIds, notices: step.notices }
  }

  saveEdit(campaignId: Id, sessionId: string, command: Command): RequestResponse<'edit.commit'> {
    if (this.session.currentStore?.campaign.id !== campaignId) {
      const message = 'The campaign was closed before this was saved.'
      return { result: { ok: false, message, field: null }, isRetryable: true }
    }
    const step = catchUserError(() => this.#prepareStep(sessionId, command))
    if (!step.ok) return { result: step, isRetryable: false }
    const result: Result<CommandResponse> = catchUserError(() => this.#writeStep(sessionId, step.value))
    return { result, isRetryable: !result.ok }
  }
}

export function registerEditHandlers({ session, localStates, router }: MainServices): void {
  const writer = new EditWriter(session)
  router.registerHandlers(localStateApi, {
    'localState.update': ({ campaignId, changes }) => localStates.updateState(campaignId, changes),
    'edit.commit'({ campaignId, key, sessionId, edit, command }) {
      const response = writer.saveEdit(campaignId, sessionId, command)
      const { result, isRetryable } = response
      const retryCommand = isRetryable ? command : null
      const storedEdit = result.ok ? null : { ...edit, error: result.message, retryCommand }
      void localStates.updateState(campaignId, { edits: { [key]: storedEdit } })
      return response
    },
  })
}
