import { isActionEnabled, type UiAction } from '../stores/actions'

/** One item of a `Combobox` or a `Menu`. */
export interface MenuOption {
  name: string
  /** Secondary text at the end of the item. */
  hint?: string
  /** The id of the action whose shortcut is shown. */
  actionId?: string
  run(): unknown
}

/** Converts the enabled `actions` to menu options. */
export const toActionOptions = (actions: UiAction[]): MenuOption[] =>
  actions.filter(isActionEnabled).map(({ id, name, run }) => ({ name, actionId: id, run }))
