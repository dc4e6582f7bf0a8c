import fs from 'node:fs'
import { join } from 'node:path'
import { throwUserError } from '@core/util/errors'
import { renameWithRetry, syncDirectory, writeFileAtomic } from '../../platform/atomic-write'
import { readCampaignId } from '../archive/backup-lookup'
import { extractZip } from '../archive/zip'
import { CampaignDirectory } from '../files/campaign-directory'
import {
  ASSETS_DIRECTORY,
  CAMPAIGN_DIRECTORIES,
  NOTES_DIRECTORY,
  POSTS_FILE,
  type ProgressCallback,
} from '../files/campaign-files'
import { SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE } from '../files/format'
import { parseSnapshot } from '../files/snapshot-file'
import { mergeRestoredNotes } from '../notes/archive-notes'

const STAGING_PREFIX = 'restoring-'
const STAGING_NAME_PATTERN = /^restoring-\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z$/

/** A restore adds to the images, merges the notes, and replaces everything else. */
const REPLACED_DIRECTORIES = CAMPAIGN_DIRECTORIES.filter(
  (name) => name !== ASSETS_DIRECTORY && name !== NOTES_DIRECTORY,
)

/** True if `path` exists and contains no campaign other than `campaignId`. */
export const canRestoreInto = (path: string, campaignId: string): boolean =>
  fs.existsSync(path) && (readCampaignId(path) ?? campaignId) === campaignId

async function moveEntries(names: readonly string[], source: string, target: string): Promise<void> {
  for (const name of names)
    if (fs.existsSync(join(source, name))) await renameWithRetry(join(source, name), join(target, name))
  syncDirectory(source)
  syncDirectory(target)
}

/**
 * Swaps a campaign's files for staged ones. The snapshot is moved out first and moved in last, so its presence in the campaign
 * directory means that the swap has either not started or finished.
 */
class RestoreTransaction {
  readonly stagingDirectory: CampaignDirectory
  #preservedName: string

  constructor(
    private campaignDirectory: CampaignDirectory,
    timestamp: string,
  ) {
    this.stagingDirectory = new CampaignDirectory(
      campaignDirectory.resolvePath(`${STAGING_PREFIX}${timestamp}`),
    )
    this.#preservedName = `kept/before-restore-${timestamp}`
  }

  async commit(): Promise<void> {
    const { campaignDirectory, stagingDirectory } = this
    for (const name of stagingDirectory.list(ASSETS_DIRECTORY)) {
      const file = `${ASSETS_DIRECTORY}/${name}`
      await renameWithRetry(stagingDirectory.resolvePath(file), campaignDirectory.preparePath(file))
    }
    if (campaignDirectory.getSize(ASSETS_DIRECTORY) !== undefined)
      syncDirectory(campaignDirectory.resolvePath(ASSETS_DIRECTORY))
    const preservedPath = campaignDirectory.preparePath(this.#preservedName)
    fs.mkdirSync(preservedPath)
    syncDirectory(campaignDirectory.resolvePath('kept'))
    await moveEntries(
      [SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE, ...REPLACED_DIRECTORIES],
      campaignDirectory.path,
      preservedPath,
    )
    await moveEntries([...REPLACED_DIRECTORIES, SNAPSHOT_FILE], stagingDirectory.path, campaignDirectory.path)
  }

  /** Moves the original files back if the swap is incomplete. Safe to repeat after an interruption. */
  async rollBack(): Promise<boolean> {
    const { campaignDirectory, stagingDirectory } = this
    const preservedPath = campaignDirectory.resolvePath(this.#preservedName)
    if (!fs.existsSync(preservedPath) || stagingDirectory.getSize(SNAPSHOT_FILE) === undefined) return false
    const isIncomplete = campaignDirectory.getSize(SNAPSHOT_FILE) === undefined
    if (isIncomplete)
      for (const name of [...REPLACED_DIRECTORIES, SPARE_SNAPSHOT_FILE, SNAPSHOT_FILE]) {
        if (!fs.existsSync(join(preservedPath, name))) continue
        await moveEntries([name], campaignDirectory.path, stagingDirectory.path)
        await moveEntries([name], preservedPath, campaignDirectory.path)
      }
    if (fs.readdirSync(preservedPath).length === 0) fs.rmdirSync(preservedPath)
    return isIncomplete
  }

  /** Best effort: the next open deletes whatever is locked now. */
  async deleteStaging(): Promise<void> {
    await fs.promises.rm(this.stagingDirectory.path, { recursive: true, force: true }).catch(() => undefined)
  }
}

/** Replaces a closed campaign's files with a backup's, and moves the originals to `kept/`. Rolls back on failure. */
export async function restoreFromZip(
  backupPath: string,
  path: string,
  onProgress?: ProgressCallback,
): Promise<void> {
  await recoverInterruptedRestore(path)
  const campaignDirectory = new CampaignDirectory(path)
  const transaction = new RestoreTransaction(campaignDirectory, new Date().toISOString().replaceAll(':', ''))
  await extractZip(backupPath, transaction.stagingDirectory.path, onProgress)
  const snapshotBytes = transaction.stagingDirectory.read(SNAPSHOT_FILE)
  try {
    const result = await parseSnapshot(snapshotBytes)
    if ('error' in result)
      throwUserError(`That backup was not restored: its ${SNAPSHOT_FILE} ${result.error}.`)
    await mergeRestoredNotes(transaction.stagingDirectory.path, path, () => transaction.commit())
  } catch (error) {
    // If this throws too, the staging directory remains, and the next open completes the rollback.
    await transaction.rollBack()
    await transaction.deleteStaging()
    throw error
  }
  // The restore is complete without the spare, which the next snapshot also writes.
  if (snapshotBytes)
    await writeFileAtomic(campaignDirectory.resolvePath(SPARE_SNAPSHOT_FILE), snapshotBytes).catch(
      () => undefined,
    )
  // What was posted since the backup stays posted, so its record is used only in place of a lost one.
  if (campaignDirectory.getSize(POSTS_FILE) === undefined)
    await moveEntries([POSTS_FILE], transaction.stagingDirectory.path, path).catch(() => undefined)
  await transaction.deleteStaging()
}

/** Rolls back a restore that was killed in `path`, and removes its staging directory. */
export async function recoverInterruptedRestore(path: string): Promise<void> {
  const campaignDirectory = new CampaignDirectory(path)
  for (const name of campaignDirectory.list('.').filter((entry) => STAGING_NAME_PATTERN.test(entry))) {
    const transaction = new RestoreTransaction(campaignDirectory, name.slice(STAGING_PREFIX.length))
    // In a partly synced directory the displaced files may be the only copies, so they are not deleted.
    if (await transaction.rollBack())
      await renameWithRetry(
        transaction.stagingDirectory.path,
        campaignDirectory.preparePath(`kept/interrupted-${name}`),
      )
    else await transaction.deleteStaging()
  }
}
