import { isDialogOpen } from '../lib/overlays'
import { isEmptyDefaultField, isTextField } from '../lib/text-field'
import { runAction } from '../stores/actions'
import { shortcuts } from '../stores/shortcuts.svelte'

const ACTIONS_ALLOWED_IN_DIALOGS = ['undo', 'redo', 'secret', 'players.show', 'players.blank']

/** Runs the action bound to `event`. In a text field, a key without Ctrl, Cmd or Alt is text input. */
export function handleShortcut(event: KeyboardEvent): void {
  if (event.isComposing || event.defaultPrevented) return
  // Windows can report AltGr, which types a character, as Ctrl+Alt.
  if (event.ctrlKey && event.altKey && event.getModifierState('AltGraph')) return
  if (isTextInputKey(event) && !(event.key === '?' && isEmptyDefaultField(event.target))) return
  const actionId = shortcuts.keymap.findAction(event)
  if (!actionId) return
  const isBlocked = isDialogOpen() && !ACTIONS_ALLOWED_IN_DIALOGS.includes(actionId)
  // macOS passes an unhandled Cmd shortcut to the menu, which would run it behind the dialog.
  if (!isBlocked || event.ctrlKey || event.metaKey) event.preventDefault()
  if (!isBlocked) runAction(actionId)
}

function isTextInputKey(event: KeyboardEvent): boolean {
  const { target, ctrlKey, metaKey, altKey, key } = event
  // The note editor is in a shadow root, so `target` is only its host.
  const isInNoteEditor = (event.composedPath()[0] as HTMLElement | undefined)?.isContentEditable
  return (isTextField(target) || !!isInNoteEditor) && !ctrlKey && !metaKey && !altKey && !/^F\d/.test(key)
}
