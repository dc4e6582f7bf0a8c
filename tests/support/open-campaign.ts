import { campaignLifecycle } from '../../src-renderer/stores/campaign-scope.svelte'
import { TestCampaign } from './test-campaign'

/** Opens `testCampaign` in the renderer's stores, as the main process's `opened` event does. */
export function openCampaign(testCampaign = new TestCampaign(), localState = {}) {
  campaignLifecycle.switchCampaign({
    campaign: testCampaign.campaign,
    directory: 'campaign',
    history: { undo: null, redo: null },
    recentEvents: [],
    localState: { isSecret: false, edits: {}, formDrafts: {}, ...localState },
  })
}
