import { throwUserError, UserError } from '@core/util/errors'
import { BackupSet, readBackupFile } from '../archive/backups'
import type { CampaignDirectory } from '../files/campaign-directory'
import { type Snapshot, SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE } from '../files/format'
import { parseSnapshot, type SnapshotListener } from '../files/snapshot-file'
import { Journal } from '../store/journal'
import { containsPosition } from '../store/journal-graph'

/** Thrown when the campaign in `directory` is too damaged to open, and has backups. */
export class CorruptCampaignError extends UserError {
  constructor(
    message: string,
    readonly directory: string,
  ) {
    super(message)
  }
}

/** The snapshot to open a campaign from. */
export interface LoadedSnapshot {
  snapshot: Snapshot
  isEdited?: boolean
  /** Set if campaign.json was unusable. Names the error and the fallback that was used. */
  recoveryMessage?: string
}

/** Uses a backup only if the journal continues from it. Any other would lose steps, so the GM must choose it. */
async function loadFromBackup(
  directory: CampaignDirectory,
  root: string,
  errorMessage: string,
): Promise<LoadedSnapshot> {
  const lines = new Journal(directory).readAll().flatMap((file) => file.lines)
  const backupSets = BackupSet.listAll(root)
  for (const backup of backupSets.flatMap((backupSet) => backupSet.list())) {
    const result =
      containsPosition(lines, backup.journalPosition) &&
      (await parseSnapshot(readBackupFile(backup, SNAPSHOT_FILE)))
    if (result && 'snapshot' in result)
      return {
        snapshot: result.snapshot,
        recoveryMessage: `${errorMessage}, so the campaign was rebuilt from a backup and its journal.`,
      }
  }
  const isEmpty = [SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE, 'journal', 'log'].every(
    (name) => directory.getSize(name) === undefined,
  )
  const message = isEmpty
    ? `There is no campaign in ${directory.path}: ${directory.getSize('.') === undefined ? 'the folder has gone' : `it has no ${SNAPSHOT_FILE}`}.`
    : `The campaign in ${directory.path} cannot be opened: ${errorMessage}. Nothing in it has been changed.`
  if (backupSets.some((backupSet) => backupSet.metadata?.folder === directory.path))
    throw new CorruptCampaignError(message, directory.path)
  return throwUserError(message)
}

/** Tries the snapshot, then its spare, then the backups. It writes nothing. */
export async function loadSnapshot(
  directory: CampaignDirectory,
  backupsRoot: string,
  onSnapshotRead?: SnapshotListener,
): Promise<LoadedSnapshot> {
  const primaryResult = await parseSnapshot(directory.read(SNAPSHOT_FILE), onSnapshotRead)
  if ('snapshot' in primaryResult && !primaryResult.isEdited) return primaryResult
  const spareResult = await parseSnapshot(directory.read(SPARE_SNAPSHOT_FILE))
  const validSpareSnapshot = 'snapshot' in spareResult && !spareResult.isEdited ? spareResult.snapshot : null
  if ('snapshot' in primaryResult) {
    // Only `state` may be edited, so the envelope comes from the spare if that is the same revision.
    const { last, state } = primaryResult.snapshot
    const isSameRevision =
      validSpareSnapshot?.last.id === last.id || validSpareSnapshot?.last.seq === last.seq
    return {
      snapshot: {
        ...(validSpareSnapshot && isSameRevision ? validSpareSnapshot : primaryResult.snapshot),
        state,
      },
      isEdited: true,
    }
  }
  const errorMessage = `${SNAPSHOT_FILE} ${primaryResult.error}`
  if (validSpareSnapshot)
    return {
      snapshot: validSpareSnapshot,
      recoveryMessage: `${errorMessage}, so the campaign was opened from its spare copy.`,
    }
  return loadFromBackup(directory, backupsRoot, `${errorMessage}, and its spare is no better`)
}
