import { defineCampaignState } from '../../stores/campaign-scope.svelte'
import { navigateTo } from '../../stores/preferences.svelte'

export const rulesFilter = defineCampaignState(() => ({ query: '' }))

export function showRule(query: string): void {
  rulesFilter.query = query
  navigateTo('rules')
}
