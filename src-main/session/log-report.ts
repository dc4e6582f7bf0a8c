import { setImmediate as yieldToEventLoop } from 'node:timers/promises'
import { reportSerializers } from '@core/export/formats'
import type { ExportFormat } from '@core/export/formats/format-list'
import { buildReportSection, countEntries, type Report, selectReportEvents } from '@core/export/report'
import type { ExportRequest } from '@core/ipc/log'
import type { LogQuery } from '@core/log/query'
import { type ProjectedEvent, projectEvents } from '@core/log/recap'
import { listLogSections, type LogSection } from '@core/log/sections'
import type { Campaign } from '@core/model/campaign'
import { gameDefinitions } from '@core/runtime/game-registry'
import type { ProgressCallback } from '../storage/files/campaign-files'
import { iterateInSlices } from '../storage/notes/time-slice'
import type { CampaignStore } from '../storage/store/campaign-store'

const EVENTS_PER_BATCH = 2000

export function selectSections(
  campaign: Campaign,
  { sectionIds, nightGroupId = '' }: LogQuery,
): LogSection[] {
  const night = Object.values(campaign.playedNights).find(({ id }) => id === nightGroupId)
  return listLogSections(gameDefinitions[campaign.game], campaign).filter(
    ({ id }) =>
      (sectionIds?.includes(id) ?? true) && (id === null || (night?.encounterIds.includes(id) ?? true)),
  )
}

/** Yields to the event loop between batches of events, and skips the remaining encounters once the report has more than `entryLimit` entries. */
export async function buildReport(
  { campaign, log }: Pick<CampaignStore, 'campaign' | 'log'>,
  request: Omit<ExportRequest, 'format'>,
  entryLimit = Infinity,
  onProgress?: ProgressCallback,
): Promise<Report> {
  const report: Report = {
    campaign: campaign.name,
    game: campaign.game,
    audience: request.audience,
    detail: request.detail,
    sections: [],
  }
  const sections = selectSections(campaign, request.query)
  const game = gameDefinitions[campaign.game]
  let entryCount = 0
  for (const [index, section] of sections.entries()) {
    // Play outside encounters is the last section, but its entries can be the earliest.
    if (entryCount > entryLimit && section.id !== null) continue
    onProgress?.(index / sections.length)
    const events = log.listEvents(section.id)
    const remainingEvents = selectReportEvents(game, campaign, request.query, events)
    const projectedEvents: ProjectedEvent[] = []
    const eventCount = remainingEvents.length
    while (remainingEvents.length > 0) {
      await yieldToEventLoop()
      onProgress?.((index + 1 - remainingEvents.length / eventCount) / sections.length)
      projectedEvents.push(
        ...projectEvents(game, request.audience, remainingEvents.splice(0, EVENTS_PER_BATCH), campaign),
      )
    }
    const reportSection = buildReportSection(game, campaign, request, section, events, projectedEvents)
    if (reportSection.entries.length > 0) report.sections.push(reportSection)
    entryCount += reportSection.entries.length
    await yieldToEventLoop()
  }
  return report
}

/** Formats `report` in time slices, and returns it as UTF-8. */
export async function formatReport(
  format: ExportFormat,
  report: Report,
  onProgress?: ProgressCallback,
): Promise<Buffer> {
  const entryCount = countEntries(report)
  let formattedCount = 0
  const chunks = reportSerializers[format](report, (count) =>
    onProgress?.((formattedCount += count) / entryCount),
  )
  const encodedChunks: Buffer[] = []
  // A chunk is a rope of many small strings, which the garbage collector would copy for as long as it is retained.
  for await (const chunk of iterateInSlices(chunks)) encodedChunks.push(Buffer.from(chunk))
  return Buffer.concat(encodedChunks)
}
