import type { Id } from '@core/model/character'
import { type ClockSummary, listRunningClocks } from '@core/queries/clocks'
import { campaignState } from './campaign.svelte'
import { defineCampaignStore } from './campaign-scope.svelte'
import { sendCommandOrToast } from './commands.svelte'

class ClockStore {
  /** The open tab of the board's side pane. */
  tab: 'log' | 'clocks' = $state('log')

  #encounterId = $derived(campaignState.encounter?.id ?? null)
  activeClocks: ClockSummary[] = $derived(
    listRunningClocks({ clocks: campaignState.clocks, activeEncounterId: this.#encounterId }),
  )

  /** The last tick sent. `sendCommand` would merge an identical one that is sent before its response. */
  #lastTick: Promise<unknown> = Promise.resolve()

  tickClock(id: Id, delta: number): Promise<unknown> {
    return (this.#lastTick = this.#lastTick.then(() => sendCommandOrToast('clock.tick', { id, delta })))
  }
}

export const clockStore = defineCampaignStore(() => new ClockStore())
