import { campaignState } from './campaign.svelte'
import { defineCampaignStore } from './campaign-scope.svelte'

class TurnDraft<Draft> {
  #state = $derived.by(() => {
    const state: { draft: Draft | null } = $state({ draft: null })
    return campaignState.resetOnTurnChange(state)
  })

  get draft(): Draft | null {
    return this.#state.draft
  }

  set draft(draft: Draft | null) {
    this.#state.draft = draft
  }
}

/** Declares a deeply reactive draft that survives navigation, and resets to null when the turn changes. */
export const defineTurnDraft = <Draft>(): { draft: Draft | null } =>
  defineCampaignStore(() => new TurnDraft<Draft>())
