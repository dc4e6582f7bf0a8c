import type { UiAction } from '../../stores/actions'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast } from '../../stores/commands.svelte'
import { navigateTo } from '../../stores/preferences.svelte'
import { referencePaneState } from '../../stores/reference-pane.svelte'

export const listMapActions = (): UiAction[] => [
  {
    id: 'map.toggle',
    name: campaignState.encounter?.map.isEnabled ? 'Hide the map' : 'Show the map',
    isEnabled: () => campaignState.encounter,
    run() {
      const isEnabled = !campaignState.encounter?.map.isEnabled
      navigateTo('board')
      referencePaneState.tab = isEnabled ? 'map' : 'statBlock'
      return sendCommandOrToast('map.set', { isEnabled })
    },
  },
]
