import { isTextField } from '../lib/text-field'
import { countSentCommands } from '../stores/commands.svelte'

// An action often replaces its record or control with another, which a repeated input would then act on.

const DOUBLE_PRESS_MS = 400
const CONTROL_SELECTOR = 'button, summary, label.check, [type=checkbox], [role=menuitem]'
const NAVIGATION_KEYS_PATTERN = /^(Arrow\w+|Tab|Page\w+|Home|End|Shift|Control|Alt|Meta)$/

/** True for controls that accept rapid repeated activation: steppers, Undo and Redo. */
const isRepeatable = (target: Element): boolean => target.closest('[data-repeatable]') !== null

function cancelEvent(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}

/** Suppresses the second click of a double click, unless it selects text or opens the clicked row. */
function guardDoubleClicks(): void {
  let firstPress: { pressedElement: Element; commandCount: number } | undefined
  let isSuppressing = false

  function classifyPress(event: MouseEvent): void {
    const target = event.target as Element
    const pressedElement = target.closest(`${CONTROL_SELECTOR}, [role=option]`) ?? target
    if (event.detail < 2) firstPress = { pressedElement, commandCount: countSentCommands() }
    const isSameElement = pressedElement === firstPress?.pressedElement
    const hasActed =
      pressedElement.matches(CONTROL_SELECTOR) || firstPress?.commandCount !== countSentCommands()
    isSuppressing = event.detail >= 2 && !(isSameElement && (isRepeatable(pressedElement) || !hasActed))
    if (isSuppressing) cancelEvent(event)
  }

  addEventListener('mousedown', classifyPress, true)
  // A click from the keyboard has a `detail` of 0.
  for (const type of ['click', 'dblclick'] as const)
    addEventListener(type, (event) => isSuppressing && event.detail >= 2 && cancelEvent(event), true)
  // The second press may be outside a dialog that the first opened, which would dismiss the dialog.
  addEventListener('cancel', (event) => isSuppressing && event.preventDefault(), true)
  addEventListener('keydown', () => (isSuppressing = false), true)
}

/** True if key auto-repeat is allowed: navigation, undo, or text editing in `firstTarget`. */
function allowsAutoRepeat(event: KeyboardEvent, firstTarget: EventTarget | null | undefined): boolean {
  const { key, code, target } = event
  const hasModifier = (event.ctrlKey && !event.altKey) || event.metaKey
  const isUndo = hasModifier && (/^[zy]$/i.test(key) || (code === 'KeyZ' && !/^[a-z]$/i.test(key)))
  if (NAVIGATION_KEYS_PATTERN.test(key) || isUndo) return true
  if (target !== firstTarget) return false
  if (!isTextField(target)) return isRepeatable(target as Element)
  if (hasModifier) return /^(Backspace|Delete|v)$/i.test(key)
  return key === 'Enter' ? target.matches('textarea, [data-text-editor]') : !/^(Escape|F\d+)$/.test(key)
}

/** Suppresses key auto-repeat, and a second press on the same control within `DOUBLE_PRESS_MS`. */
function guardRepeatedKeys(): void {
  let lastPress: (Pick<KeyboardEvent, 'key' | 'target' | 'timeStamp'> & { commandCount: number }) | undefined

  function isDoublePress({ key, target, timeStamp }: KeyboardEvent): boolean {
    if (!lastPress || !/^(Delete|Enter| )$/.test(key) || isTextField(target)) return false
    const element = target as Element
    // Repeated Enter on the default control is allowed: it is how a turn is played.
    const isActivation =
      key === 'Delete' || (element.matches('button:not([data-default-control])') && !isRepeatable(element))
    const isSamePress =
      key === lastPress.key &&
      target === lastPress.target &&
      timeStamp - lastPress.timeStamp < DOUBLE_PRESS_MS
    return isActivation && isSamePress && lastPress.commandCount !== countSentCommands()
  }

  function filterKeydown(event: KeyboardEvent): void {
    if (event.isComposing) return
    const { key, target, timeStamp } = event
    if (event.repeat ? !allowsAutoRepeat(event, lastPress?.target) : isDoublePress(event)) cancelEvent(event)
    else if (!event.repeat) lastPress = { key, target, timeStamp, commandCount: countSentCommands() }
  }

  addEventListener('keydown', filterKeydown, true)
}

export function installRepeatGuard(): void {
  guardDoubleClicks()
  guardRepeatedKeys()
}
