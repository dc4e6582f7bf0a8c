import { flushPendingInput } from './text-input'
import { toasts } from './toasts.svelte'

/** An operation that the palette, a menu or a shortcut invokes. `DEFAULT_KEYS` maps `id` to its shortcut. */
export interface UiAction {
  id: string
  name: string
  /** Returns a truthy value if the action can run in the current state. Default: always enabled. */
  isEnabled?(): unknown
  run(): unknown
}

let actionProvider: () => Iterable<UiAction> = () => []

/** Sets the function that lists every action. It is called on each lookup, because actions depend on the state. */
export function registerActionProvider(provider: () => Iterable<UiAction>): void {
  actionProvider = provider
}

export const isActionEnabled = (action: UiAction): boolean => Boolean(!action.isEnabled || action.isEnabled())

/** Runs the registered action `id`, or shows a toast if it is disabled. No-op if there is no such action. */
export function runAction(id: string): void {
  const action = Iterator.from(actionProvider()).find((candidate) => candidate.id === id)
  if (id !== 'undo' && id !== 'redo') flushPendingInput()
  if (action && isActionEnabled(action)) action.run()
  else if (action) toasts.show({ text: `“${action.name}” cannot be done just now.` })
}
