import { crc32 } from 'node:zlib'
import { compareBySequence } from '@core/log/recent-events'
import type { Id } from '@core/model/character'
import type { LogEvent } from '@core/model/event'
import { retryWhileLocked } from '../../platform/atomic-write'
import type { CampaignDirectory } from '../files/campaign-directory'
import { hasExtent } from '../files/checksum'
import type { JournalLine, LogExtent, SnapshotEnvelope } from '../files/format'
import {
  foldRecords,
  getLogFile,
  getSectionName,
  listLineRecords,
  type LogRecord,
  parseRecordsInReverse,
  serializeRecords,
  type StoredEvent,
  type UpgradeEvent,
} from '../files/log-records'
import type { RecoveredLog } from '../recovery/rebuild-log'

const EMPTY_EXTENT = { size: 0, sum: 0 }

export const computeExtent = (bytes: Buffer): LogExtent => ({
  size: bytes.length,
  sum: crc32(bytes),
})

/**
 * The event log, one file for each section. Only the prefix in `extents` is read; later events are in the journal.
 * A file that fails its checksum is read through `recoverSection`.
 */
export class EventLogStore {
  #pendingRecords = new Map<string, LogRecord[]>()
  /** Recovered sections that have not been flushed. */
  #recoveredSections = new Map<string, RecoveredLog>()
  #cachedSection: { section: string; events: Map<Id, StoredEvent> } | null = null

  constructor(
    private directory: CampaignDirectory,
    readonly extents: SnapshotEnvelope['logs'],
    readonly upgrade: UpgradeEvent,
    private recoverSection: (section: string, extent: LogExtent) => RecoveredLog,
  ) {}

  /** Returns a copy that later steps do not affect. */
  copy(): EventLogStore {
    const copy = new EventLogStore(this.directory, { ...this.extents }, this.upgrade, (section) => ({
      bytes: this.#readVerified(section),
      isComplete: !this.isIncomplete,
    }))
    copy.#pendingRecords = new Map(
      [...this.#pendingRecords].map(([section, records]) => [section, [...records]]),
    )
    copy.#recoveredSections = new Map(this.#recoveredSections)
    return copy
  }

  get sections(): string[] {
    return [...new Set([...Object.keys(this.extents), ...this.#pendingRecords.keys()])]
  }

  /** The sections that have been read and lack events which could not be recovered. */
  get incompleteSections(): string[] {
    return [...this.#recoveredSections].flatMap(([section, { isComplete }]) => (isComplete ? [] : section))
  }

  get isIncomplete(): boolean {
    return this.incompleteSections.length > 0
  }

  /** Marks every recovered section as complete. */
  acceptRecoveredSections(): void {
    for (const recovered of this.#recoveredSections.values()) recovered.isComplete = true
  }

  /** Makes the next flush write the file of `section` even if it has no new records. */
  scheduleRewrite(section: string): void {
    if (!this.#pendingRecords.has(section)) this.#pendingRecords.set(section, [])
  }

  recordLine(line: Pick<JournalLine, 'added' | 'removed'>): void {
    for (const [section, record] of listLineRecords(line, this.upgrade)) {
      if (!this.#pendingRecords.get(section)?.push(record)) this.#pendingRecords.set(section, [record])
      if (this.#cachedSection?.section === section) foldRecords([record], this.#cachedSection.events)
    }
  }

  #readFile(section: string): Buffer {
    return this.directory.read(getLogFile(section)) ?? Buffer.alloc(0)
  }

  #readVerified(section: string, fileBytes?: Buffer): Buffer {
    const { size, sum } = this.extents[section] ?? EMPTY_EXTENT
    const bytes =
      this.#recoveredSections.get(section)?.bytes ?? (fileBytes ?? this.#readFile(section)).subarray(0, size)
    if (this.#recoveredSections.has(section) || hasExtent(bytes, { size, sum })) return bytes
    const recovered = this.recoverSection(section, { size, sum })
    this.#recoveredSections.set(section, recovered)
    return recovered.bytes
  }

  /** Recovers files that are missing or truncated, without reading the others. */
  checkSizes(): void {
    for (const [section, { size }] of Object.entries(this.extents))
      if ((this.directory.getSize(getLogFile(section)) ?? 0) < size) this.#readVerified(section)
  }

  /** Reads the files of `sections`, by default those that a flush would write, and recovers any that fail. */
  verifySections(sections: Iterable<string> = this.#pendingRecords.keys()): void {
    for (const section of sections) this.#readVerified(section)
  }

  /** The extent of `readSection(section)`, or undefined if that differs from the flushed file. Reads no file. */
  getFlushedExtent(section: string): LogExtent | undefined {
    const isChanged = this.#pendingRecords.has(section) || this.#recoveredSections.has(section)
    return isChanged ? undefined : (this.extents[section] ?? EMPTY_EXTENT)
  }

  /** Returns the bytes that the file of `section` would have after a flush. */
  readSection(section: string, fileBytes?: Buffer): Buffer {
    return Buffer.concat([
      this.#readVerified(section, fileBytes),
      serializeRecords(this.#pendingRecords.get(section) ?? []),
    ])
  }

  *#iterateNewestFirst(section: string): Generator<LogRecord> {
    yield* (this.#pendingRecords.get(section) ?? []).toReversed()
    yield* parseRecordsInReverse(this.#readVerified(section))
  }

  /** The records of `section` as they were written, oldest first. */
  readRecords(section: string): LogRecord[] {
    return [...this.#iterateNewestFirst(section)].reverse()
  }

  /** All of an encounter's events, in order. */
  listEvents(encounterId: Id | null): LogEvent[] {
    const section = getSectionName(encounterId)
    if (this.#cachedSection?.section !== section)
      this.#cachedSection = { section, events: foldRecords(this.readRecords(section)) }
    return [...this.#cachedSection.events.values()].map(this.upgrade).sort(compareBySequence)
  }

  findEvent(encounterId: Id | null, id: Id): LogEvent | undefined {
    const section = getSectionName(encounterId)
    const record =
      this.#cachedSection?.section === section
        ? this.#cachedSection.events.get(id)
        : this.#iterateNewestFirst(section).find((candidate) => candidate.id === id)
    return !record || 'removed' in record ? undefined : this.upgrade(record)
  }

  listRecent(encounterId: Id | null, count: number): LogEvent[] {
    const [seenIds, events] = [new Set<Id>(), [] as LogEvent[]]
    for (const record of this.#iterateNewestFirst(getSectionName(encounterId))) {
      // Reads twice `count`, because a narration written late can have an earlier `sequence`.
      if (!seenIds.has(record.id) && !('removed' in record) && events.push(this.upgrade(record)) >= count * 2)
        break
      seenIds.add(record.id)
    }
    return events.sort(compareBySequence).slice(-count)
  }

  flush(): void {
    for (const section of new Set([...this.#pendingRecords.keys(), ...this.#recoveredSections.keys()])) {
      const [file, fileBytes] = [getLogFile(section), this.#readFile(section)]
      const bytes = this.readSection(section, fileBytes)
      // An interrupted flush leaves a prefix of `bytes`. Any other content is first copied to `kept/`.
      const isAppendOnly = fileBytes.equals(bytes.subarray(0, fileBytes.length))
      if (!isAppendOnly) this.directory.preserveCopy(file)
      const offset = isAppendOnly ? fileBytes.length : 0
      retryWhileLocked(() => this.directory.writeAtOffset(file, offset, bytes.subarray(offset)))
      this.extents[section] = computeExtent(bytes)
      this.#pendingRecords.delete(section)
      this.#recoveredSections.delete(section)
    }
  }
}
