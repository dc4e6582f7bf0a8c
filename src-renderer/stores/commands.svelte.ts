import type { CommandResponse } from '@core/ipc/campaign'
import type { Campaign } from '@core/model/campaign'
import type { CommandInput, CommandName } from '@core/runtime/engine-registry'
import type { Command } from '@core/runtime/execute-command'
import type { Result } from '@core/util/errors'
import { invokeMain } from '../lib/ipc-client'
import { campaignState } from './campaign.svelte'
import { campaignLifecycle, defineCampaignStore } from './campaign-scope.svelte'
import { pendingEdits } from './pending-edits.svelte'
import { flushPendingInput } from './text-input'
import { type Toast, toasts } from './toasts.svelte'

/** The last command sent. `response` is set while it is in flight. */
const lastRequest = defineCampaignStore<{
  count: number
  json?: string
  response?: Promise<Result<CommandResponse>>
}>(() => ({ count: 0 }))

/** Counts the commands sent to the open campaign, excluding field saves. */
export const countSentCommands = (): number => (campaignLifecycle.isOpen ? lastRequest.count : 0)

/** A duplicate of the in-flight command was built from the same stale state, so it shares that response. */
function invokeCommand(command: Command): Promise<Result<CommandResponse>> {
  flushPendingInput()
  const json = JSON.stringify(command)
  if (lastRequest.json === json && lastRequest.response) return lastRequest.response
  const response = invokeMain('campaign.runCommand', command).finally(() => {
    if (lastRequest.response === response) lastRequest.response = undefined
  })
  Object.assign(lastRequest, { count: lastRequest.count + 1, json, response })
  return response
}

/** The notices of the last command that succeeded. */
let lastCommandNotices: Toast[] = []

/** Dismisses the last command's notices, which are stale once it is undone. */
export function dismissLastCommandNotices(): void {
  for (const notice of lastCommandNotices) toasts.dismiss(notice)
}

/** Sends a command to the main process. `campaignState` is updated before the promise resolves. */
export async function sendCommand<Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): Promise<Result<CommandResponse>> {
  const result = await (pendingEdits.activeSender ?? invokeCommand)({
    name,
    input,
    secret: campaignState.isSecret,
  })
  if (result.ok) {
    lastCommandNotices = result.value.notices.map((notice) => ({ ...notice, tone: 'warning' }))
    for (const notice of lastCommandNotices) toasts.show(notice)
  }
  return result
}

/** Returns the value, or shows the error as a toast. For shortcuts and menu items, which have no form. */
export async function unwrapOrToast<T>(request: Promise<Result<T>>): Promise<T | undefined> {
  const result = await request
  if (result.ok) return result.value
  toasts.show({ text: result.message, tone: 'danger' })
}

/** Shows the saved file's path as a toast, unless the save dialog was cancelled. */
export async function showSavedPath(request: Promise<Result<string | null>>): Promise<void> {
  const path = await unwrapOrToast(request)
  if (path) toasts.show({ text: `Saved ${path}` })
}

export const sendCommandOrToast = <Name extends CommandName>(
  name: Name,
  input: CommandInput<Name>,
): Promise<CommandResponse | undefined> => unwrapOrToast(sendCommand(name, input))

const findOpenCampaign = (): Campaign | null => (campaignLifecycle.isOpen ? campaignState.campaign : null)

/** Holds a form's last error, for display in an `ErrorMessage`. */
export class FormState {
  #failure: { message: string; campaign: Campaign | null } | null = $state.raw(null)

  /** The last error message, or null once the campaign state has changed. */
  get error(): string | null {
    return this.#failure && this.#failure.campaign === findOpenCampaign() ? this.#failure.message : null
  }

  clearError(): void {
    this.#failure = null
  }

  async captureRequestError<T>(request: Promise<Result<T>>): Promise<T | undefined> {
    const result = await request
    this.#failure = result.ok ? null : { message: result.message, campaign: findOpenCampaign() }
    return result.ok ? result.value : undefined
  }

  sendCommand<Name extends CommandName>(
    name: Name,
    input: CommandInput<Name>,
  ): Promise<CommandResponse | undefined> {
    return this.captureRequestError(sendCommand(name, input))
  }
}
