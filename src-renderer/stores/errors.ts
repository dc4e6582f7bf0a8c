import { invokeMain } from '../lib/ipc-client'
import { toasts } from './toasts.svelte'

/** Writes `error` to the diagnostic log, and returns the user-facing message. */
export async function reportUnexpectedError(error: unknown): Promise<string> {
  const { message, stack = '' } = error instanceof Error ? error : new Error(String(error))
  const result = await invokeMain('app.reportError', { message, stack })
  return result.ok ? result.value : result.message
}

export function showErrorToast(text: string): void {
  if (!toasts.visible.some((toast) => toast.text === text)) toasts.show({ text, tone: 'danger', details: [] })
}

export function installErrorHandlers(): void {
  // Browser warnings, such as a ResizeObserver loop, have no `error` and are ignored.
  addEventListener('error', ({ error }) => error && reportUnexpectedError(error).then(showErrorToast))
  addEventListener('unhandledrejection', ({ reason }) => reportUnexpectedError(reason).then(showErrorToast))
}
