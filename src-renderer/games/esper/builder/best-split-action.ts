import type { UiAction } from '../../../stores/actions'
import { defineCampaignState } from '../../../stores/campaign-scope.svelte'

/** Applies the next proposal of the `BestPointSplit` that is in view, if there is one. */
export const bestSplitState = defineCampaignState<{ applyNextSplit: (() => void) | null }>(() => ({
  applyNextSplit: null,
}))

export const bestSplitAction: UiAction = {
  id: 'esper.bestSplit',
  name: 'Apply the best split',
  isEnabled: () => bestSplitState.applyNextSplit,
  run: () => bestSplitState.applyNextSplit?.(),
}
