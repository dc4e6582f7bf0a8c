import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { RequestInput } from '@core/ipc'
import type { CommandResponse } from '@core/ipc/campaign'
import { type ImportPreview, rosterImportApi } from '@core/ipc/roster'
import { assertImportSize } from '@core/spreadsheet/limits'
import { throwUserError } from '@core/util/errors'
import { ImportWorker } from '../importers/import-worker'
import { RawJson } from '../platform/raw-json'
import { type ProgressCallback, scaleProgress } from '../storage/files/campaign-files'
import { rejectAmendmentOfPartialLog } from '../storage/partial-log-guard'
import { storeImage } from './images'
import type { MainServices } from './services'

const ROSTER_EXTENSIONS = ['csv', 'tsv', 'txt', 'md', 'markdown', 'xlsx', 'xlsm', 'json']

/** Stores the portraits, and then writes the import as one step. No other step is accepted meanwhile. */
async function writeImport(
  services: MainServices,
  worker: ImportWorker,
  options: Required<RequestInput<'roster.import'>>,
  onProgress: ProgressCallback,
): Promise<CommandResponse> {
  const { session } = services
  const portraitNames = await worker.callMethod('listPortraits', [options])
  const portraitsEnd = portraitNames.length > 0 ? 0.5 : 0
  const assetNames = new Map<string, string>()
  for (const [index, name] of portraitNames.entries()) {
    onProgress((portraitsEnd * index) / portraitNames.length)
    assetNames.set(name, await storeImage(services, name, await worker.callMethod('readPortrait', [name])))
  }
  const step = await worker.callMethod(
    'buildStep',
    [options, assetNames],
    scaleProgress(onProgress, portraitsEnd, 0.7),
  )
  rejectAmendmentOfPartialLog(session.store.campaign, step, session.store.log)
  if (step.patches.length + step.addedEvents.length > 0)
    await session.writeSerializedStep(step, scaleProgress(onProgress, 0.7, 1))
  return { createdIds: step.createdIds, notices: step.notices }
}

export function registerRosterImportHandlers(services: MainServices): void {
  const { session, dialogs, longTaskRunner, router } = services
  /** Holds the file that the import dialog shows. */
  let pendingWorker: ImportWorker | null = null
  /** The worker that the running task uses. */
  let busyWorker: ImportWorker | null = null

  function setPendingWorker(worker: ImportWorker | null): void {
    pendingWorker?.terminateThread()
    pendingWorker = worker
  }

  /** Returns null if the task is cancelled, which also terminates the worker, or if its file was discarded. */
  const runTask = <T>(
    label: string,
    getWorker: () => ImportWorker | null,
    operation: (worker: ImportWorker, onProgress: ProgressCallback) => Promise<T>,
  ): Promise<T | null> =>
    session.runExclusive(async () => {
      const worker = (busyWorker = getWorker())
      if (!worker) return null
      if (worker.isTerminated) throwUserError('The import has stopped. Choose the file again.')
      return longTaskRunner
        .run(label, (onProgress, signal) => {
          signal.addEventListener('abort', () => worker.terminateThread())
          onProgress(0)
          return operation(worker, onProgress)
        })
        .finally(() => (busyWorker = null))
    })

  const previewFile = (
    name: string,
    read: () => Promise<Buffer> | Buffer,
    encoding?: string,
  ): Promise<ImportPreview | null> =>
    runTask(
      'Reading the roster',
      () => new ImportWorker(session.store),
      async (worker, onProgress) => {
        try {
          await worker.sendCampaign()
          await worker.callMethod('load', [name, await read(), encoding])
          const preview = await worker.callMethod('buildPreview', [], onProgress)
          setPendingWorker(worker)
          return { ...preview, importId: worker.id }
        } catch (error) {
          worker.terminateThread()
          throw error
        }
      },
    )

  const getPendingWorker = (): ImportWorker | null => pendingWorker

  session.on('opened', () => setPendingWorker(null))
  router.registerHandlers(rosterImportApi, {
    async 'roster.choose'() {
      const file = await dialogs.chooseFile('Rosters', ROSTER_EXTENSIONS)
      if (!file) return null
      assertImportSize(basename(file), (await stat(file)).size)
      return previewFile(basename(file), () => readFile(file))
    },
    'roster.drop': ({ name, base64 }) => previewFile(name, () => Buffer.from(base64, 'base64')),
    'roster.paste'({ text }) {
      const [name, bytes] = ['What was pasted', Buffer.from(text)]
      assertImportSize(name, bytes.length)
      return previewFile(name, () => bytes, 'UTF-8')
    },

    'roster.reread': (options) =>
      runTask('Reading the roster', getPendingWorker, async (worker, onProgress) => {
        await worker.sendCampaign()
        return { ...(await worker.callMethod('buildPreview', [options], onProgress)), importId: worker.id }
      }),

    'roster.previewUpdate': ({ shouldOverwriteNotes }) =>
      runTask('Comparing with the roster', getPendingWorker, async (worker, onProgress) => {
        await worker.sendCampaign()
        return new RawJson(await worker.callMethod('previewUpdate', [shouldOverwriteNotes], onProgress))
      }),

    'roster.import': (options) =>
      runTask('Importing characters', getPendingWorker, async (worker, onProgress) => {
        session.blockSteps('Characters are being imported.')
        await worker.sendCampaign()
        const response = await writeImport(services, worker, options, onProgress)
        setPendingWorker(null)
        return response
      }),

    'roster.discard'({ importId }) {
      if (pendingWorker?.id !== importId) return
      if (busyWorker === pendingWorker) longTaskRunner.cancelTask()
      setPendingWorker(null)
    },
  })
}
