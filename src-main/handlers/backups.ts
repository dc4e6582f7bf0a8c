import fs from 'node:fs'
import type { ListedBackup } from '@core/ipc/files'
import { throwUserError } from '@core/util/errors'
import { wrapFsError } from '../platform/fs-errors'
import { getBackupsDirectory, getCampaignsDirectory } from '../platform/paths'
import { reportMissingImages } from '../session/missing-images'
import { BackupSet } from '../storage/archive/backups'
import { extractZip } from '../storage/archive/zip'
import { type ProgressCallback, scaleProgress } from '../storage/files/campaign-files'
import { findUnusedDirectory } from '../storage/files/file-names'
import { openStore } from '../storage/open-store'
import { canRestoreInto, restoreFromZip } from '../storage/recovery/restore-backup'
import type { CampaignStore } from '../storage/store/campaign-store'
import type { MainServices } from './services'

const RESTORE_ERROR_MESSAGE = 'That backup was not restored.'

function listBackupSets({ session, loader }: MainServices): BackupSet[] {
  const { openError } = loader
  if (!openError && session.currentStore) return [session.currentStore.backups]
  return BackupSet.listAll(getBackupsDirectory()).filter(
    ({ metadata }) => !openError || metadata?.folder === openError.directory,
  )
}

/** The open campaign may have moved since its metadata was written. */
const getCampaignDirectory = ({ session }: MainServices, backups: BackupSet): string =>
  (backups.path === session.currentStore?.backups.path
    ? session.currentStore.directory.path
    : backups.metadata?.folder) ?? ''

export const listBackups = (services: MainServices): { directory: string; backups: ListedBackup[] } => ({
  directory: getBackupsDirectory(),
  backups: listBackupSets(services).flatMap((backups) => {
    const { name, holds: summaries = {} } = backups.metadata ?? {}
    const directory = getCampaignDirectory(services, backups)
    const campaignInfo = {
      campaign: name || 'A campaign',
      directory,
      isDirectoryMissing: !fs.existsSync(directory),
    }
    return backups.list().map(({ path, createdAt, size, journalPosition }) => ({
      ...campaignInfo,
      path,
      createdAt,
      size,
      summary: summaries[journalPosition.id] ?? '',
    }))
  }),
})

/** Restores into the campaign's own directory, or a new one if that is missing or holds another campaign. */
async function restoreFiles(
  services: MainServices,
  backups: BackupSet,
  backupPath: string,
  setOpenStore: (store: CampaignStore | null) => Promise<void>,
  onProgress: ProgressCallback,
): Promise<string> {
  const { session } = services
  const ownDirectory = getCampaignDirectory(services, backups)
  const currentStore = backups.path === session.currentStore?.backups.path ? session.currentStore : null
  session.blockSteps('The campaign is being copied.')
  if (currentStore)
    await wrapFsError(
      'Nothing was restored, since a backup could not be taken first.',
      currentStore.createBackup(scaleProgress(onProgress, 0, 0.2)),
    )
  const onExtractProgress = scaleProgress(onProgress, 0.2, 1)
  if (!canRestoreInto(ownDirectory, backups.campaignId)) {
    const directory = findUnusedDirectory(getCampaignsDirectory(), backups.metadata?.name || 'Restored')
    await wrapFsError(RESTORE_ERROR_MESSAGE, extractZip(backupPath, directory, onExtractProgress))
    // Closing records the old directory in the metadata, so it must come first.
    if (currentStore) await setOpenStore(null)
    await wrapFsError(RESTORE_ERROR_MESSAGE, backups.updateMetadata({ folder: directory }))
    return directory
  }
  if (currentStore) await setOpenStore(null)
  try {
    await wrapFsError(RESTORE_ERROR_MESSAGE, restoreFromZip(backupPath, ownDirectory, onExtractProgress))
  } catch (error) {
    if (currentStore) await setOpenStore(await openStore(ownDirectory, getBackupsDirectory()))
    throw error
  }
  return ownDirectory
}

/** Returns false if the GM cancels. */
export const restoreBackup = (services: MainServices, path: string): Promise<boolean> =>
  services.session.runExclusive(async (setOpenStore) => {
    const backups =
      listBackupSets(services).find((backupSet) => backupSet.list().some((backup) => backup.path === path)) ??
      throwUserError('That backup is gone.')
    let missingNotePaths: string[] = []
    // Only the open campaign writes backups, and so evicts them.
    const writingSet = services.session.currentStore?.backups ?? backups
    const directory = await services.longTaskRunner.run('Restoring a backup', async (onProgress) =>
      writingSet.runWithPinnedBackup(path, async () => {
        missingNotePaths = await backups.notePool.verifyFiles(path, scaleProgress(onProgress, 0, 0.1))
        return restoreFiles(services, backups, path, setOpenStore, scaleProgress(onProgress, 0.1, 1))
      }),
    )
    if (directory === null) return false
    const store = await openStore(directory, getBackupsDirectory())
    reportMissingImages(store, 'The backup')
    if (missingNotePaths.length > 0)
      store.addNotice(
        'These notes are missing or damaged in the backup, and were not restored.',
        ...missingNotePaths,
      )
    await setOpenStore(store)
    return true
  })
