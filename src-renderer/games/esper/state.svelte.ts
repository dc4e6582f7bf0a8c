import type { PriceList } from '@core/games/esper/price-book/builds'
import type { EsperCampaign } from '@core/games/esper/types'
import { campaignState } from '../../stores/campaign.svelte'
import { defineCampaignStore } from '../../stores/campaign-scope.svelte'

/** The open campaign, typed for the esper game. Only the esper game's components read it. */
class EsperState {
  campaign = $derived(campaignState.campaign as EsperCampaign)
  effects = $derived(this.campaign.gameData.effects)
  rulings = $derived(this.campaign.rulings)
  prices: PriceList = $derived({ effects: this.effects, rulings: this.rulings })
}

export const esperState = defineCampaignStore(() => new EsperState())
