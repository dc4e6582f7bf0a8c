import { storageApi, type StorageStatus } from '@core/ipc/files'
import { shell } from 'electron'
import { reportError } from '../platform/diagnostics'
import { wrapFsError } from '../platform/fs-errors'
import { getBackupsDirectory } from '../platform/paths'
import { reportMissingImages } from '../session/missing-images'
import { listStoreFiles } from '../storage/archive/store-files'
import { createZipStream } from '../storage/archive/zip'
import { writeCampaignDirectory } from '../storage/files/campaign-files'
import { findUnusedDirectory } from '../storage/files/file-names'
import { SNAPSHOT_FILE } from '../storage/files/format'
import { openStore } from '../storage/open-store'
import { listBackups, restoreBackup } from './backups'
import { saveFile } from './save-file'
import type { MainServices } from './services'

const getStorageStatus = ({ session, loader, longTaskRunner }: MainServices): StorageStatus => ({
  writeError: session.currentStore?.writeError ?? null,
  notices: session.currentStore?.notices ?? [],
  isIncomplete: session.currentStore?.isIncomplete ?? false,
  openError: loader.openError?.message ?? null,
  task: longTaskRunner.status,
})

async function saveCopy({ session, longTaskRunner, dialogs }: MainServices): Promise<string | null> {
  const parentDirectory = await dialogs.chooseDirectory('Where to save the copy')
  if (!parentDirectory) return null
  return session.runExclusive(async (setOpenStore) => {
    session.blockSteps('The campaign is being copied.')
    const path = findUnusedDirectory(parentDirectory, session.store.campaign.name)
    return longTaskRunner.run('Saving a copy', async (onProgress) => {
      await wrapFsError(
        'The copy could not be saved.',
        writeCampaignDirectory(path, listStoreFiles(session.store), onProgress),
      )
      const store = await openStore(path, getBackupsDirectory())
      reportMissingImages(store, 'The copy')
      await setOpenStore(store)
      return path
    })
  })
}

function saveZip(services: MainServices): Promise<string | null> {
  const { session } = services
  const name = session.store.campaign.name
  return saveFile(services, { label: 'Saving the zip', name, extension: 'zip' }, (onProgress) => {
    const files = listStoreFiles(session.store)
    reportMissingImages(
      session.store,
      'The zip',
      files.map(([file]) => file),
    )
    return createZipStream(files, onProgress)
  })
}

const createBackup = ({ session, longTaskRunner }: MainServices): Promise<unknown> =>
  session.runExclusive(() =>
    longTaskRunner.run('Making a backup', (onProgress) =>
      wrapFsError('A backup could not be made.', session.store.createBackup(onProgress)),
    ),
  )

export function registerStorageHandlers(services: MainServices): void {
  const { session, loader, longTaskRunner, dialogs, router } = services
  const sendStatus = (): void => router.sendToRenderer('storageStatusChanged', getStorageStatus(services))
  session.on('statusChanged', sendStatus)
  loader.on('openFailed', sendStatus)
  longTaskRunner.on('change', sendStatus)
  router.registerHandlers(storageApi, {
    'storage.getStatus': () => getStorageStatus(services),
    'storage.dismissNotices'() {
      loader.openError = null
      if (session.currentStore) session.currentStore.notices = []
      sendStatus()
    },
    'storage.reload': ({ acceptMissingFiles }) => loader.reload(acceptMissingFiles),
    'storage.retryWrite': () => session.retryWrite(),
    'storage.saveCopy': () => saveCopy(services),
    'backup.list': () => listBackups(services),
    'backup.create': () => createBackup(services),
    'backup.restore': ({ path }) => restoreBackup(services, path),
    'storage.exportZip': () => saveZip(services),
    'storage.cancelTask': () => longTaskRunner.cancelTask(),
    async 'storage.openZip'() {
      const file = await dialogs.chooseFile('Zipped campaigns', ['zip'])
      if (file) await loader.open(file)
    },
    'storage.showDirectory': () => shell.showItemInFolder(session.store.directory.resolvePath(SNAPSHOT_FILE)),
    'app.reportError': ({ message, stack }) => reportError(Object.assign(new Error(message), { stack })),
  })
}
