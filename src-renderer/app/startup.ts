import type { Campaign } from '@core/model/campaign'
import type { Patch } from 'immer'
import { mainReady } from '../lib/after-paint'
import { invokeMain, subscribeToMainEvent } from '../lib/ipc-client'
import { campaignState } from '../stores/campaign.svelte'
import { campaignLifecycle } from '../stores/campaign-scope.svelte'
import { unwrapOrToast } from '../stores/commands.svelte'
import { dialogs } from '../stores/dialogs.svelte'
import { installErrorHandlers, showErrorToast } from '../stores/errors'
import { palette } from '../stores/palette.svelte'
import { navigateTo, preferencesStore } from '../stores/preferences.svelte'
import { selection } from '../stores/selection.svelte'
import { storageState } from '../stores/storage-status.svelte'
import { flushPendingInput } from '../stores/text-input'
import { toasts } from '../stores/toasts.svelte'

const getEncounterTurnKey = (): string =>
  `${campaignState.encounter?.round} ${campaignState.encounter?.turn?.characterId}`

async function loadLaunchState(): Promise<void> {
  let snapshotState: Campaign | undefined
  const unsubscribe = subscribeToMainEvent('snapshotRead', ({ state }) => (snapshotState = state))
  const launchState = await unwrapOrToast(invokeMain('app.getLaunchState', {})).finally(unsubscribe)
  if (!launchState) return
  const { preferences, opened, openError } = launchState
  const campaign = opened?.campaign ?? snapshotState
  preferencesStore.current = preferences
  campaignLifecycle.switchCampaign(opened && campaign ? { ...opened, campaign } : null)
  if (openError) showErrorToast(openError)
  void mainReady.then(() => storageState.subscribe())
}

export async function initializeRenderer(): Promise<void> {
  installErrorHandlers()
  subscribeToMainEvent('errorOccurred', showErrorToast)
  let stagedPatches: Patch[][] = []
  subscribeToMainEvent('patchesStaged', ({ chunkIndex, patches }) => {
    stagedPatches.splice(chunkIndex, Infinity, patches)
  })
  subscribeToMainEvent('campaignUpdated', (update) => {
    const patches = update.isStaged ? stagedPatches.flat() : update.patches
    stagedPatches = []
    // After a reload, the response to `app.getLaunchState` already includes every earlier update.
    if (!campaignLifecycle.isOpen) return
    const previousTurnKey = getEncounterTurnKey()
    campaignState.applyUpdate({ ...update, patches })
    if (getEncounterTurnKey() !== previousTurnKey) selection.select()
  })
  subscribeToMainEvent(
    'preferencesChanged',
    ({ recent }) => (preferencesStore.current = { ...preferencesStore.current, recent }),
  )
  subscribeToMainEvent('campaignSwitched', (openState) => {
    dialogs.close()
    palette.isOpen = false
    // Persistent toasts refer to the previous campaign. Timed toasts and errors may refer to this one.
    toasts.visible = toasts.visible.filter(({ details, tone }) => !details || tone === 'danger')
    campaignLifecycle.switchCampaign(openState)
    navigateTo('board')
  })
  addEventListener('beforeunload', flushPendingInput)

  await loadLaunchState()
}
