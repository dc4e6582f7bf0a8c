import type { Attachment } from 'svelte/attachments'
import { subscribeToMainEvent } from './ipc-client'
import { isDialogOpen } from './overlays'
import { isTextField } from './text-field'

/** The mounted controls that take the next step when Enter is pressed. */
const defaultControls = new Set<HTMLElement>()

/** Returns the last default control in document order, so that a dialog's takes precedence over the board's. */
const getDefaultControl = (): HTMLElement | undefined =>
  [...defaultControls]
    .sort((first, second) =>
      first.compareDocumentPosition(second) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
    )
    .at(-1)

/** Focuses the default control, unless another text field has focus or a dialog is open. */
export function focusDefaultControl(): void {
  const focusedElement = document.activeElement
  if (
    !(isTextField(focusedElement) && focusedElement.dataset.defaultControl === undefined) &&
    !isDialogOpen()
  )
    getDefaultControl()?.focus()
}

/** Marks the default control: the one that Enter activates regardless of focus. */
export const markDefaultControl: Attachment<HTMLElement> = (control) => {
  control.dataset.defaultControl = ''
  defaultControls.add(control)
  queueMicrotask(focusDefaultControl)
  return () => {
    delete control.dataset.defaultControl
    defaultControls.delete(control)
  }
}

/**
 * Wraps a `request` whose patches remove the default control. Removing a focused control costs an extra layout,
 * so it is blurred when the update arrives. Blurring earlier would trigger a paint that delays the update.
 */
export async function releaseDefaultFocusOnUpdate<T>(request: Promise<T>): Promise<T> {
  const defaultControl = getDefaultControl()
  if (defaultControl !== document.activeElement) return request
  const response = await request.finally(subscribeToMainEvent('campaignUpdated', () => defaultControl.blur()))
  if (defaultControl.isConnected && document.activeElement === document.body) defaultControl.focus()
  return response
}

/** Finds the dice input of the default control, if that control is a roll. */
export const findPendingDiceInput = (): HTMLElement | null | undefined =>
  getDefaultControl()?.closest('[data-dice]')?.querySelector('input')

/** Keeps focus on the default control. A clicked button would otherwise take focus and the next Enter. */
export function restoreDefaultFocusOnPress(event: MouseEvent): void {
  // A button that cancels `mousedown` acts on the selection, which focusing a text field would clear.
  if (event.defaultPrevented) return
  const control = (event.target as Element).closest('button, summary')
  const defaultControl = getDefaultControl()
  if (!defaultControl || !control || control.closest('dialog, nav .tab:not([aria-current])')) return
  event.preventDefault()
  defaultControl.focus({ preventScroll: true })
}

/** Focuses `control`, and clicks it unless it is a text field. */
export function activateDefaultControl(control = getDefaultControl()): void {
  control?.focus()
  if (!isTextField(control ?? null)) control?.click()
}

export const focusOnMount: Attachment<HTMLElement> = (control) =>
  queueMicrotask(() => {
    control.focus()
    if (isTextField(control)) control.select()
  })

/** Selects the text of the first input in `container`, such as a new record's placeholder name. */
export function selectFirstField(container: Element): void {
  const field = container.querySelector('input')
  field?.select()
  field?.scrollIntoView({ block: 'center' })
}
