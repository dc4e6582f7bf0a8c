import type { PsiCampaign, Psychic } from '@core/games/psi/types'
import { findAwaitedRoll } from '@core/queries/awaited-rolls'
import { getDisplayName, getTrackValue } from '@core/queries/selectors'
import { campaignState } from '../../stores/campaign.svelte'
import { defineCampaignStore } from '../../stores/campaign-scope.svelte'
import { clockStore } from '../../stores/clocks.svelte'

/** The open campaign with the psi game's types. The cast is safe because psi components render only for that game. */
class PsiState {
  campaign = $derived(campaignState.campaign as PsiCampaign)
  tasks = $derived(clockStore.activeClocks.filter(({ kind }) => kind === 'task'))

  #instances = $derived(campaignState.encounter?.instances)
  #rosterWithChecksOrBurns = $derived(
    Object.values(campaignState.characters).filter(({ tracks }) => tracks.owed || tracks.burned),
  )
  #charactersToFilter = $derived([
    ...this.#rosterWithChecksOrBurns,
    ...Object.values(this.#instances ?? {}),
  ] as Psychic[])
  /** Excludes those whose dice are awaited. */
  charactersOwingChecks = $derived(
    this.#charactersToFilter.filter(
      (psychic) =>
        getTrackValue(psychic, 'owed') > 0 && !findAwaitedRoll(this.campaign, 'aftermath', psychic.id),
    ),
  )
  charactersWithBurns = $derived(
    this.#charactersToFilter.filter((psychic) => getTrackValue(psychic, 'burned') > 0),
  )

  getName = ({ id }: Psychic): string => getDisplayName(this.campaign, id)
}

export const psiState = defineCampaignStore(() => new PsiState())

/** Returns the roll mode for psi dice. The app rolls them for an unaware psychic, whose player must not be asked. */
export const getPsiRollMode = ({ sheet, rollMode }: Psychic): Psychic['rollMode'] =>
  sheet.unaware ? 'app' : rollMode
