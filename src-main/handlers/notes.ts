import { type LinkRewriteReport, type NoteImportReport, type NoteMove, notesApi } from '@core/ipc/notes'
import { getDirectory, getNoteTitle } from '@core/notes/paths'
import { havePlanOrEffectNamesChanged } from '@core/notes/records'
import { executeCommand } from '@core/runtime/execute-command'
import { gameDefinitions } from '@core/runtime/game-registry'
import { throwUserError } from '@core/util/errors'
import { clipboard, ipcMain, shell } from 'electron'
import * as z from 'zod'
import { describeFsError, wrapFsError } from '../platform/fs-errors'
import { createEnvironment, dispatchCommand } from '../session/handle-command'
import type { RewriteResult } from '../storage/notes/move-notes'
import type { Notebook } from '../storage/notes/notebook'
import type { CampaignStore } from '../storage/store/campaign-store'
import type { MainServices } from './services'

/** Keeps one `Notebook` open for the session's campaign, and forwards its changes to the GM's window. */
export class NotebookSession {
  #notebook: Promise<Notebook> | null = null
  #characterNamesVersion: symbol | undefined

  constructor(private services: MainServices) {
    const { session } = services
    session.on('opened', () => this.#switchNotebook())
    session.on('update', (_update, previousState) => {
      const { campaign, characterNamesVersion } = session.store
      if (
        characterNamesVersion !== this.#characterNamesVersion ||
        havePlanOrEffectNamesChanged(gameDefinitions[campaign.game], previousState, campaign)
      )
        this.#updateEntities()
      this.#characterNamesVersion = characterNamesVersion
    })
    session.on('noteMoveRequested', (move) => this.#performMove(move))
    this.#switchNotebook()
  }

  #switchNotebook(): void {
    const store = this.services.session.currentStore
    void this.#notebook?.then((notebook) => notebook.close())
    this.#characterNamesVersion = store?.characterNamesVersion
    this.#notebook = store && this.#openNotebook(store)
  }

  async #openNotebook(store: CampaignStore): Promise<Notebook> {
    const { router } = this.services
    const { Notebook } = await import('../storage/notes/notebook')
    const notebook = new Notebook(store.directory.path, () => store.campaign)
    notebook.on('listed', () => router.sendToRenderer('notes.listed', notebook.listing))
    notebook.on('changed', (notes) => router.sendToRenderer('notes.changed', notes))
    notebook.on('watchError', (error) =>
      store.addNotice('Changes that other programs make to notes may not be shown.', describeFsError(error)),
    )
    void notebook.start()
    return notebook
  }

  #updateEntities(): void {
    const [pendingNotebook, { session }] = [this.#notebook, this.services]
    const { store } = session
    session
      .runExclusive(async () => {
        // The step's patches reach the window before the entities are compared.
        await new Promise(setImmediate)
        await (await pendingNotebook)?.updateEntities()
      })
      .catch((error) =>
        store.addNotice(
          'Links to a former name will stop working when the campaign closes.',
          describeFsError(error),
        ),
      )
  }

  /** Moves the files for an undo or a redo, whose patches have already changed the records' links. */
  #performMove({ path, newPath }: NoteMove): void {
    const [pendingNotebook, { session, router }] = [this.#notebook, this.services]
    const { store } = session
    session
      .runExclusive(async () => {
        const result = await (await pendingNotebook)?.moveEntry(path, newPath)
        if (!result) return
        router.sendToRenderer('notes.moved', { path, newPath: result.newPath })
        if (result.failedPaths.length > 0)
          store.addNotice(`Some links to ${path} could not be updated.`, ...result.failedPaths)
      })
      .catch((error) => store.addNotice(`${path} could not be moved to ${newPath}.`, describeFsError(error)))
  }

  getNotebook(): Promise<Notebook> {
    return this.#notebook ?? throwUserError('No campaign is open.')
  }

  /** Runs `operation` in the session's queue, so that closing, quitting, zips and restores wait for it. */
  runWrite<T>(errorPrefix: string, operation: (notebook: Notebook) => Promise<T>): Promise<T> {
    return this.services.session.runExclusive(async () =>
      wrapFsError(errorPrefix, operation(await this.getNotebook())),
    )
  }
}

/** Returns a function that takes the paths that the preload last sent. */
function listenForDrops({ gmWindow }: MainServices): () => string[] {
  let droppedPaths: string[] = []
  ipcMain.on('drop', ({ senderFrame }, paths: unknown) => {
    if (senderFrame && senderFrame === gmWindow.current?.webContents.mainFrame)
      droppedPaths = z.array(z.string()).parse(paths).filter(Boolean)
  })
  return () =>
    droppedPaths.length > 0
      ? droppedPaths.splice(0)
      : throwUserError('Drop a folder or files from this computer.')
}

const formatMoveLabel = ({ path, newPath }: NoteMove): string =>
  getDirectory(path) === getDirectory(newPath)
    ? `Rename ${getNoteTitle(path)} to ${getNoteTitle(newPath)}`
    : `Move ${getNoteTitle(path)}`

const toRewriteReport = ({ rewrittenCount, recordEdits, failedPaths }: RewriteResult): LinkRewriteReport => ({
  rewrittenCount: rewrittenCount + recordEdits.length,
  failedPaths,
})

export function registerNoteHandlers(services: MainServices, notebooks: NotebookSession): void {
  const { session, router, dialogs, longTaskRunner } = services
  const takeDroppedPaths = listenForDrops(services)

  async function importFrom(source: 'dialog' | 'drop'): Promise<NoteImportReport | null> {
    const sources =
      source === 'drop'
        ? takeDroppedPaths()
        : await dialogs.chooseImportExportDirectory('Import a folder of notes')
    if (sources.length === 0) return null
    return notebooks.runWrite('The import stopped.', (notebook) =>
      longTaskRunner.run('Importing notes', (onProgress) => notebook.importNotes(sources, onProgress)),
    )
  }

  /** Commits `noteMove` and the records' rewritten links as one undo step. */
  function commitMove(noteMove: NoteMove, { recordEdits: edits }: RewriteResult): void {
    session.writeStep((store) => {
      const command = { name: 'links.rewrite', input: { edits } }
      const result = executeCommand(store.campaign, command, createEnvironment(store))
      return store.commit({ ...result, label: formatMoveLabel(noteMove), screen: 'notes', noteMove })
    })
  }

  router.registerHandlers(notesApi, {
    'notes.list': async () => {
      const notebook = await notebooks.getNotebook()
      if (!notebook.index.isReady) await notebook.index.scan()
      return notebook.listing
    },
    'notes.read': async ({ path }) =>
      wrapFsError(`${path} could not be read.`, (await notebooks.getNotebook()).readNote(path)),
    'notes.write': ({ campaignId, path, text, baseVersion }) =>
      notebooks.runWrite(`${path} could not be saved.`, async (notebook) => {
        if (campaignId !== session.store.campaign.id)
          throwUserError(`The campaign was closed before ${path} was saved.`)
        const result = await notebook.writeNote(path, text, baseVersion)
        if (result.conflictPath)
          session.store.addNotice(
            'A note was changed here and in another program. Both versions are kept.',
            `The other version of ${path} is ${result.conflictPath}.`,
          )
        return result
      }),
    'notes.create': ({ directoryPath, name, text }) =>
      notebooks.runWrite('The note could not be made.', (notebook) =>
        notebook.createNote(directoryPath, name, text),
      ),
    'notes.createDirectory': ({ path }) =>
      notebooks.runWrite('The folder could not be made.', (notebook) => notebook.createDirectory(path)),
    'notes.move': ({ path, newPath }) =>
      notebooks.runWrite(`${path} could not be moved.`, async (notebook) => {
        const result = await notebook.moveEntry(path, newPath)
        if (result.failedPaths.length > 0)
          session.store.addNotice(`Some links to ${path} could not be updated.`, ...result.failedPaths)
        if (result.newPath !== path) commitMove({ path, newPath: result.newPath }, result)
        return toRewriteReport(result)
      }),
    'notes.updateHeadingLinks': ({ campaignId, path, previousText, scope }) =>
      notebooks.runWrite(`The links to ${path} could not be updated.`, async (notebook) => {
        if (campaignId !== session.store.campaign.id)
          throwUserError(`The campaign was closed before the links to ${path} were updated.`)
        const result = await notebook.updateHeadingLinks(path, previousText, scope)
        dispatchCommand(session, { name: 'links.rewrite', input: { edits: result.recordEdits } })
        return toRewriteReport(result)
      }),
    'notes.delete': ({ path }) =>
      notebooks.runWrite(`${path} could not be deleted.`, (notebook) => notebook.deleteEntry(path)),
    'notes.listTrash': async () => (await notebooks.getNotebook()).trash.listEntries(),
    'notes.purge': ({ ids }) =>
      notebooks.runWrite('The deleted notes could not be removed.', ({ trash }) => trash.purgeEntries(ids)),
    'notes.restore': ({ id }) =>
      notebooks.runWrite('That could not be restored.', (notebook) => notebook.restoreEntry(id)),
    'notes.addImage': ({ name, base64 }) =>
      notebooks.runWrite(`${name} could not be added.`, (notebook) =>
        notebook.addImage(name, Buffer.from(base64, 'base64')),
      ),
    'notes.search': async ({ query, limit }) =>
      (await notebooks.getNotebook()).index.searchIndex.search(query, limit),
    'notes.listBacklinks': async ({ target }) => (await notebooks.getNotebook()).listBacklinks(target),
    'notes.import': ({ source }) => importFrom(source),
    'notes.copyUrl': ({ url }) => clipboard.writeText(url),
    'notes.showDirectory': () =>
      notebooks.runWrite('The notes folder could not be made.', async ({ directory }) => {
        directory.ensureDirectory('')
        shell.showItemInFolder(directory.rootPath)
      }),
  })
}
