import type { Id } from '@core/model/character'
import { findActiveNight, listPlayedNights } from '@core/queries/nights'
import { invokeMain } from '../../lib/ipc-client'
import { campaignState } from '../../stores/campaign.svelte'
import { sendCommandOrToast, unwrapOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { navigateTo } from '../../stores/preferences.svelte'
import { referencePaneState } from '../../stores/reference-pane.svelte'
import BeginNightDialog from './BeginNightDialog.svelte'
import EndNightDialog from './EndNightDialog.svelte'
import RecapDialog from './RecapDialog.svelte'

/** Opens a night's recap. When the next night begins, a note that the GM has deleted is not drafted again. */
export async function openRecap(nightId: Id, trigger: 'end' | 'begin' | 'request'): Promise<void> {
  const recapNote = await unwrapOrToast(
    invokeMain('nights.saveRecap', { nightId, shouldCreate: trigger !== 'begin' }),
  )
  if (recapNote) dialogs.open(RecapDialog, { ...recapNote, isNewDraft: trigger === 'end' })
}

async function showBegunNight(): Promise<void> {
  navigateTo('board')
  const { campaign } = campaignState
  if (campaign.gameNights[findActiveNight(campaign)?.gameNightId ?? '']?.notes.trim()) {
    referencePaneState.pages = []
    referencePaneState.tab = 'notes'
  }
  const previousNight = listPlayedNights(campaign).at(-2)
  if (previousNight) await openRecap(previousNight.id, 'begin')
}

export async function beginPreparedNight(gameNightId: Id): Promise<void> {
  if (await sendCommandOrToast('night.begin', { gameNightId })) await showBegunNight()
}

export const openBeginDialog = (): void => dialogs.open(BeginNightDialog, { onbegin: showBegunNight })

export function openEndDialog(): void {
  const night = findActiveNight(campaignState.campaign)
  if (night) dialogs.open(EndNightDialog, { night, onend: () => openRecap(night.id, 'end') })
}
