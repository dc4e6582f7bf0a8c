import { dirname, join } from 'node:path'
import type { Campaign } from '@core/model/campaign'
import { throwUserError } from '@core/util/errors'
import { removeTempFiles } from '../platform/atomic-write'
import { describeFsError, wrapFsError } from '../platform/fs-errors'
import { generateId } from '../platform/random'
import { CampaignDirectory } from './files/campaign-directory'
import { listCampaignFiles, writeCampaignDirectory } from './files/campaign-files'
import { FORMAT_VERSION, SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE } from './files/format'
import { type SnapshotListener, validateState } from './files/snapshot-file'
import { listUnusableJournalFiles, PRESERVED_FILES_NOTICE } from './recovery/damage-report'
import { saveForks } from './recovery/forks'
import { loadCampaign } from './recovery/load-campaign'
import { recoverInterruptedRestore } from './recovery/restore-backup'
import type { CampaignStore } from './store/campaign-store'

interface OpenOptions {
  /** Stops waiting for missing files, and stores the campaign without them. */
  acceptMissingFiles?: boolean
  onSnapshotRead?: SnapshotListener
}

/** Migrates an older format. The result goes to the journal, and replaces the snapshot only after play. */
async function migrateStore(store: CampaignStore): Promise<void> {
  store.log.verifySections(store.log.sections)
  if (!store.log.isIncomplete)
    await store
      .createBackup()
      .catch((error) => store.addNotice('A backup could not be made.', describeFsError(error)))
  store.migrate()
  try {
    if (!store.isIncomplete) store.saveMigration()
  } catch {
    // A read-only campaign still opens. The first step retries this write and reports its failure.
  }
}

/**
 * Unless `acceptMissingFiles` is set or the snapshot was edited, this only adds files, because
 * any existing file may have a newer version still to sync.
 */
async function openDirectory(
  directory: CampaignDirectory,
  backupsRoot: string,
  { acceptMissingFiles = false, onSnapshotRead }: OpenOptions,
): Promise<CampaignStore> {
  await recoverInterruptedRestore(directory.path)
  const { loadedSnapshot, store, scan, rejectedLines } = await loadCampaign(
    directory,
    backupsRoot,
    onSnapshotRead,
  )
  if (acceptMissingFiles) store.acceptMissingFiles()
  if (loadedSnapshot.recoveryMessage || loadedSnapshot.isEdited || acceptMissingFiles)
    for (const file of [SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE]) directory.preserveCopy(file)
  if (loadedSnapshot.recoveryMessage) store.addNotice(loadedSnapshot.recoveryMessage, PRESERVED_FILES_NOTICE)
  await saveForks(store, scan)
  // A fork that could not be saved is abandoned too. Its journal files are copied to `kept/`.
  if (acceptMissingFiles && store.isIncomplete) store.acceptMissingFiles()
  if (!store.isIncomplete)
    for (const file of listUnusableJournalFiles(scan, rejectedLines)) directory.preserveCopy(file)
  if (store.format < FORMAT_VERSION) await migrateStore(store)
  if (loadedSnapshot.isEdited) await acceptExternalEdit(store)
  else if (acceptMissingFiles) await store.saveSnapshot(true)
  return store
}

/** Patches apply only to the state that they were computed from, so an edited snapshot starts a new history. */
async function acceptExternalEdit(store: CampaignStore): Promise<void> {
  // Fills in defaults that an edit of an older format left out.
  store.replaceState((await validateState(store.campaign)).data ?? store.campaign)
  if (store.isIncomplete) return store.undoHistory.clearSteps()
  store.undoHistory.restartHistory(generateId())
  const staleFileNames = Object.keys(store.journal.fileIndex)
  for (const name of staleFileNames) delete store.journal.fileIndex[name]
  await store.saveSnapshot(true)
  if (store.writeError)
    throwUserError(`${SNAPSHOT_FILE} was edited, and the edit could not be saved. ${store.writeError}`)
  for (const name of staleFileNames) store.journal.delete(name)
  store.addNotice(
    `${SNAPSHOT_FILE} was changed outside Backlash. The change is valid and was taken in, and undo starts afresh.`,
    PRESERVED_FILES_NOTICE,
  )
}

/** Opens the campaign at `path` from its intact files. `store.notices` lists any damage. */
export async function openStore(
  path: string,
  backupsRoot: string,
  options: OpenOptions = {},
): Promise<CampaignStore> {
  const store = await wrapFsError(
    `The campaign in ${path} cannot be opened.`,
    openDirectory(new CampaignDirectory(path), backupsRoot, options),
  )
  await Promise.all([path, store.directory.resolvePath('journal')].map(removeTempFiles))
  return store
}

/** Reads a campaign and migrates it in memory, without its backups. It writes nothing. */
export async function readCampaign(
  path: string,
): Promise<Pick<CampaignStore, 'campaign' | 'log' | 'notices' | 'directory' | 'images'>> {
  const { store } = await wrapFsError(
    `The campaign in ${path} cannot be opened.`,
    loadCampaign(new CampaignDirectory(path), join(path, 'no-backups')),
  )
  store.migrate()
  return store
}

/** Writes `state` as a new campaign at `path`, which must not exist, and opens it. */
export async function createStore(
  path: string,
  backupsRoot: string,
  state: Campaign,
): Promise<CampaignStore> {
  const files = listCampaignFiles(state, { seq: 0, id: generateId() })
  await wrapFsError(
    `The campaign could not be made in ${dirname(path)}.`,
    writeCampaignDirectory(path, files),
  )
  return openStore(path, backupsRoot)
}
