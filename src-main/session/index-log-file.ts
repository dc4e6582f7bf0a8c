import { buildSectionIndex, type SectionIndex } from '@core/log/section-index'
import type { Campaign } from '@core/model/campaign'
import { gameDefinitions } from '@core/runtime/game-registry'
import { CampaignDirectory } from '../storage/files/campaign-directory'
import { hasExtent } from '../storage/files/checksum'
import type { LogExtent } from '../storage/files/format'
import { getLogFile, parseRecordsInReverse } from '../storage/files/log-records'
import { createEventUpgrader } from '../storage/recovery/migration'

export interface IndexRequest extends Pick<Campaign, 'game' | 'eventOverrides'> {
  campaignPath: string
  files: { section: string; extent: LogExtent }[]
}

export interface LogFileIndex extends SectionIndex {
  section: string
  /** The prefix of the file that was indexed. */
  extent: LogExtent
  /** Separated by spaces. They tell which section a changed override affects. */
  eventIds: string
}

/** Indexes every record, including those that a later one replaces. Skips a damaged file, which the store recovers. */
export function* indexLogFiles({
  campaignPath,
  game,
  eventOverrides,
  files,
}: IndexRequest): Generator<LogFileIndex> {
  const [directory, upgrade] = [new CampaignDirectory(campaignPath), createEventUpgrader(game)]
  for (const { section, extent } of files) {
    const bytes = directory.read(getLogFile(section))?.subarray(0, extent.size)
    if (!bytes || !hasExtent(bytes, extent)) continue
    const eventIds: string[] = []
    const events = parseRecordsInReverse(bytes)
      .filter((record) => 'version' in record)
      .map((record) => (eventIds.push(record.id), upgrade(record)))
    const index = buildSectionIndex(gameDefinitions[game], events, eventOverrides)
    yield { ...index, section, extent, eventIds: eventIds.join(' ') }
  }
}
