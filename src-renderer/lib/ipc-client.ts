import type { IpcBridge, MainEvents, RequestInput, RequestName, RequestResponse } from '@core/ipc'
import type { Result } from '@core/util/errors'

/** The global that the preload script exposes. */
declare const backlash: IpcBridge

/** JSON would turn NaN into null, which an optional field accepts. Every number schema rejects a string. */
const serializeInput = (input: unknown): string =>
  JSON.stringify(input, (_key, value) => (Number.isNaN(value) ? 'NaN' : value))

/** Sends a request to the main process. A user error resolves as a failed `Result`. */
export const invokeMain = async <Name extends RequestName>(
  name: Name,
  input: RequestInput<Name>,
): Promise<Result<RequestResponse<Name>>> => JSON.parse(await backlash.invoke(name, serializeInput(input)))

/** The listeners of each event name. */
const listeners: { [Name in keyof MainEvents]?: Set<(payload: MainEvents[Name]) => void> } = {}

function notifyListeners<Name extends keyof MainEvents>(name: Name, payload: MainEvents[Name]): void {
  for (const listener of listeners[name] ?? []) listener(payload)
}

backlash.subscribe((name, json) => notifyListeners(name, JSON.parse(json)))

/** Subscribes `listener` to the event `name`. Returns the unsubscribe function. */
export function subscribeToMainEvent<Name extends keyof MainEvents>(
  name: Name,
  listener: (payload: MainEvents[Name]) => void,
): () => void {
  const eventListeners = listeners[name] ?? new Set<typeof listener>()
  Object.assign(listeners, { [name]: eventListeners.add(listener) })
  return () => eventListeners.delete(listener)
}

/** Call before `notes.import` with the source `drop`. */
export const registerDroppedFiles = (files: File[]): void => backlash.registerDroppedFiles(files)
