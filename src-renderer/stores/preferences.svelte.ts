import type { Screen } from '@core/engine/command-context'
import type { Preferences } from '@core/ipc/settings'
import { invokeMain } from '../lib/ipc-client'
import { flushPendingInput } from './text-input'

class PreferencesStore {
  current: Preferences = $state.raw({ theme: 'system', keys: {}, screen: 'board', recent: [] })
  screen = $derived(this.current.screen)
  keys = $derived(this.current.keys)

  update(changes: Partial<Omit<Preferences, 'recent'>>): void {
    this.current = { ...this.current, ...changes }
    void invokeMain('settings.update', changes)
  }
}

export const preferencesStore = new PreferencesStore()

export function navigateTo(screen: Screen): void {
  flushPendingInput()
  if (screen !== preferencesStore.screen) preferencesStore.update({ screen })
}
