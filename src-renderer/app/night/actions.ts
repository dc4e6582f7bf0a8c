import { findActiveNight, listPlayedNights } from '@core/queries/nights'
import { starCurrentEntry } from '../../components/log/star-entry'
import type { UiAction } from '../../stores/actions'
import { campaignState } from '../../stores/campaign.svelte'

// The dialogs stay out of the launch bundle.
const loadFlows = (): Promise<typeof import('./flows')> => import('./flows')

export function listNightActions(): UiAction[] {
  const isInProgress = (): boolean => findActiveNight(campaignState.campaign) !== undefined
  const isIdle = (): boolean => !isInProgress()
  const findLastEndedId = (): string | undefined =>
    listPlayedNights(campaignState.campaign).findLast(({ endedAt }) => endedAt !== null)?.id
  return [
    {
      id: 'night.begin',
      name: 'Begin a night',
      isEnabled: isIdle,
      run: async () => (await loadFlows()).openBeginDialog(),
    },
    ...Object.values(campaignState.campaign.gameNights).map(({ id, name }) => ({
      id: `begin:${id}`,
      name: `Begin ${name}`,
      isEnabled: isIdle,
      run: async () => (await loadFlows()).beginPreparedNight(id),
    })),
    {
      id: 'night.end',
      name: 'End the night',
      isEnabled: isInProgress,
      run: async () => (await loadFlows()).openEndDialog(),
    },
    {
      id: 'night.recap',
      name: 'Previously: open the last night’s recap',
      isEnabled: findLastEndedId,
      run: async () => (await loadFlows()).openRecap(findLastEndedId() ?? '', 'request'),
    },
    { id: 'log.star', name: 'Star the latest entry', run: starCurrentEntry },
  ]
}
