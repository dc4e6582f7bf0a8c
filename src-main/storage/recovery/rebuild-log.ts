import { crc32 } from 'node:zlib'
import { type Backup, type BackupSet, readBackupFile } from '../archive/backups'
import type { CampaignDirectory } from '../files/campaign-directory'
import type { JournalLine, JournalPosition, LogExtent } from '../files/format'
import {
  foldRecords,
  getLogFile,
  listLineRecords,
  type LogRecord,
  parseValidRecords,
  serializeRecords,
  type UpgradeEvent,
} from '../files/log-records'
import { Journal } from '../store/journal'
import { buildJournalGraph, containsPosition } from '../store/journal-graph'

export interface RecoveredLog {
  bytes: Buffer
  /** False if `bytes` may lack events that the snapshot covers. */
  isComplete: boolean
}

/** Concatenates a head of `prefix` and a tail of `suffix`, if that reproduces the size and checksum of `extent`. */
function spliceToExtent(prefix: Uint8Array, suffix: Buffer, { size, sum }: LogExtent): Buffer | undefined {
  if (prefix.length + suffix.length < size) return undefined
  return [Math.max(0, size - suffix.length), Math.min(size, prefix.length)]
    .map((offset) =>
      Buffer.concat([prefix.subarray(0, offset), suffix.subarray(suffix.length - (size - offset))]),
    )
    .find((bytes) => crc32(bytes) === sum)
}

/** Rebuilds log files as they were at `journalPosition` from the journal, a backup of the same history and their intact parts. */
export class LogRecovery {
  #records: [section: string, LogRecord][]
  #hasWholeHistory: boolean
  #backup: Backup | undefined
  /** A synced directory can hold another computer's version of a log file. */
  #forkEventIds: Set<string>

  /** `recentLines` are lines that are still in memory, in case their journal file is missing too. */
  constructor(
    private directory: CampaignDirectory,
    private upgrade: UpgradeEvent,
    readonly journalPosition: JournalPosition,
    backups: BackupSet,
    recentLines: readonly JournalLine[],
  ) {
    const journalLines = new Journal(directory).readAll().flatMap(({ lines }) => lines)
    const { ancestors, descendants, forks } = buildJournalGraph(
      [...recentLines, ...journalLines],
      journalPosition,
    )
    this.#records = ancestors.flatMap((line) => listLineRecords(line, upgrade))
    this.#hasWholeHistory = ancestors[0]?.seq === 1
    this.#backup = backups
      .list()
      .find(
        (backup) =>
          backup.journalPosition.id === journalPosition.id ||
          containsPosition([...ancestors, ...descendants], backup.journalPosition),
      )
    this.#forkEventIds = new Set(forks.flat().flatMap(({ added }) => added.map(({ id }) => id)))
  }

  recoverSection(section: string, extent: LogExtent): RecoveredLog {
    const file = getLogFile(section)
    const replayedRecords = this.#records.flatMap(([name, record]) => (name === section ? record : []))
    const suffix = serializeRecords(replayedRecords)
    if (this.#hasWholeHistory) return { bytes: suffix, isComplete: true }

    const fileBytes = this.directory.read(file) ?? Buffer.alloc(0)
    const backupBytes = (this.#backup && readBackupFile(this.#backup, file)) ?? Buffer.alloc(0)
    const bytes = spliceToExtent(fileBytes, suffix, extent) ?? spliceToExtent(backupBytes, suffix, extent)
    if (bytes) return { bytes, isComplete: true }

    const validRecords = parseValidRecords(fileBytes, this.upgrade).filter(
      ({ id }) => !this.#forkEventIds.has(id),
    )
    const events = foldRecords([
      ...validRecords,
      ...parseValidRecords(backupBytes, this.upgrade),
      ...replayedRecords,
    ])
    return { bytes: serializeRecords([...events.values()]), isComplete: false }
  }
}
