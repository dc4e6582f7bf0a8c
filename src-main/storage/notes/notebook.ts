import { EventEmitter } from 'node:events'
import { relative, sep } from 'node:path'
import type {
  Backlink,
  BacklinkTarget,
  ListedNote,
  NotebookListing,
  NoteContent,
  NoteImportReport,
  NoteWriteResult,
  TrashEntry,
} from '@core/ipc/notes'
import type { Campaign } from '@core/model/campaign'
import { findHeadingRenames, type HeadingLinkScope } from '@core/notes/heading-links'
import { assertNoteCount } from '@core/notes/limits'
import { foldCaseAndUnicodeForm, getFileName, isImagePath } from '@core/notes/paths'
import type { LinkResolver } from '@core/notes/resolver'
import { throwUserError } from '@core/util/errors'
import { type FSWatcher, watch } from 'chokidar'
import type { ProgressCallback } from '../files/campaign-files'
import { importNotes } from './import-notes'
import { LinkIndex } from './link-index'
import { moveAndRewriteLinks, rewriteLinksToHeadings, type RewriteResult } from './move-notes'
import { createNote, readNote, writeNote } from './note-files'
import { NoteIndex, toListedNote } from './note-index'
import {
  findNumberedPath,
  isHiddenName,
  isTempPath,
  MAX_IMAGE_BYTES,
  NotesDirectory,
  sanitizeStem,
} from './note-paths'
import { Trash } from './trash'

const ATTACHMENTS_DIRECTORY = 'attachments'
/** Batches the events of a sync or a checkout into one scan. */
const SCAN_DELAY_MS = 100

/** The notes of one open campaign. The caller runs the methods that write one at a time. */
export class Notebook extends EventEmitter<{ listed: []; changed: [ListedNote[]]; watchError: [unknown] }> {
  readonly directory: NotesDirectory
  readonly index: NoteIndex
  readonly #links: LinkIndex
  readonly trash: Trash
  #watcher: FSWatcher | null = null
  #scanTimer: NodeJS.Timeout | null = null

  constructor(campaignPath: string, getCampaign: () => Campaign) {
    super()
    this.directory = new NotesDirectory(campaignPath)
    this.index = new NoteIndex(this.directory)
    this.#links = new LinkIndex(this.directory, this.index, getCampaign)
    this.trash = new Trash(this.directory)
    this.index.on('pathsChanged', () => this.emit('listed'))
    this.index.on('notesRead', (notes) => this.emit('changed', notes.map(toListedNote)))
  }

  /** Starts watching, and resolves once every note is indexed. Creates no file. */
  start(): Promise<void> {
    const { rootPath } = this.directory
    const toNotePath = (file: string): string => relative(rootPath, file).split(sep).join('/')
    this.#watcher = watch(rootPath, {
      ignored: (file) => isTempPath(file) || toNotePath(file).split('/').some(isHiddenName),
      ignoreInitial: true,
      followSymlinks: false,
      ignorePermissionErrors: true,
    })
      .on('all', (event, file) => {
        const path = toNotePath(file)
        if (event === 'change' && this.index.notes.has(path)) void this.#indexNote(path)
        else this.#scheduleScan()
      })
      // A file that changed while the watcher was starting has no event.
      .on('ready', () => this.#scheduleScan())
      .on('error', (error) => this.emit('watchError', error))
    return this.index.refresh()
  }

  #scheduleScan(): void {
    this.#scanTimer ??= setTimeout(() => {
      this.#scanTimer = null
      void this.index.refresh()
    }, SCAN_DELAY_MS)
  }

  #indexNote(path: string): Promise<void> {
    this.index.markStale(path)
    return this.index.readStaleNotes()
  }

  /** Lists the paths that an operation added or removed. It does not wait for the first indexing. */
  async #updateListing(): Promise<void> {
    await this.index.scan()
    const pendingRead = this.index.readStaleNotes()
    if (this.index.isReady) await pendingRead
  }

  get resolver(): LinkResolver {
    return this.#links.resolver
  }

  get listing(): NotebookListing {
    const { notes, attachmentPaths, directoryPaths, isReady, error } = this.index
    return {
      notes: Array.from(notes.values(), toListedNote),
      imagePaths: attachmentPaths.filter(isImagePath),
      directoryPaths,
      formerNames: this.#links.formerNames,
      isIndexing: !isReady,
      error,
    }
  }

  readNote(path: string): Promise<NoteContent> {
    return readNote(this.directory, path)
  }

  /** Waits for the notes that are being read, so that the result is complete. */
  async listBacklinks(target: BacklinkTarget): Promise<Backlink[]> {
    await (this.index.isReady ? this.index.readStaleNotes() : this.index.refresh())
    return this.#links.listBacklinks(target)
  }

  /** Call after a character, a plan or an effect is added, removed or renamed. */
  async updateEntities(): Promise<void> {
    if (await this.#links.updateEntities()) this.emit('listed')
  }

  importNotes(sources: readonly string[], onProgress?: ProgressCallback): Promise<NoteImportReport> {
    return importNotes(this.directory, sources, onProgress).finally(() => this.#updateListing())
  }

  async writeNote(path: string, text: string, baseVersion: string): Promise<NoteWriteResult> {
    const result = await writeNote(this.directory, path, text, baseVersion)
    if (result.conflictPath || !this.index.notes.has(path)) await this.index.scan()
    const pendingRead = this.#indexNote(path)
    if (this.index.isReady) await pendingRead
    return result
  }

  async createNote(directoryPath: string, name: string, text: string): Promise<string> {
    assertNoteCount(this.index.notes.size + 1)
    const path = await createNote(this.directory, directoryPath, name, text)
    await this.#updateListing()
    return path
  }

  async createDirectory(requestedPath: string): Promise<void> {
    const path = this.directory.normalizeDirectoryPath(requestedPath)
    if (this.directory.getStats(path)) throwUserError(`There is already a ${path || 'notes folder'}.`)
    this.directory.ensureDirectory(path)
    await this.#updateListing()
  }

  /** The image's file name is unique in the notebook, so that `![[name]]` finds it from any note. */
  async addImage(name: string, bytes: Buffer): Promise<string> {
    if (bytes.length > MAX_IMAGE_BYTES) throwUserError(`${name} is over 50 MB.`)
    const { fileTypeFromBuffer } = await import('file-type')
    // SVG is text, so it has no signature.
    const isSvg = /\.svg$/i.test(name) && bytes.includes('<svg')
    const extension = isSvg ? 'svg' : (await fileTypeFromBuffer(bytes))?.ext.replace('apng', 'png')
    if (!isImagePath(`.${extension}`))
      throwUserError(`${name} is not a PNG, JPEG, WebP, GIF, AVIF, BMP or SVG image.`)
    await this.index.scan()
    const usedNames = new Set(
      this.index.attachmentPaths.map((path) => foldCaseAndUnicodeForm(getFileName(path))),
    )
    const fileName = findNumberedPath(
      `${sanitizeStem(isImagePath(name) ? name.slice(0, name.lastIndexOf('.')) : name)}.${extension}`,
      (candidate) => !usedNames.has(foldCaseAndUnicodeForm(candidate)),
    )
    const path = this.directory.findUnusedPath(
      `${this.directory.normalizeDirectoryPath(ATTACHMENTS_DIRECTORY)}/${fileName}`,
    )
    await this.directory.writeFile(path, bytes)
    await this.#updateListing()
    return path
  }

  async moveEntry(path: string, newPath: string): Promise<RewriteResult & { newPath: string }> {
    await this.index.refresh()
    const result = await moveAndRewriteLinks(this.directory, this.#links, path, newPath)
    await this.#updateListing()
    return result
  }

  /** Rewrites the links to the headings of `path` that were renamed since it had `previousText`. */
  async updateHeadingLinks(
    path: string,
    previousText: string,
    scope: HeadingLinkScope = 'all',
  ): Promise<RewriteResult> {
    const renames = findHeadingRenames(previousText, (await this.readNote(path)).text)
    if (renames.size > 0) await this.index.refresh()
    const result = await rewriteLinksToHeadings(this.directory, this.#links, path, renames, scope)
    if (result.rewrittenCount > 0) await this.#updateListing()
    return result
  }

  async deleteEntry(path: string): Promise<TrashEntry> {
    this.directory.resolvePath(path)
    if (!this.directory.getStats(path)) throwUserError(`There is no ${path} in the notebook.`)
    const entry = await this.trash.addEntry(path)
    await this.#updateListing()
    return entry
  }

  async restoreEntry(trashId: string): Promise<string> {
    const path = await this.trash.restoreEntry(trashId)
    await this.#updateListing()
    return path
  }

  async close(): Promise<void> {
    this.removeAllListeners()
    this.index.close()
    if (this.#scanTimer) clearTimeout(this.#scanTimer)
    await this.#watcher?.close()
  }
}
