import { Low } from 'lowdb'
import { FORMAT_VERSION, type JournalPosition, type Snapshot, SNAPSHOT_FILE } from '../files/format'
import { SnapshotFile } from '../files/snapshot-file'
import type { CampaignStore } from './campaign-store'

/** Writes a store's log files and snapshot, and deletes the journal files that are no longer needed. */
export class SnapshotWriter {
  /** True if a step has been written since opening or the last snapshot. */
  isDue = false
  /** The last step whose events are in the log files. */
  flushedPosition: JournalPosition
  #database: Low<Snapshot>

  constructor(
    private store: CampaignStore,
    snapshot: Snapshot,
  ) {
    const handleExternalChange = (): void =>
      store.addNotice(
        'Something else changed this campaign while it was open.',
        `Its ${SNAPSHOT_FILE} is in the folder “kept”.`,
      )
    this.#database = new Low(new SnapshotFile(store.directory, handleExternalChange), snapshot)
    this.flushedPosition = snapshot.last
  }

  /** The last step that the snapshot covers. */
  get journalPosition(): JournalPosition {
    return this.#database.data.last
  }

  /** Writes nothing if verification finds that log files are missing. */
  async write(): Promise<void> {
    const { store } = this
    const { undoHistory, journal, log } = store
    this.isDue = true
    log.verifySections()
    if (store.isIncomplete) return
    store.saveMigration()
    log.flush()
    this.flushedPosition = undoHistory.last
    // A backup and the journal since then can rebuild everything else.
    const staleFileNames = journal.listFilesBefore(
      Math.min(undoHistory.oldestRequiredSeq, (store.backups.list()[0]?.journalPosition.seq ?? 0) + 1),
    )
    const indexEntries = Object.entries(journal.fileIndex).filter(([name]) => !staleFileNames.includes(name))
    const historyState = undoHistory.persistedState
    journal.rotate()
    this.#database.data = {
      format: FORMAT_VERSION,
      ...historyState,
      journal: Object.fromEntries(indexEntries),
      logs: { ...log.extents },
      state: store.copyState(),
    }
    await this.#database.write()
    this.isDue = undoHistory.last !== historyState.last
    for (const name of staleFileNames) journal.delete(name)
  }
}
