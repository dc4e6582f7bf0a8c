import { formatRollLine } from '../../log/projection'
import { serializeCsv, serializeCsvRows } from '../../util/csv'
import { iterateEntryBatches, type Report, type ReportSerializer } from '../report'
import { bbcodeRenderer } from './bbcode'
import { discordRenderer, iterateDiscordMessages } from './discord'
import type { ExportFormat } from './format-list'
import { renderReportPage } from './html'
import { serializeReportJson } from './json'
import { markdownRenderer } from './markdown'
import { renderReport } from './render-report'

const CSV_HEADINGS = [
  'Encounter',
  'Round',
  'Time',
  'Kind',
  'Who',
  'Entry',
  'Rolls',
  'Working',
  'Changes',
  'Seen by',
]

const serializeReportCsv: ReportSerializer = function* ({ sections }, onEntriesFormatted) {
  yield serializeCsv([CSV_HEADINGS])
  for (const { name, entries } of sections)
    for (const batch of iterateEntryBatches(entries, onEntriesFormatted))
      yield serializeCsvRows(
        batch.map(({ round, timestamp, kindLabel, actorName, text, rolls, details, changes, isPublic }) => [
          name,
          round,
          timestamp,
          kindLabel,
          actorName ?? '',
          text,
          rolls.map(formatRollLine).join('\n'),
          details.map(({ label, value }) => `${label}: ${value}`).join('\n'),
          changes.join('\n'),
          isPublic ? 'everyone' : 'GM',
        ]),
      )
}

export const listDiscordMessages = (report: Report): string[] => [
  ...iterateDiscordMessages(renderReport(discordRenderer, report)),
]

const serializeReportDiscord: ReportSerializer = function* (report, onEntriesFormatted) {
  let separator = ''
  for (const message of iterateDiscordMessages(renderReport(discordRenderer, report, onEntriesFormatted))) {
    yield separator + message
    separator = '\f'
  }
}

/** The serializer of each format. The one for `pdf` yields the HTML page that main prints. */
export const reportSerializers: Record<ExportFormat, ReportSerializer> = {
  markdown: (report, onEntriesFormatted) => renderReport(markdownRenderer, report, onEntriesFormatted),
  html: renderReportPage,
  pdf: renderReportPage,
  csv: serializeReportCsv,
  json: serializeReportJson,
  bbcode: (report, onEntriesFormatted) => renderReport(bbcodeRenderer, report, onEntriesFormatted),
  discord: serializeReportDiscord,
}

export const serializeReport = (format: ExportFormat, report: Report): string =>
  [...reportSerializers[format](report)].join('')
