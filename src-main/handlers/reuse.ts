import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, extname, join } from 'node:path'
import { reuseApi, type ReuseSourceRequest } from '@core/ipc/reuse'
import { assertNoteCount } from '@core/notes/limits'
import { isNotePath } from '@core/notes/paths'
import { deriveCampaign } from '@core/runtime/derive-campaign'
import { executeCommand } from '@core/runtime/execute-command'
import { throwUserError } from '@core/util/errors'
import { app } from 'electron'
import { wrapFsError } from '../platform/fs-errors'
import { getBackupsDirectory, getCampaignsDirectory } from '../platform/paths'
import { generateId } from '../platform/random'
import { createEnvironment, dispatchCommand } from '../session/handle-command'
import { createZipStream, extractZip } from '../storage/archive/zip'
import {
  type CampaignFiles,
  FORMER_NAMES_FILE,
  listCampaignFiles,
  NOTES_DIRECTORY,
  type ProgressCallback,
  writeCampaignDirectory,
} from '../storage/files/campaign-files'
import { findUnusedDirectory } from '../storage/files/file-names'
import { readFormerNames } from '../storage/notes/link-index'
import { NotesDirectory } from '../storage/notes/note-paths'
import { runNoteTransaction, type WriteNoteFile } from '../storage/notes/note-transaction'
import { openStore, readCampaign } from '../storage/open-store'
import { listPackFiles, readDirectoryPackKeys, readZipPackKeys } from '../storage/reuse/pack'
import {
  filterSelection,
  listSelectionItems,
  type ReuseSelection,
  ReuseSource,
} from '../storage/reuse/reuse-source'
import type { CampaignStore } from '../storage/store/campaign-store'
import type { MainServices } from './services'

/** Lists the files of a new campaign that holds `selection`, and the keys of the items in it. */
function listDerivedFiles(
  name: string,
  source: ReuseSource,
  selection: ReuseSelection,
): { files: CampaignFiles; itemKeys: string[] } {
  const sourceKeys = new Set(selection.records.map(({ item }) => item.key))
  const { campaign, keys } = deriveCampaign(
    name,
    source.campaign,
    sourceKeys,
    createEnvironment(source.store),
  )
  const formerNames = source.listFormerNames(selection)
  const files = [...source.listImageFiles(selection), ...source.listNoteFiles(selection)]
  if (formerNames.length > 0)
    files.push([`${NOTES_DIRECTORY}/${FORMER_NAMES_FILE}`, () => Buffer.from(JSON.stringify(formerNames))])
  return {
    files: listCampaignFiles(campaign, { seq: 0, id: generateId() }, undefined, files),
    itemKeys: [...keys, ...selection.files.map(({ item }) => item.key)],
  }
}

async function copyFiles(
  source: ReuseSource,
  selection: ReuseSelection,
  store: CampaignStore,
  writeNoteFile: WriteNoteFile,
  onProgress: ProgressCallback,
): Promise<void> {
  const notes = new NotesDirectory(store.directory.path)
  const existingPaths = Array.from(
    notes.walk(() => undefined),
    ({ path }) => path,
  )
  const allPaths = new Set([...existingPaths, ...selection.files.map(({ targetPath }) => targetPath)])
  assertNoteCount([...allPaths].filter(isNotePath).length)
  const images = source.listImageFiles(selection)
  const fileCount = images.length + selection.files.length
  for (const [index, [file, read]] of images.entries()) {
    onProgress(index / fileCount)
    await store.images.add(await read(), extname(file).slice(1))
  }
  for (const [index, { sourcePath, targetPath }] of selection.files.entries()) {
    onProgress((images.length + index) / fileCount)
    await writeNoteFile(targetPath, source.readNoteFile(sourcePath))
  }
  const formerNames = source.listFormerNames(selection)
  if (formerNames.length > 0)
    await notes.writeFile(FORMER_NAMES_FILE, JSON.stringify([...formerNames, ...readFormerNames(notes)]))
}

export function registerReuseHandlers({
  session,
  settings,
  dialogs,
  longTaskRunner,
  router,
}: MainServices): void {
  let openSource: ReuseSource | null = null
  let tempDirectory: string | null = null
  const requireSource = (): ReuseSource => openSource ?? throwUserError('Choose a campaign or a pack first.')

  function closeSource(): void {
    if (tempDirectory) fs.rmSync(tempDirectory, { recursive: true, force: true })
    openSource = tempDirectory = null
  }
  // The app ends through `app.exit()`, which emits `quit` but not `will-quit`.
  app.on('quit', closeSource)

  async function readZipSource(zipPath: string): Promise<ReuseSource | null> {
    tempDirectory = fs.mkdtempSync(join(tmpdir(), 'backlash-pack-'))
    const directory = join(tempDirectory, 'campaign')
    return longTaskRunner.run(`Reading ${basename(zipPath)}`, async (onProgress) => {
      await wrapFsError(`${basename(zipPath)} was not opened.`, extractZip(zipPath, directory, onProgress))
      const campaign = await readCampaign(directory).catch((error: Error) => {
        // The temporary directory means nothing to the user.
        error.message = error.message.replaceAll(directory, basename(zipPath))
        throw error
      })
      return ReuseSource.create(campaign, readZipPackKeys(zipPath))
    })
  }

  async function readSource(request: ReuseSourceRequest): Promise<ReuseSource | null> {
    if (request.kind === 'current') return ReuseSource.create(session.store, null)
    if (request.kind === 'zip') {
      const zipPath = await dialogs.chooseFile('Packs and zipped campaigns', ['zip'])
      return zipPath ? session.runExclusive(() => readZipSource(zipPath)) : null
    }
    if (
      request.kind === 'recent' &&
      !settings.current.recent.some(({ folder }) => folder === request.directory)
    )
      throwUserError('That is not a recent campaign.')
    const directory =
      request.kind === 'recent'
        ? request.directory
        : await dialogs.chooseDirectory('Choose a campaign’s folder')
    return directory
      ? ReuseSource.create(await readCampaign(directory), readDirectoryPackKeys(directory))
      : null
  }

  async function importItems(keys: string[], replacedKeys: ReadonlySet<string>): Promise<number | null> {
    const [source, { store }] = [requireSource(), session]
    const selection = filterSelection(
      await source.selectItems(store, keys),
      ({ key, status }) => status === 'new' || (status === 'clash' && replacedKeys.has(key)),
    )
    const command = {
      name: 'reuse.writeRecords',
      input: { sourceName: source.campaign.name, records: selection.records },
    }
    // A dry run, so that a rejected record leaves the notebook unchanged too.
    executeCommand(store.campaign, command, createEnvironment(store))
    return longTaskRunner.run('Importing', async (onProgress) => {
      const transaction = runNoteTransaction(
        new NotesDirectory(store.directory.path),
        async (writeNoteFile) => {
          await copyFiles(source, selection, store, writeNoteFile, onProgress)
          dispatchCommand(session, command)
        },
      )
      await wrapFsError('Nothing was imported.', transaction)
      return listSelectionItems(selection).length
    })
  }

  router.registerHandlers(reuseApi, {
    async 'reuse.openSource'({ source: request, isImport }) {
      closeSource()
      const source = await readSource(request)
      if (!source) return null
      const items = listSelectionItems(await source.compareWith(isImport ? session.store : null))
      openSource = source
      const { name, game } = source.campaign
      const warnings = request.kind === 'current' ? [] : source.store.notices.map(({ text }) => text)
      return { name, game, isPack: source.packKeys !== null, warnings, items }
    },
    'reuse.closeSource': () => session.runExclusive(async () => closeSource()),
    'reuse.import': ({ keys, replacedKeys }) =>
      session.runExclusive(() => importItems(keys, new Set(replacedKeys))),
    async 'reuse.createCampaign'({ name, shouldChooseDirectory, keys }) {
      const source = requireSource()
      const { files } = listDerivedFiles(name, source, await source.selectItems(null, keys))
      const parentDirectory = shouldChooseDirectory
        ? await dialogs.chooseDirectory('Where to keep the campaign')
        : getCampaignsDirectory()
      if (!parentDirectory) return
      const path = findUnusedDirectory(parentDirectory, name.trim())
      await session.runExclusive((setOpenStore) =>
        longTaskRunner.run('Making the campaign', async (onProgress) => {
          await wrapFsError(
            `The campaign could not be made in ${parentDirectory}.`,
            writeCampaignDirectory(path, files, onProgress),
          )
          await setOpenStore(await openStore(path, getBackupsDirectory()))
        }),
      )
    },
    'reuse.savePack': ({ keys }) =>
      session.runExclusive(async () => {
        const source = requireSource()
        const selection = await source.selectItems(null, keys)
        const { name } = source.campaign
        const { files, itemKeys } = listDerivedFiles(name, source, selection)
        return longTaskRunner.run('Saving the pack', (onProgress) =>
          dialogs.saveWithDialog(`${name} (GM pack)`, 'zip', () =>
            createZipStream([...listPackFiles(itemKeys), ...files], onProgress),
          ),
        )
      }),
  })
}
