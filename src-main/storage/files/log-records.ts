import type { Id } from '@core/model/character'
import { type LogEvent, logEventSchema } from '@core/model/event'
import { idSchema } from '@core/util/field-schemas'
import * as z from 'zod'
import { parseJsonOrUndefined } from './checksum'
import type { JournalLine } from './format'

/** An event as it was written, in any version. Storage reads no other field before upgrading it. */
export interface StoredEvent {
  id: Id
  version: number
}
export type UpgradeEvent = (event: StoredEvent) => LogEvent

const tombstoneSchema = z.object({ id: idSchema, removed: z.literal(true) })

/** One line of a log file. A later record with the same id replaces an earlier one. */
export type LogRecord = StoredEvent | z.infer<typeof tombstoneSchema>

/** Each encounter has a log file. Events outside encounters share the section `between`. */
export const getSectionName = (encounterId: Id | null): string => idSchema.parse(encounterId ?? 'between')
export const getLogFile = (section: string): string => `log/${section}.jsonl`

export function listLineRecords(
  { added, removed }: Pick<JournalLine, 'added' | 'removed'>,
  upgrade: UpgradeEvent,
): [section: string, LogRecord][] {
  const getSection = (event: StoredEvent): string => getSectionName(upgrade(event).encounterId)
  return [
    ...removed.map((event): [string, LogRecord] => [getSection(event), { id: event.id, removed: true }]),
    ...added.map((event): [string, LogRecord] => [getSection(event), event]),
  ]
}

/** Applies `records` in order to `events`: an event is set by id, and a tombstone deletes it. */
export function foldRecords(
  records: Iterable<LogRecord>,
  events = new Map<Id, StoredEvent>(),
): Map<Id, StoredEvent> {
  for (const record of records)
    if ('removed' in record) events.delete(record.id)
    else events.set(record.id, record)
  return events
}

export const serializeRecords = (records: readonly LogRecord[]): Buffer =>
  Buffer.from(records.map((record) => `${JSON.stringify(record)}\n`).join(''))

const LINE_FEED = 0x0a

/** Lazily parses the records of a verified file, last first. */
export function* parseRecordsInReverse(bytes: Buffer): Generator<LogRecord> {
  for (let end = bytes.length - 1; end > 0;) {
    const start = bytes.lastIndexOf(LINE_FEED, end - 1)
    yield JSON.parse(bytes.toString('utf8', start + 1, end))
    end = start
  }
}

function isValidRecord(value: unknown, upgrade: UpgradeEvent): value is LogRecord {
  try {
    return (
      tombstoneSchema.safeParse(value).success ||
      logEventSchema.safeParse(upgrade(value as StoredEvent)).success
    )
  } catch {
    return false
  }
}

/** Parses a damaged file, skipping each line that is not a valid record. */
export const parseValidRecords = (bytes: Uint8Array | null, upgrade: UpgradeEvent): LogRecord[] =>
  new TextDecoder()
    .decode(bytes ?? undefined)
    .split('\n')
    .map(parseJsonOrUndefined)
    .filter((value) => isValidRecord(value, upgrade))
