import { DEFAULT_KEYS } from './shortcuts'

/** The unshifted character of each physical key, by `KeyboardEvent.code`. */
export type KeyboardLayout = Record<string, string>

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

/** Matches any key press that produces `?` without Ctrl, Meta or Alt, on any layout. */
const QUESTION_MARK_BINDING = 'Shift+?'
const ASCII_LETTER_PATTERN = /^[a-z]$/i
const NON_LATIN_LETTERS_PATTERN = /^(?:(?!\p{Script=Latin})[\p{L}\p{M}])+$/u
/** The key names that Electron accepts in an accelerator. */
const ACCELERATOR_KEY_PATTERN =
  /^([!-*,-~]|F\d+|Enter|Space|Delete|Insert|Home|End|(Page)?(Up|Down)|Left|Right)$/

function splitBinding(binding: string): { modifiers: string[]; key: string } {
  const modifiers = binding.split('+')
  return { key: modifiers.pop() ?? '', modifiers }
}

const getQwertyLetter = (code: string): string | undefined => /^Key([A-Z])$/.exec(code)?.[1]

/**
 * Maps key presses to actions on one keyboard layout.
 * A binding ends in a Latin letter, which follows the layout, or in a `KeyboardEvent.code`, which is a position.
 */
export class Keymap {
  readonly #layout: KeyboardLayout
  readonly #isMac: boolean
  readonly #actionsByBinding = new Map<string, string>()
  readonly #bindingsByAction = new Map<string, string>()

  /** A binding in `overrides` takes precedence over a default on the same keys. An empty one unbinds its action. */
  constructor(overrides: Record<string, string>, layout: KeyboardLayout, isMac: boolean) {
    this.#layout = layout
    this.#isMac = isMac
    const defaults = Object.entries(DEFAULT_KEYS).filter(([actionId]) => !Object.hasOwn(overrides, actionId))
    for (const [actionId, storedBinding] of [...Object.entries(overrides), ...defaults]) {
      const { modifiers, key } = splitBinding(storedBinding)
      const binding = [...modifiers, this.#resolveCode(key)].join('+')
      if (!storedBinding || this.#actionsByBinding.has(binding)) continue
      this.#actionsByBinding.set(binding, actionId).set(storedBinding, actionId)
      this.#bindingsByAction.set(actionId, binding)
    }
  }

  /** The Latin letter that the key types; else its QWERTY letter, if no other key types that; else `code`. */
  #resolveCode(code: string): string {
    const character = this.#layout[code] ?? ''
    if (ASCII_LETTER_PATTERN.test(character)) return character.toUpperCase()
    const letter = getQwertyLetter(code)
    return letter && !Object.values(this.#layout).includes(letter.toLowerCase()) ? letter : code
  }

  #listModifiers({ ctrlKey, metaKey, altKey, shiftKey }: KeyPress): string[] {
    const isPressedByModifier = this.#isMac
      ? { $mod: metaKey, Control: ctrlKey }
      : { $mod: ctrlKey, Meta: metaKey }
    return Object.entries({ ...isPressedByModifier, Alt: altKey, Shift: shiftKey }).flatMap(
      ([name, isPressed]) => (isPressed ? [name] : []),
    )
  }

  /** The binding to store for `press`. */
  createBinding(press: KeyPress): string {
    const { key, code, altKey } = press
    const modifiers = this.#listModifiers(press)
    if (ASCII_LETTER_PATTERN.test(key)) return [...modifiers, key.toUpperCase()].join('+')
    // The keypad's Enter and arrows count as the main ones.
    if (code.startsWith('Numpad') && /^(Enter|Arrow)/.test(key)) return [...modifiers, key].join('+')
    // On a Mac, Option replaces a Latin letter with a symbol that may be Greek.
    const isNonLatin = NON_LATIN_LETTERS_PATTERN.test(key) && !(altKey && this.#isMac)
    return [...modifiers, isNonLatin ? (getQwertyLetter(code) ?? code) : this.#resolveCode(code)].join('+')
  }

  findAction(press: KeyPress): string | undefined {
    const isQuestionMark = press.key === '?' && !press.ctrlKey && !press.metaKey && !press.altKey
    return (
      this.#actionsByBinding.get([...this.#listModifiers(press), press.code].join('+')) ??
      this.#actionsByBinding.get(isQuestionMark ? QUESTION_MARK_BINDING : this.createBinding(press))
    )
  }

  /** The names of an action's keys as printed on this layout, with `$mod` named `modifierName`. */
  #listKeyNames(actionId: string, modifierName: string): string[] {
    const binding = this.#bindingsByAction.get(actionId)
    if (!binding) return []
    if (binding === QUESTION_MARK_BINDING) return ['?']
    const { modifiers, key } = splitBinding(binding)
    // A `Digit` key is labelled with its digit, even on layouts where the digit requires Shift.
    const character = key.startsWith('Digit') ? undefined : this.#layout[key]?.trim()
    const keyName = character || key.replace(/^(Key|Digit|Arrow)/, '')
    return [...modifiers.map((name) => (name === '$mod' ? modifierName : name)), keyName]
  }

  /** Empty if the action has no shortcut. */
  formatLabel(actionId: string): string {
    return this.#listKeyNames(actionId, this.#isMac ? '⌘' : 'Ctrl').join(' ')
  }

  /** The shortcut in Electron's syntax, if it uses `$mod` and a key that a native menu can show. */
  formatAccelerator(actionId: string): string | undefined {
    const names = this.#listKeyNames(actionId, 'CmdOrCtrl')
    return names[0] === 'CmdOrCtrl' && ACCELERATOR_KEY_PATTERN.test(names.at(-1) ?? '')
      ? names.join('+')
      : undefined
  }
}
