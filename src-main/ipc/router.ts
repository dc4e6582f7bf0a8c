import type { MainEvents } from '@core/ipc'
import type { RequestContract } from '@core/ipc/request'
import { catchUserError, type Result, throwUserError, UserError } from '@core/util/errors'
import { parseOrThrow } from '@core/util/field-schemas'
import { ipcMain } from 'electron'
import type * as z from 'zod'
import { reportError } from '../platform/diagnostics'
import { buildJsonObject, type RawJson, serializeJson } from '../platform/raw-json'
import type { GmWindow } from '../windows/gm-window'

type ResponseOf<Contract extends RequestContract> = Required<Contract>['response']
type HandlerResult<Contract extends RequestContract> =
  ResponseOf<Contract> extends null ? unknown : ResponseOf<Contract> | Promise<ResponseOf<Contract> | RawJson>
type Handlers<Api extends Record<string, RequestContract>> = {
  [Name in keyof Api]: (input: z.output<Api[Name]['input']>) => HandlerResult<Api[Name]>
}

/** Dispatches requests from the GM's window to their handlers, and sends events to it. */
export class IpcRouter {
  #handlersByName = new Map<string, (input: unknown) => unknown>()
  #pendingRegistration: Promise<unknown> = Promise.resolve()

  constructor(private gmWindow: GmWindow) {}

  /** Registers a handler for each request in `api`. Input is validated first. A handler may throw a `UserError`. */
  registerHandlers<Api extends Record<string, RequestContract>>(api: Api, handlers: Handlers<Api>): void {
    for (const name in api) this.#registerHandler(name, api[name], handlers[name])
  }

  #registerHandler<Contract extends RequestContract>(
    name: string,
    contract: Contract,
    handler: (input: z.output<Contract['input']>) => unknown,
  ): void {
    this.#handlersByName.set(name, (rawInput) =>
      handler(parseOrThrow<Contract['input']>(contract.input, rawInput)),
    )
  }

  /** Delays each request that has no handler yet until `registration` settles. */
  deferRequestsUntil(registration: Promise<unknown>): void {
    this.#pendingRegistration = registration
  }

  async #handleRequest(name: string, json: string): Promise<Result<unknown>> {
    try {
      if (!this.#handlersByName.has(name)) await this.#pendingRegistration
      const handler =
        this.#handlersByName.get(name) ?? throwUserError(`Backlash does not know the request “${name}”.`)
      return { ok: true, value: (await handler(JSON.parse(json))) ?? null }
    } catch (error) {
      if (error instanceof UserError) return { ok: false, message: error.message, field: error.field }
      return { ok: false, message: reportError(error), field: null }
    }
  }

  listenForRequests(): void {
    ipcMain.on('request', async ({ sender, senderFrame }, requestId: number, name: string, json: string) => {
      const isGmWindow = senderFrame !== null && senderFrame === this.gmWindow.current?.webContents.mainFrame
      const result = isGmWindow
        ? await this.#handleRequest(name, json)
        : catchUserError(() => throwUserError('Only the GM’s window may send requests.'))
      if (!sender.isDestroyed()) sender.send('response', requestId, buildJsonObject<object>(result).text)
    })
  }

  /** A `Uint8Array` is the payload's JSON in UTF-8. */
  sendToRenderer<Name extends keyof MainEvents>(
    name: Name,
    payload: MainEvents[Name] | RawJson | Uint8Array,
  ): void {
    this.gmWindow.current?.webContents.send(
      'event',
      name,
      payload instanceof Uint8Array ? payload : serializeJson(payload),
    )
  }
}
