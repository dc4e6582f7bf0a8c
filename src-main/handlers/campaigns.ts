import { rollDice } from '@core/dice/roll'
import { campaignApi } from '@core/ipc/campaign'
import type { GameId } from '@core/model/campaign'
import { createCampaign } from '@core/runtime/create-campaign'
import { throwUserError } from '@core/util/errors'
import { getBackupsDirectory, getCampaignsDirectory } from '../platform/paths'
import { generateId, rollDie } from '../platform/random'
import { dispatchCommand } from '../session/handle-command'
import { findUnusedDirectory } from '../storage/files/file-names'
import { createStore } from '../storage/open-store'
import type { CampaignStore } from '../storage/store/campaign-store'
import { undoOrRedoStep } from './history'
import { chooseImage } from './images'
import type { MainServices } from './services'

function createCampaignStore(parentDirectory: string, name: string, game: GameId): Promise<CampaignStore> {
  const campaign = createCampaign(name, game, { generateId, timestamp: new Date().toISOString() })
  return createStore(findUnusedDirectory(parentDirectory, campaign.name), getBackupsDirectory(), campaign)
}

async function createSample(game: GameId): Promise<CampaignStore> {
  const { getSampleName, populateSample } = await import('../session/sample-campaign')
  const store = await createCampaignStore(getCampaignsDirectory(), getSampleName(game), game)
  await populateSample(store)
  return store
}

export function registerCampaignHandlers(services: MainServices): void {
  const { session, loader, settings, dialogs, router } = services
  router.registerHandlers(campaignApi, {
    async 'campaign.create'({ name, game, shouldChooseDirectory }) {
      const parentDirectory = shouldChooseDirectory
        ? await dialogs.chooseDirectory('Where to keep the campaign')
        : getCampaignsDirectory()
      if (parentDirectory)
        await session.runExclusive(async (setOpenStore) =>
          setOpenStore(await createCampaignStore(parentDirectory, name, game)),
        )
    },
    'campaign.createSample': ({ game }) =>
      session.runExclusive(async (setOpenStore) => setOpenStore(await createSample(game))),
    async 'campaign.open'({ directory }) {
      if (directory !== null && !settings.current.recent.some((entry) => entry.folder === directory))
        throwUserError('That is not a recent campaign.')
      const selectedDirectory = directory ?? (await dialogs.chooseDirectory('Open a campaign’s folder'))
      if (selectedDirectory) await loader.open(selectedDirectory)
    },
    'campaign.close': () => session.runExclusive((setOpenStore) => setOpenStore(null)),
    'campaign.runCommand': (command) => dispatchCommand(session, command),
    undo: () => undoOrRedoStep(services, 'undo'),
    redo: () => undoOrRedoStep(services, 'redo'),
    'log.listRecent': ({ encounterId, count }) => session.store.log.listRecent(encounterId, count),
    'dice.roll': (dice) => rollDice(rollDie, dice),
    'image.choose': () => chooseImage(services),
  })
}
