import { EventEmitter } from 'node:events'
import type { Notice } from '@core/engine/command-context'
import { findEncounterRecord } from '@core/log/sections'
import type { Campaign } from '@core/model/campaign'
import { applyCampaignPatches, MutableCampaign } from '@core/model/patches'
import { throwUserError, UserError } from '@core/util/errors'
import pLimit from 'p-limit'
import { describeFsError } from '../../platform/fs-errors'
import { generateId } from '../../platform/random'
import type { BackupSet } from '../archive/backups'
import { writeStoreBackup } from '../archive/store-files'
import type { CampaignDirectory } from '../files/campaign-directory'
import type { ProgressCallback } from '../files/campaign-files'
import { FORMAT_VERSION, type JournalLine, type LogExtent, type Snapshot, UNDO_DEPTH } from '../files/format'
import { ImageStore } from '../files/images'
import { getLogFile } from '../files/log-records'
import { createEventUpgrader, createMigrationLine } from '../recovery/migration'
import { LogRecovery, type RecoveredLog } from '../recovery/rebuild-log'
import { EventLogStore } from './event-log-store'
import { Journal } from './journal'
import { type LineFields, type Step, toLineFields, toRedoFields, toUndoFields } from './line-fields'
import type { PatchChunks } from './serialized-step'
import { SnapshotWriter } from './snapshot-writer'
import { UndoHistory } from './undo-history'

/** Thrown when the journal append fails. The campaign state is unchanged. */
export class JournalWriteError extends UserError {}

/** One campaign on disk. A step is flushed to the journal before memory changes. */
export class CampaignStore extends EventEmitter<{ statusChanged: [] }> {
  /** The format of `campaign`. It is below `FORMAT_VERSION` only during opening. */
  format: number
  readonly undoHistory: UndoHistory
  readonly journal: Journal
  readonly log: EventLogStore
  readonly images: ImageStore
  /** The cause of the last write failure. Cleared by the next successful write. */
  writeError: string | null = null
  /** Warnings about the campaign's files, shown to the GM. */
  notices: Notice[] = []
  #state: MutableCampaign
  #snapshotWriter: SnapshotWriter
  #logRecovery: LogRecovery | null = null
  #hasMissingJournal = false
  #recentLines: JournalLine[] = []
  #runSerially = pLimit(1)
  /** A migration that is applied in memory and is not in the journal yet. */
  #unsavedMigration: JournalLine | null = null

  constructor(
    readonly directory: CampaignDirectory,
    readonly backups: BackupSet,
    snapshot: Snapshot,
  ) {
    super()
    this.#snapshotWriter = new SnapshotWriter(this, snapshot)
    this.#state = new MutableCampaign(snapshot.state)
    this.format = snapshot.format
    this.undoHistory = new UndoHistory(snapshot)
    this.journal = new Journal(directory, { ...snapshot.journal })
    this.log = new EventLogStore(
      directory,
      { ...snapshot.logs },
      createEventUpgrader(snapshot.state.game),
      (section, extent) => this.#recoverSection(section, extent),
    )
    this.images = new ImageStore(directory, backups)
  }

  /** The next step may mutate its `characters`: see `MutableCampaign`. */
  get campaign(): Campaign {
    return this.#state.current
  }

  get characterNamesVersion(): symbol {
    return this.#state.characterNamesVersion
  }

  /** Returns a state that later steps do not affect. */
  copyState(): Campaign {
    // An older format has other keys, and takes no steps.
    return this.format < FORMAT_VERSION ? this.campaign : this.#state.copyState()
  }

  /** Replaces the state in memory, without a journal line. */
  replaceState(campaign: Campaign): void {
    this.#state = new MutableCampaign(campaign)
  }

  /** How many steps a crash would leave to replay. */
  get stepsSinceSnapshot(): number {
    return this.undoHistory.last.seq - this.#snapshotWriter.journalPosition.seq
  }

  /** True while files are missing that may only be late in syncing. Until then, only the journal is written. */
  get isIncomplete(): boolean {
    return this.#hasMissingJournal || this.log.isIncomplete
  }

  /** Adds a notice of steps that cannot be applied, and suspends snapshots. */
  reportMissingFiles(text: string, ...details: string[]): void {
    this.#hasMissingJournal = true
    this.addNotice(text, ...details)
  }

  /** Resumes snapshots, which then store the campaign without whatever is missing. */
  acceptMissingFiles(): void {
    this.log.verifySections(this.log.sections)
    this.log.acceptRecoveredSections()
    this.#hasMissingJournal = false
    this.notices = []
  }

  addNotice(text: string, ...details: string[]): void {
    const otherNotices = this.notices.filter((notice) => notice.text !== text)
    const previousDetails = this.notices.find((notice) => notice.text === text)?.details ?? []
    this.notices = [...otherNotices, { text, details: [...new Set([...previousDetails, ...details])] }]
    this.emit('statusChanged')
  }

  #recoverSection(section: string, extent: LogExtent): RecoveredLog {
    const { directory, backups, campaign, log } = this
    const { flushedPosition } = this.#snapshotWriter
    if (this.#logRecovery?.journalPosition !== flushedPosition)
      this.#logRecovery = new LogRecovery(directory, log.upgrade, flushedPosition, backups, this.#recentLines)
    const recovered = this.#logRecovery.recoverSection(section, extent)
    const name =
      this.format === FORMAT_VERSION && (findEncounterRecord(campaign, section)?.name ?? 'between encounters')
    // Listeners read `isIncomplete`, which changes when this returns.
    queueMicrotask(() => this.emit('statusChanged'))
    this.addNotice(
      recovered.isComplete
        ? 'Part of the log was missing or damaged, and has been rebuilt whole.'
        : 'Part of the log is missing or damaged. What is intact is shown.',
      name ? `${getLogFile(section)} (${name})` : getLogFile(section),
    )
    return recovered
  }

  #setWriteError(writeError: string | null): void {
    if (writeError === this.writeError) return
    this.writeError = writeError
    this.emit('statusChanged')
  }

  /** Replays `line` in memory. If its patches or events are invalid, it throws and the state is unchanged. */
  applyLine(line: JournalLine): void {
    const campaign = applyCampaignPatches(this.campaign, line.patches)
    this.#recordLine(line)
    this.replaceState(campaign)
  }

  #recordLine(line: JournalLine): void {
    this.log.recordLine(line)
    this.format = line.migration?.to ?? this.format
    this.undoHistory.recordLine(line)
    if (this.#recentLines.push({ ...line, patches: [], inverse: [], netEffect: undefined }) > UNDO_DEPTH)
      this.#recentLines.shift()
  }

  /** Migrates an older format in memory. `saveMigration`, the next step or the next snapshot stores the result. */
  migrate(): void {
    if (this.format === FORMAT_VERSION) return
    const line = createMigrationLine(this.campaign, this.format, this.undoHistory.last, this.log)
    this.applyLine(line)
    // Steps patch the roster in place, so the line is always appended before the first of them.
    this.#unsavedMigration = line
  }

  saveMigration(): void {
    if (!this.#unsavedMigration) return
    this.journal.append(this.#unsavedMigration)
    this.journal.rotate()
    this.#unsavedMigration = null
  }

  #throwWriteError(error: unknown): never {
    this.#setWriteError(describeFsError(error))
    throw new JournalWriteError(`That was not done, because it could not be saved. ${describeFsError(error)}`)
  }

  #appendLine(line: JournalLine): void {
    try {
      this.saveMigration()
      this.journal.append(line)
    } catch (error) {
      this.#throwWriteError(error)
    }
  }

  #createLine(fields: LineFields): JournalLine {
    // The migration derives state from the log, so one made from part of it must never be stored.
    if (this.#unsavedMigration && this.log.isIncomplete)
      throwUserError(
        'This campaign is from an earlier release, and cannot be upgraded while part of its log is missing. Let the sync finish, or continue without the missing files.',
      )
    const { seq, id: parent } = this.undoHistory.last
    return { seq: seq + 1, id: generateId(), parent, at: new Date().toISOString(), ...fields }
  }

  #finishWrite(line: JournalLine): JournalLine {
    this.#recordLine(line)
    this.#snapshotWriter.isDue = true
    this.#setWriteError(null)
    return line
  }

  #write(fields: LineFields): JournalLine {
    const line = this.#createLine(fields)
    this.#state.applyPatches(line.patches, () => this.#appendLine(line))
    return this.#finishWrite(line)
  }

  commit(step: Step): JournalLine {
    return this.#write(toLineFields(step))
  }

  /**
   * Writes `fields`, whose patches are serialized in `chunks`, without blocking the event loop. No other step may be
   * written until it settles. `throwIfCancelled` is called last before the line is written.
   */
  commitSerialized(
    fields: LineFields,
    chunks: PatchChunks,
    throwIfCancelled: () => void,
  ): Promise<JournalLine> {
    return this.#runSerially(async () => {
      const line = this.#createLine(fields)
      const campaign = applyCampaignPatches(this.campaign, line.patches)
      throwIfCancelled()
      try {
        this.saveMigration()
        await this.journal.appendAsFile(line, chunks)
      } catch (error) {
        this.#throwWriteError(error)
      }
      this.replaceState(campaign)
      return this.#finishWrite(line)
    })
  }

  /** Returns the fields of the line that the next undo or redo writes. */
  buildUndoRedoLineFields(direction: 'undo' | 'redo'): LineFields {
    const line = this.journal.requireLine(this.undoHistory.requireNextStep(direction))
    return direction === 'undo' ? toUndoFields(line) : toRedoFields(line)
  }

  undo(): JournalLine {
    return this.#write(this.buildUndoRedoLineFields('undo'))
  }

  redo(): JournalLine {
    return this.#write(this.buildUndoRedoLineFields('redo'))
  }

  /**
   * Writes a snapshot if a step was written or `isForced`, unless files are missing. An unchanged store writes none,
   * since a newer one may not have synced yet. A failure loses nothing, because every step is in the journal.
   */
  saveSnapshot(isForced = false): Promise<void> {
    return this.#runSerially(async () => {
      if (this.isIncomplete || !(isForced || this.#snapshotWriter.isDue)) return
      this.#setWriteError(await this.#snapshotWriter.write().then(() => null, describeFsError))
      this.#logRecovery = null
    })
  }

  createBackup(onProgress?: ProgressCallback): Promise<void> {
    return this.#runSerially(() => writeStoreBackup(this, onProgress))
  }
}
