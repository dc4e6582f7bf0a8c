import {
  acceptCompletion,
  closeCompletion,
  completionKeymap,
  completionStatus,
} from '@codemirror/autocomplete'
import { historyKeymap, indentLess, indentMore, redo, standardKeymap } from '@codemirror/commands'
import { searchKeymap } from '@codemirror/search'
import { EditorSelection, Prec } from '@codemirror/state'
import { type Command, keymap } from '@codemirror/view'

/** Creates a command that wraps the selection in `marker`, or unwraps it. */
const createMarkerToggle =
  (marker: string): Command =>
  (view) => {
    const { state } = view
    const { length } = marker
    const transaction = state.changeByRange(({ from, to }) => {
      const isWrapped =
        state.sliceDoc(Math.max(0, from - length), from) === marker &&
        state.sliceDoc(to, to + length) === marker
      const shift = isWrapped ? -length : length
      return {
        range: EditorSelection.range(from + shift, to + shift),
        changes: isWrapped
          ? [
              { from: from - length, to: from },
              { from: to, to: to + length },
            ]
          : [
              { from, insert: marker },
              { from: to, insert: marker },
            ],
      }
    })
    view.dispatch(transaction, { userEvent: 'input' })
    return true
  }

/** Restricts `command` to list items, so that Tab moves focus everywhere else. */
const restrictToLists =
  (command: Command): Command =>
  (view) =>
    /^\s*([-*+]|\d+[.)])\s/.test(view.state.doc.lineAt(view.state.selection.main.head).text) && command(view)

/** Completion is pending for a moment after any keystroke. Escape must then reach the enclosing dialog. */
const closeVisibleCompletion: Command = (view) =>
  completionStatus(view.state) === 'active' && closeCompletion(view)

export const noteCompletionKeymap = Prec.highest(
  keymap.of(
    completionKeymap.map((binding) =>
      binding.key === 'Escape' ? { ...binding, run: closeVisibleCompletion } : binding,
    ),
  ),
)

// `defaultKeymap` is not used, because it binds the app's Ctrl+Enter and Alt+arrow shortcuts. The undo and redo bindings
// prevent the default even with an empty history, which keeps them from undoing an action in the campaign.
export const noteKeymap = keymap.of([
  { key: 'Mod-b', run: createMarkerToggle('**') },
  { key: 'Mod-i', run: createMarkerToggle('_') },
  { key: 'Mod-Shift-z', run: redo, preventDefault: true },
  { key: 'Tab', run: acceptCompletion },
  { key: 'Tab', run: restrictToLists(indentMore), shift: restrictToLists(indentLess) },
  ...historyKeymap,
  ...searchKeymap,
  ...standardKeymap,
])
