import { listDiscordMessages } from '@core/export/formats'
import { EXPORT_FORMATS, type ExportFormat, isPageFormat } from '@core/export/formats/format-list'
import { buildSheetDocument, renderDocumentsHtml } from '@core/export/handouts'
import { countEntries, type Report, truncateReport } from '@core/export/report'
import { type ExportRequest, logApi } from '@core/ipc/log'
import { projectEvent } from '@core/log/projection'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { requireCharacter } from '@core/queries/selectors'
import { gameEngines } from '@core/runtime/engine-registry'
import { executeCommand } from '@core/runtime/execute-command'
import { gameDefinitions } from '@core/runtime/game-registry'
import { throwUserError } from '@core/util/errors'
import { clipboard } from 'electron'
import { createEnvironment } from '../session/handle-command'
import { buildReport, formatReport } from '../session/log-report'
import { createDataUrl, embedImages } from '../session/report-images'
import type { ProgressCallback } from '../storage/files/campaign-files'
import { renderPdf } from '../windows/printer'
import { startLogSearch } from './log-search'
import { saveFile } from './save-file'
import type { MainServices } from './services'

const PREVIEW_ENTRY_COUNT = 150
/** The preview is where Discord messages are copied, so it holds a long night whole. */
const DISCORD_PREVIEW_ENTRY_COUNT = 5000
const MAX_PDF_ENTRY_COUNT = 20_000

/** Returns null if the GM cancels. */
async function buildFullReport(
  { session, longTaskRunner }: MainServices,
  request: ExportRequest,
): Promise<Report | null> {
  const maxEntryCount = request.format === 'pdf' ? MAX_PDF_ENTRY_COUNT : Infinity
  const report = await session.runExclusive(() =>
    longTaskRunner.run('Reading the log', (onProgress) =>
      buildReport(session.store, request, maxEntryCount, onProgress),
    ),
  )
  if (report?.sections.length === 0) throwUserError('This edition has no entries to export.')
  if (report && countEntries(report) > maxEntryCount)
    throwUserError('A PDF holds 20,000 entries at most. Export fewer encounters, or HTML.')
  return report
}

const savePdf = (
  services: MainServices,
  title: string,
  documents: Parameters<typeof renderDocumentsHtml>[1],
): Promise<string | null> =>
  saveFile(services, { label: 'Making the PDF', name: title, extension: 'pdf' }, (_onProgress, signal) =>
    renderPdf(services.appProtocol, renderDocumentsHtml(title, documents), signal),
  )

async function formatWithImages(
  { session, appProtocol }: MainServices,
  format: ExportFormat,
  report: Report,
  onProgress?: ProgressCallback,
): Promise<Buffer> {
  if (!isPageFormat(format)) return formatReport(format, report, onProgress)
  const { images } = session.store
  const illustratedReport = await embedImages(
    report,
    (imageName) => images.getPath(imageName),
    async (imageName) => createDataUrl(await appProtocol.loadThumbnail(imageName), '.webp'),
  )
  return formatReport(format, illustratedReport, onProgress)
}

export function registerLogHandlers(services: MainServices): void {
  const { session, appProtocol, longTaskRunner, router } = services
  const getLogSearch = startLogSearch(session)
  router.registerHandlers(logApi, {
    'log.getPage': ({ query, offset, count }) =>
      getLogSearch().getPage(query, offset, count, (fraction) =>
        router.sendToRenderer('logSearchProgressed', fraction),
      ),
    'log.stopSearch': () => getLogSearch().stopSearch(),

    async 'log.getRecap'({ encounterId }) {
      const { sections } = await buildReport(session.store, {
        audience: 'gm',
        query: { ...MATCH_ALL_QUERY, sectionIds: [encounterId] },
      })
      return sections[0]?.recap ?? null
    },

    'log.previewCorrection'(input) {
      const { campaign } = session.store
      const { addedEvents } = executeCommand(
        campaign,
        { name: 'log.correct', input },
        createEnvironment(session.store),
      )
      return addedEvents
        .filter(({ sequence }) => sequence > campaign.eventCount)
        .flatMap((event) => projectEvent(gameDefinitions[campaign.game], 'gm', event, campaign).changes)
    },

    async 'log.preview'(request) {
      const { format } = request
      const entryLimit = format === 'discord' ? DISCORD_PREVIEW_ENTRY_COUNT : PREVIEW_ENTRY_COUNT
      const untruncatedReport = await buildReport(session.store, request, entryLimit)
      const report = truncateReport(untruncatedReport, entryLimit)
      const counts = {
        entryCount: countEntries(report),
        isTruncated: countEntries(untruncatedReport) > entryLimit,
      }
      if (format === 'discord') return { content: { messages: listDiscordMessages(report) }, ...counts }
      const text = (await formatWithImages(services, format, report)).toString()
      return {
        content: isPageFormat(format) ? { page: appProtocol.registerPage(text) } : { text },
        ...counts,
      }
    },

    async 'log.export'(request) {
      const { format, audience } = request
      const report = await buildFullReport(services, request)
      if (!report) return null
      const [firstSection, secondSection] = report.sections
      const nightGroupTitle = request.query.nightGroupId && firstSection?.entries[0]?.nightGroup.title
      const name = nightGroupTitle || (firstSection && !secondSection ? firstSection.name : report.campaign)
      const file = {
        label: format === 'pdf' ? 'Making the PDF' : 'Saving the export',
        name: audience === 'gm' ? `GM ${name}` : name,
        extension: EXPORT_FORMATS[format].extension,
      }
      return saveFile(services, file, async (onProgress, signal) => {
        if (format !== 'pdf') return formatWithImages(services, format, report, onProgress)
        // Printing takes most of the time, and reports no progress.
        const page = await formatWithImages(services, format, report, () => onProgress(0))
        return renderPdf(appProtocol, page.toString(), signal)
      })
    },

    async 'log.copy'(request) {
      if (request.format === 'pdf') throwUserError('A PDF cannot be copied. Save it instead.')
      const report = await buildFullReport(services, request)
      if (!report) return false
      const bytes = await session.runExclusive(() =>
        longTaskRunner.run('Copying the export', (onProgress) =>
          formatWithImages(services, request.format, report, onProgress),
        ),
      )
      if (!bytes) return false
      await clipboard.writeText(bytes.toString().replace(/^\ufeff/, ''))
      return true
    },

    'log.copyMessage': ({ text }) => clipboard.writeText(text),

    'print.sheets'({ characterIds, audience }) {
      const { campaign } = session.store
      const documents = characterIds.map((id) =>
        buildSheetDocument(
          gameEngines[campaign.game].handoutAdapter,
          campaign,
          requireCharacter(campaign, id),
          audience,
        ),
      )
      const title = (documents.length === 1 && documents[0]?.title) || 'Sheets'
      return savePdf(services, title, documents)
    },

    'print.handout'() {
      const { campaign } = session.store
      const handout =
        gameEngines[campaign.game].handoutAdapter.buildPlayerHandout?.(campaign) ??
        throwUserError('This game has no handout.')
      return savePdf(services, handout.title, [handout])
    },
  })
}
