import { dialogs } from './dialogs.svelte'

export interface Toast {
  text: string
  /** If present, even empty, the toast is persistent: it stays until it is dismissed. */
  details?: string[]
  tone?: 'danger' | 'warning'
}

const TOAST_DURATION_MS = 3500
const MAX_TOASTS = 3
/** Two lines of the space before Undo, in the header of a window that is 1024 pixels wide. */
const MAX_HEADER_TEXT_LENGTH = 80

/** A toast that is not shown over the header takes space in the layout, so that it covers no control. */
export const isShownOverHeader = ({ details, text }: Toast): boolean =>
  !details && text.length <= MAX_HEADER_TEXT_LENGTH

class ToastQueue {
  visible: Toast[] = $state.raw([])
  /** The dialog that was open when each toast was shown, or null. */
  #sourceDialogs = new WeakMap<Toast, object | null>()

  show(toast: Toast): void {
    const persistentToasts = this.visible.filter(({ details, text }) => details && text !== toast.text)
    this.#sourceDialogs.set(toast, dialogs.current)
    this.visible = [...persistentToasts, toast].slice(-MAX_TOASTS)
    if (!toast.details)
      setTimeout(() => this.dismiss(toast), toast.tone ? TOAST_DURATION_MS * 3 : TOAST_DURATION_MS)
  }

  /** A toast that takes space is listed in the dialog that caused it while that is open, and otherwise in the window. */
  listInLayout(container: 'dialog' | 'window'): Toast[] {
    return this.visible.filter((toast) => {
      const isInDialog = dialogs.current !== null && this.#sourceDialogs.get(toast) === dialogs.current
      return !isShownOverHeader(toast) && isInDialog === (container === 'dialog')
    })
  }

  dismiss(toast: Toast): void {
    this.visible = this.visible.filter((other) => other !== toast)
  }
}

export const toasts = new ToastQueue()
