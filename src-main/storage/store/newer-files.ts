import { createReadStream } from 'node:fs'
import { text } from 'node:stream/consumers'
import { idSchema } from '@core/util/field-schemas'
import { hasValidChecksum } from '../files/checksum'
import { type JournalLine, type JournalPosition, SPARE_SNAPSHOT_FILE } from '../files/format'
import { getLogFile, getSectionName, parseValidRecords } from '../files/log-records'
import type { CampaignStore } from './campaign-store'

const HEADER_BYTES = 256

/** The last step of the spare snapshot, if it is intact and later than `snapshotPosition`. Otherwise only its header is read. */
async function readNewerSparePosition(
  { directory }: CampaignStore,
  snapshotPosition: JournalPosition,
): Promise<JournalPosition | null> {
  if (!directory.getSize(SPARE_SNAPSHOT_FILE)) return null
  const header = await text(
    createReadStream(directory.resolvePath(SPARE_SNAPSHOT_FILE), { end: HEADER_BYTES }),
  )
  const [, seq, lineId] = /"last":\{"seq":(\d+),"id":"([^"]+)"/.exec(header) ?? []
  return lineId &&
    Number(seq) > snapshotPosition.seq &&
    hasValidChecksum(directory.read(SPARE_SNAPSHOT_FILE) ?? '')
    ? { seq: Number(seq), id: lineId }
    : null
}

/** Lists the log files that extend past their size in the snapshot, each with the ids of the events in that part. */
function listUncoveredEvents({ directory, log }: CampaignStore): { section: string; eventIds: string[] }[] {
  return directory.list('log').flatMap((name) => {
    const section = name.replace(/\.jsonl$/, '')
    if (section === name || !idSchema.safeParse(section).success) return []
    const coveredSize = log.extents[section]?.size ?? 0
    if ((directory.getSize(getLogFile(section)) ?? 0) <= coveredSize) return []
    const eventIds = parseValidRecords(
      directory.read(getLogFile(section))?.subarray(coveredSize) ?? null,
      log.upgrade,
    )
      // A sync client's conflict copy holds the events of the section that it was copied from.
      .filter(
        (record) => !('removed' in record) && getSectionName(log.upgrade(record).encounterId) === section,
      )
      .map((record) => record.id)
    return eventIds.length > 0 ? { section, eventIds } : []
  })
}

/**
 * Lists the files that hold steps which are in neither the snapshot at `snapshotPosition` nor the journal. Every step reaches the
 * journal first, so they show that other files have not synced yet.
 */
export async function findNewerFiles(
  store: CampaignStore,
  snapshotPosition: JournalPosition,
): Promise<string[]> {
  const sparePosition = await readNewerSparePosition(store, snapshotPosition)
  const uncoveredEvents = listUncoveredEvents(store)
  if (!sparePosition && uncoveredEvents.length === 0) return []

  const lines: JournalLine[] = store.journal.readAll().flatMap((file) => file.lines)
  const journalEventIds = new Set(lines.flatMap(({ added }) => added.map((event) => event.id)))
  const newerFiles =
    sparePosition && !lines.some((line) => line.id === sparePosition.id) ? [SPARE_SNAPSHOT_FILE] : []
  for (const { section, eventIds } of uncoveredEvents) {
    const ownEventIds = new Set(store.log.readRecords(section).map((record) => record.id))
    if (eventIds.some((eventId) => !journalEventIds.has(eventId) && !ownEventIds.has(eventId)))
      newerFiles.push(getLogFile(section))
    store.log.scheduleRewrite(section)
  }
  return newerFiles
}
