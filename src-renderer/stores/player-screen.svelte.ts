import type { PlayerScreenStatus } from '@core/ipc/players'
import { mainReady } from '../lib/after-paint'
import { invokeMain, subscribeToMainEvent } from '../lib/ipc-client'

/** Mirrors the state of the player screen, which main owns. */
class PlayerScreenStore {
  status: PlayerScreenStatus = $state.raw({ isOpen: false, isBlank: false, view: null })

  /** Follows main's status until the returned function is called. */
  trackStatus(): () => void {
    void mainReady.then(async () => {
      const result = await invokeMain('players.getStatus', {})
      if (result.ok) this.status = result.value
    })
    return subscribeToMainEvent('playerScreenChanged', (status) => (this.status = status))
  }
}

export const playerScreen = new PlayerScreenStore()
