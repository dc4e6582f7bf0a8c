import { isTextField } from '../lib/text-field'
import { campaignLifecycle } from './campaign-scope.svelte'
import { formDrafts } from './form-drafts.svelte'
import { pendingEdits } from './pending-edits.svelte'

/** Sends pending edits and form drafts. Call before another command, or before a field unmounts. */
export function flushPendingInput(): void {
  if (!campaignLifecycle.isOpen) return
  pendingEdits.flushEdits()
  formDrafts.flushDrafts()
}

let lastInput: { field: EventTarget; value: string } | null = null

export function recordInput({ target }: Event): void {
  if (isTextField(target)) lastInput = { field: target, value: target.value }
}

export const clearLastInput = (): null => (lastInput = null)

/** True if `field` still holds its last typed value. A value set by the app has no typing to undo. */
export const hasUndoableInput = (field: EventTarget | null): boolean =>
  isTextField(field) && lastInput?.field === field && lastInput.value === field.value

export { parseNumberInput } from '../lib/parse-number'
