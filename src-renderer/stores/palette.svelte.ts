import { flushSync } from 'svelte'

class PaletteState {
  isOpen = $state(false)

  /** Opens synchronously, so that the triggering keystroke is typed into the palette's input. */
  open(): void {
    flushSync(() => (this.isOpen = true))
  }
}

export const palette = new PaletteState()
