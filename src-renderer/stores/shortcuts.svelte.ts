import { type KeyboardLayout, Keymap } from '@core/ipc/keymap'
import { invokeMain } from '../lib/ipc-client'
import { preferencesStore } from './preferences.svelte'

/** Chromium's Keyboard Map API, which TypeScript's DOM types lack. */
type KeyboardNavigator = Navigator & { keyboard: { getLayoutMap(): Promise<Iterable<[string, string]>> } }

class Shortcuts {
  #layout: KeyboardLayout = $state.raw({})
  keymap = $derived(new Keymap(preferencesStore.keys, this.#layout, navigator.platform.startsWith('Mac')))

  /** Reads the system's layout. Chromium has no event for a change of layout, so callers poll. */
  async refreshLayout(): Promise<void> {
    const layout = Object.fromEntries(await (navigator as KeyboardNavigator).keyboard.getLayoutMap())
    if (JSON.stringify(layout) === JSON.stringify(this.#layout)) return
    this.#layout = layout
    await invokeMain('window.setKeyboardLayout', { layout })
  }
}

export const shortcuts = new Shortcuts()

/** Formats the shortcut of `actionId` for the current keyboard layout, or returns '' if it has none. */
export const formatShortcut = (actionId: string): string => shortcuts.keymap.formatLabel(actionId)
