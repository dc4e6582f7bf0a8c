import { activateDefaultControl, findPendingDiceInput } from '../../lib/default-control'
import { isDialogOpen, isPopoverOpen } from '../../lib/overlays'
import { isEmptyDefaultField, isTextField } from '../../lib/text-field'
import { palette } from '../../stores/palette.svelte'
import { referencePaneState } from '../../stores/reference-pane.svelte'
import { selection } from '../../stores/selection.svelte'

const focusTurnOrder = (): void => document.getElementById('order')?.focus()

/** Handles unmodified keys: Enter activates, arrows select, digits choose or enter dice, and text opens the palette. */
export function handleBoardKey(event: KeyboardEvent): void {
  const { key, shiftKey } = event
  const target = event.target as HTMLElement
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return
  if (palette.isOpen || isDialogOpen() || isPopoverOpen()) return
  if (target.matches('select') && !/^(\d|Enter)$/.test(key)) return
  const { isMaximized } = referencePaneState
  if (key === 'Escape' && isMaximized) return void (referencePaneState.isMaximized = false)
  if (key === 'Escape') return focusTurnOrder()
  const isTyping = isTextField(target)
  // An empty dice field receives only digits. Other keys are handled as board keys.
  if (isTyping && (!isEmptyDefaultField(target) || /^\d$/.test(key))) return

  // The turn is hidden, so its keys do nothing, and the arrows scroll.
  if (isMaximized) return void (/^\p{L}$/u.test(key) && palette.open())

  const delta = { ArrowDown: 1, ArrowUp: -1 }[key]
  const isForTurn = /^\d$/.test(key) && !target.closest('#order')
  const numberedControl = isForTurn && document.querySelector<HTMLElement>(`[data-key="${key}"]`)
  const diceInput = isForTurn && findPendingDiceInput()
  if (delta) selection.moveSelection(delta, shiftKey)
  else if (numberedControl) numberedControl.click()
  else if (diceInput) return diceInput.focus()
  else if (key === 'Enter' && !target.matches('button, summary')) activateDefaultControl()
  else return void (/^[\p{L}\d+-]$/u.test(key) && palette.open())
  event.preventDefault()
}
