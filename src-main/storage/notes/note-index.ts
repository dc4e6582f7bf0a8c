import { EventEmitter } from 'node:events'
import type { ListedNote } from '@core/ipc/notes'
import { MAX_NOTE_COUNT } from '@core/notes/limits'
import { isNotePath } from '@core/notes/paths'
import type { LinkableFile } from '@core/notes/resolver'
import pLimit from 'p-limit'
import { describeFsError } from '../../platform/fs-errors'
import { FORMER_NAMES_FILE } from '../files/campaign-files'
import { readNote } from './note-files'
import { getFileFingerprint, type NotesDirectory } from './note-paths'
import { type ParsedText, parseText } from './parsed-text'
import { createSearchEntry, SearchIndex } from './search-index'
import { iterateInSlices } from './time-slice'

export interface IndexedNote extends ListedNote, ParsedText {
  /** `getFileFingerprint` when the note was last read. */
  fingerprint: string
}

export const toListedNote = ({ path, version, modifiedAt, aliases, tags }: IndexedNote): ListedNote => ({
  path,
  version,
  modifiedAt,
  aliases,
  tags,
})

const UNREAD_CONTENT = { version: '', text: '', aliases: [], tags: [], links: [] }
const TOO_MANY_NOTES_MESSAGE = `The notebook has over ${MAX_NOTE_COUNT.toLocaleString('en')} notes, which is the limit for a campaign. The others are not listed.`

/** The notebook's paths and each note's parsed text. `scan` finds changes, and the notes are read in the background. */
export class NoteIndex extends EventEmitter<{ pathsChanged: []; notesRead: [IndexedNote[]] }> {
  readonly searchIndex = new SearchIndex()
  notes = new Map<string, IndexedNote>()
  attachmentPaths: string[] = []
  directoryPaths: string[] = []
  error: string | null = null
  /** False until the first scan has ended and its notes are read. */
  isReady = false
  #linkableFiles: LinkableFile[] | null = null
  #stalePaths = new Set<string>()
  #enqueueScan = pLimit(1)
  #enqueueRead = pLimit(1)
  #isClosed = false

  constructor(private directory: NotesDirectory) {
    super()
  }

  /** The same array until a path or an alias changes. */
  get linkableFiles(): LinkableFile[] {
    return (this.#linkableFiles ??= [
      ...Array.from(this.notes.values(), ({ path, aliases }) => ({ path, aliases })),
      ...this.attachmentPaths.map((path) => ({ path })),
    ])
  }

  /** Updates the paths from the disk, and marks each new or changed note for `readStaleNotes`. */
  scan(): Promise<void> {
    return this.#enqueueScan(async () => {
      const notes = new Map<string, IndexedNote>()
      const attachmentPaths: string[] = []
      const directoryPaths: string[] = []
      const stalePaths: string[] = []
      let error: string | null = null
      const entries = this.directory.walk((path, cause) => {
        error = `notes/${path} could not be read. ${describeFsError(cause)}`
      })
      for await (const { path, stats } of iterateInSlices(entries)) {
        if (this.#isClosed) return
        if (stats.isDirectory()) directoryPaths.push(path)
        else if (!isNotePath(path)) {
          if (path !== FORMER_NAMES_FILE) attachmentPaths.push(path)
        } else if (notes.size === MAX_NOTE_COUNT) {
          error = TOO_MANY_NOTES_MESSAGE
          break
        } else {
          const note = this.notes.get(path) ?? {
            ...UNREAD_CONTENT,
            path,
            fingerprint: '',
            modifiedAt: stats.mtime.toISOString(),
          }
          notes.set(path, note)
          if (note.fingerprint !== getFileFingerprint(stats)) stalePaths.push(path)
        }
      }
      const previousPaths = this.#serializePaths()
      for (const path of this.notes.keys()) if (!notes.has(path)) this.searchIndex.entriesByPath.delete(path)
      for (const path of stalePaths) this.#stalePaths.add(path)
      Object.assign(this, { notes, attachmentPaths, directoryPaths, error })
      if (this.#serializePaths() === previousPaths) return
      this.#linkableFiles = null
      this.emit('pathsChanged')
    })
  }

  #serializePaths(): string {
    return JSON.stringify([[...this.notes.keys()], this.attachmentPaths, this.directoryPaths, this.error])
  }

  markStale(path: string): void {
    this.#stalePaths.add(path)
  }

  /** Returns true if the note's content changed. */
  async #readNote(note: IndexedNote): Promise<boolean> {
    let content: ParsedText & { version: string } = UNREAD_CONTENT
    try {
      // Taken before the read, so that a write during it leaves the note stale.
      const stats = this.directory.getStats(note.path)
      if (!stats) return false
      const { text, version } = await readNote(this.directory, note.path)
      Object.assign(note, { fingerprint: getFileFingerprint(stats), modifiedAt: stats.mtime.toISOString() })
      if (version === note.version) return false
      content = { version, ...(await parseText(text)) }
    } catch {
      // An oversized or unreadable note is listed by its title. Opening it reports the cause.
    }
    const searchEntry = await createSearchEntry(note.path, content.aliases, content.text)
    if (this.notes.get(note.path) !== note) return false
    const hasChanged = content.version !== note.version
    if (content.aliases.join('\n') !== note.aliases.join('\n')) this.#linkableFiles = null
    Object.assign(note, content)
    this.searchIndex.entriesByPath.set(note.path, searchEntry)
    return hasChanged
  }

  readStaleNotes(): Promise<void> {
    return this.#enqueueRead(async () => {
      const changedNotes: IndexedNote[] = []
      for (const path of this.#stalePaths) {
        if (this.#isClosed) return
        this.#stalePaths.delete(path)
        const note = this.notes.get(path)
        if (note && (await this.#readNote(note))) changedNotes.push(note)
      }
      if (changedNotes.length > 0) this.emit('notesRead', changedNotes)
    })
  }

  async refresh(): Promise<void> {
    await this.scan()
    await this.readStaleNotes()
    if (this.isReady || this.#isClosed) return
    this.isReady = true
    this.emit('pathsChanged')
  }

  close(): void {
    this.#isClosed = true
    this.removeAllListeners()
  }
}
