import { throwUserError } from '@core/util/errors'
import { findBackups } from '../archive/backup-lookup'
import type { CampaignDirectory } from '../files/campaign-directory'
import { FORMAT_VERSION, type JournalLine, SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE } from '../files/format'
import { parseSnapshot, type SnapshotListener, validateState } from '../files/snapshot-file'
import { CampaignStore } from '../store/campaign-store'
import { reportFileDamage } from './damage-report'
import { type JournalScan, scanJournal } from './journal-scan'
import { type LoadedSnapshot, loadSnapshot } from './load-snapshot'

/** Applies `lines` until one fails, and returns that line and those after it. */
function replayLines(store: CampaignStore, lines: readonly JournalLine[]): JournalLine[] {
  const failedIndex = lines.findIndex((line) => {
    try {
      store.applyLine(line)
      return false
    } catch {
      return true
    }
  })
  return failedIndex === -1 ? [] : lines.slice(failedIndex)
}

function loadStore(
  directory: CampaignDirectory,
  backupsRoot: string,
  loadedSnapshot: LoadedSnapshot,
): { store: CampaignStore; scan: JournalScan; rejectedLines: JournalLine[] } {
  const scan = scanJournal(directory, loadedSnapshot.snapshot)
  const store = new CampaignStore(
    directory,
    findBackups(backupsRoot, directory, loadedSnapshot.snapshot),
    loadedSnapshot.snapshot,
  )
  for (const name of scan.truncatedFiles)
    store.journal.indexFile({ name, size: 0, lines: [], isCorrupt: false })
  for (const file of scan.files) store.journal.indexFile(file)
  // A migration replaces the whole state, which would discard an edit.
  if (scan.migration && !loadedSnapshot.isEdited) scan.descendants.push(scan.migration)
  return { store, scan, rejectedLines: replayLines(store, scan.descendants) }
}

/** Reads a snapshot and replays the journal onto it, in the stored format. It writes nothing. */
export async function loadCampaign(
  directory: CampaignDirectory,
  backupsRoot: string,
  onSnapshotRead?: SnapshotListener,
): Promise<{
  loadedSnapshot: LoadedSnapshot
  store: CampaignStore
  scan: JournalScan
  rejectedLines: JournalLine[]
}> {
  let loadedSnapshot = await loadSnapshot(directory, backupsRoot, onSnapshotRead)
  let { store, scan, rejectedLines } = loadStore(directory, backupsRoot, loadedSnapshot)
  const hasStepsAfterEdit = loadedSnapshot.isEdited && scan.descendants.length > 0
  if (
    hasStepsAfterEdit &&
    (rejectedLines.length > 0 ||
      scan.descendants.some((line) => line.migration) ||
      (store.format === FORMAT_VERSION && (await validateState(store.campaign)).error))
  ) {
    const spare = await parseSnapshot(directory.read(SPARE_SNAPSHOT_FILE))
    const conflictMessage = `${SNAPSHOT_FILE} was edited in a way that clashes with the actions played since it was written`
    if (!('snapshot' in spare)) throwUserError(`${conflictMessage}. Take the edit back, and open it again.`)
    loadedSnapshot = {
      snapshot: spare.snapshot,
      recoveryMessage: `${conflictMessage}, so the edit was set aside.`,
    }
    ;({ store, scan, rejectedLines } = loadStore(directory, backupsRoot, loadedSnapshot))
  }
  if (loadedSnapshot.recoveryMessage) store.addNotice(loadedSnapshot.recoveryMessage)
  await reportFileDamage(store, loadedSnapshot.snapshot.last, scan, rejectedLines)
  return { loadedSnapshot, store, scan, rejectedLines }
}
