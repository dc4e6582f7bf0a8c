import type { LogEvent } from '@core/model/event'
import { dialogs } from '../../stores/dialogs.svelte'
import { toasts } from '../../stores/toasts.svelte'
import { projectGmEntry } from './project-entry'

export const isLiveLogVisible = (): boolean =>
  !dialogs.current && !!document.querySelector('[data-live-log]')?.checkVisibility()

/** Shows the text of `event` as a toast, unless the board's log already shows it. */
export function showEntryToast(event: LogEvent | undefined): void {
  if (event && !isLiveLogVisible()) toasts.show({ text: projectGmEntry(event).text })
}
