import { migrateCampaign, upgradeEvent } from '@core/migrations'
import type { Campaign, GameId } from '@core/model/campaign'
import { EVENT_VERSION, type LogEvent } from '@core/model/event'
import { generateId } from '../../platform/random'
import { FORMAT_VERSION, type JournalLine, type JournalPosition } from '../files/format'
import { foldRecords, getSectionName, type StoredEvent, type UpgradeEvent } from '../files/log-records'
import type { EventLogStore } from '../store/event-log-store'

export const createEventUpgrader =
  (gameId: GameId): UpgradeEvent =>
  (event) =>
    upgradeEvent(gameId, event)

/** A history that forked before a migration holds upgraded copies of some events. This returns their originals. */
function readLegacyEvents(log: EventLogStore, encounterId: string | null): StoredEvent[] {
  const records = log.readRecords(getSectionName(encounterId))
  const originals = foldRecords(
    records.filter((record) => 'version' in record && record.version < EVENT_VERSION),
  )
  return [...foldRecords(records).keys()].flatMap((eventId) => originals.get(eventId) ?? [])
}

/**
 * The journal line that migrates `state` from `format`. It is appended atomically like any other, and its inverse
 * holds the old state, so lines of the old format that sync later can still be applied.
 */
export function createMigrationLine(
  state: Campaign,
  format: number,
  parent: JournalPosition,
  log: EventLogStore,
): JournalLine {
  const result = migrateCampaign(state, (encounterId) => readLegacyEvents(log, encounterId))
  return {
    seq: parent.seq + 1,
    id: generateId(),
    parent: parent.id,
    at: new Date().toISOString(),
    label: `Upgrade to format ${FORMAT_VERSION}`,
    screen: 'board',
    patches: [{ op: 'replace', path: [], value: result.state }],
    inverse: [{ op: 'replace', path: [], value: state }],
    added: result.added,
    removed: result.removed as LogEvent[],
    migration: { from: format, to: FORMAT_VERSION },
  }
}
