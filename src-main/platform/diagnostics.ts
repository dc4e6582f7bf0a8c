import { join } from 'node:path'
import { UserError } from '@core/util/errors'
import { app } from 'electron'

const getLogFilePath = (): string => join(app.getPath('userData'), 'logs', 'main.log')

export async function logError(...details: unknown[]): Promise<void> {
  // Most launches never need the library.
  const { default: log } = await import('electron-log/main')
  log.transports.file.resolvePathFn = getLogFilePath
  log.error(...details)
}

/** Returns the message to show the GM for `error`, and logs it unless it is a `UserError`. */
export function reportError(error: unknown): string {
  if (error instanceof UserError) return error.message
  logError(error).catch(console.error)
  const cause = error instanceof Error ? error.message : String(error)
  return `Something went wrong: ${cause.replace(/\.$/, '')}. The details are in ${getLogFilePath()}.`
}
