import { type CampaignEvents, launchApi } from '@core/ipc/campaign'
import { preferencesSchema } from '@core/ipc/settings'
import { reportError } from '../platform/diagnostics'
import { buildJsonObject, RawJson } from '../platform/raw-json'
import { isAnnouncedState } from '../storage/files/snapshot-file'
import type { MainServices } from './services'

const MAX_RECENT_COUNT = 10

function updateRecentCampaigns({ session, settings }: MainServices): void {
  const store = session.currentStore
  if (!store) return settings.update({ reopen: null })
  const [directory, campaign] = [store.directory.path, store.campaign]
  const otherEntries = settings.current.recent.filter((entry) => entry.folder !== directory)
  const recent = [{ folder: directory, name: campaign.name, game: campaign.game }, ...otherEntries].slice(
    0,
    MAX_RECENT_COUNT,
  )
  if (
    directory !== settings.current.reopen ||
    JSON.stringify(recent) !== JSON.stringify(settings.current.recent)
  )
    settings.update({ reopen: directory, recent })
}

/**
 * Forwards the session's events to the GM's window. The window's first request opens the campaign at `takeInitialPath()`:
 * opening it earlier would block main while the page loads, and now both processes can parse the snapshot at once.
 */
export function registerLaunchHandlers(services: MainServices, takeInitialPath: () => string | null): void {
  const { session, loader, settings, router } = services
  let pendingOpen: Promise<string | null> | undefined
  let isListening = false
  session.on('opened', (openState) => {
    if (isListening) router.sendToRenderer('campaignSwitched', openState)
    updateRecentCampaigns(services)
  })
  // A page that reloads during staging loses the earlier chunks, so it gets the whole update.
  let hasStagedPatches = false
  session.on('patchesStaged', (chunkIndex, json) => {
    hasStagedPatches ||= chunkIndex === 0
    const payload = buildJsonObject<CampaignEvents['patchesStaged']>({
      chunkIndex,
      patches: new RawJson(json),
    })
    router.sendToRenderer('patchesStaged', payload)
  })
  session.on('update', (update, previousState) => {
    const stagedFields = update.isStaged && (hasStagedPatches ? { patches: [] } : { isStaged: false })
    hasStagedPatches = false
    router.sendToRenderer('campaignUpdated', { ...update, ...stagedFields })
    if (session.store.campaign.name !== previousState.name) updateRecentCampaigns(services)
  })

  /** Resolves to the error message if the campaign fails to open. */
  async function openInitialCampaign(): Promise<string | null> {
    const path = takeInitialPath()
    if (!path) return null
    return loader
      .open(path, (bytes) => router.sendToRenderer('snapshotRead', bytes))
      .then(() => null, reportError)
  }

  router.registerHandlers(launchApi, {
    async 'app.getLaunchState'() {
      const isFirstRequest = !pendingOpen
      const openError = await (pendingOpen ??= openInitialCampaign())
      isListening = true
      hasStagedPatches = false
      const { openState } = session
      const hasSentState = isFirstRequest && openState && isAnnouncedState(openState.campaign)
      return {
        preferences: preferencesSchema.parse(settings.current, { jitless: true }),
        opened: hasSentState ? { ...openState, campaign: null } : openState,
        openError,
      }
    },
  })
}
