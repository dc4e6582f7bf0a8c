import { focusDefaultControl } from './default-control'

let lastFocus: { control: Element; pane: HTMLElement | null } | null = null

export function recordFocus({ target }: FocusEvent): void {
  const control = target as Element
  lastFocus = { control, pane: control.closest('dialog, .pane') }
}

function restoreFocus(): void {
  const isFocusLost = (): boolean => document.activeElement === document.body
  if (
    !lastFocus ||
    !isFocusLost() ||
    (lastFocus.control.isConnected && !lastFocus.control.matches(':disabled'))
  )
    return
  const fallbackElement = lastFocus.pane?.isConnected
    ? lastFocus.pane
    : (document.querySelector<HTMLElement>('main .pane') ?? document.querySelector('main'))
  focusDefaultControl()
  if (!fallbackElement || !isFocusLost()) return
  // Focus the pane, where Enter has no effect and Tab continues in document order.
  fallbackElement.tabIndex = -1
  fallbackElement.focus()
}

/** On the next frame, restores focus if the focused element was removed or disabled. */
export const scheduleFocusRestore = (): void => void requestAnimationFrame(restoreFocus)
