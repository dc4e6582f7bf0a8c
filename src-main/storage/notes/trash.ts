import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { dirname, posix } from 'node:path'
import type { TrashEntry } from '@core/ipc/notes'
import { getDirectory } from '@core/notes/paths'
import { throwUserError } from '@core/util/errors'
import * as z from 'zod'
import { renameWithRetry, syncDirectory, writeFileAtomic } from '../../platform/atomic-write'
import { parseJsonOrUndefined } from '../files/checksum'
import type { NotesDirectory } from './note-paths'
import { iterateInSlices } from './time-slice'

/** Hidden, so Obsidian, zips and backups ignore it. */
const TRASH_DIRECTORY = '.trash'
const ENTRY_FILE = '.entry.json'
const ENTRY_ID_PATTERN = /^\d+-[0-9a-f]{8}$/

/** Renames within the notebook, creates the target's directory, and flushes both directories. */
export async function moveEntry(directory: NotesDirectory, path: string, newPath: string): Promise<void> {
  directory.ensureDirectory(getDirectory(newPath))
  const [source, target] = [directory.resolveInternalPath(path), directory.resolveInternalPath(newPath)]
  await renameWithRetry(source, target)
  for (const parent of new Set([dirname(source), dirname(target)])) syncDirectory(parent)
}

const getContentPath = ({ id, path }: TrashEntry): string =>
  `${TRASH_DIRECTORY}/${id}/${posix.basename(path)}`

/** Each deleted file or directory is in `.trash/<id>/`, beside a record of its original path. */
export class Trash {
  #entrySchema = z.object({ path: z.string(), deletedAt: z.string() })

  constructor(private directory: NotesDirectory) {}

  async addEntry(path: string): Promise<TrashEntry> {
    const id = `${Date.now()}-${randomBytes(4).toString('hex')}`
    const record = { path, deletedAt: new Date().toISOString() }
    this.directory.ensureDirectory(`${TRASH_DIRECTORY}/${id}`)
    const recordPath = this.directory.resolveInternalPath(`${TRASH_DIRECTORY}/${id}/${ENTRY_FILE}`)
    await writeFileAtomic(recordPath, JSON.stringify(record))
    await moveEntry(this.directory, path, getContentPath({ id, ...record }))
    return { id, ...record }
  }

  #findEntry(id: string): TrashEntry | undefined {
    const recordPath = `${TRASH_DIRECTORY}/${id}/${ENTRY_FILE}`
    if (!ENTRY_ID_PATTERN.test(id) || !this.directory.getStats(recordPath)) return undefined
    const json = fs.readFileSync(this.directory.resolveInternalPath(recordPath), 'utf8')
    const { data } = this.#entrySchema.safeParse(parseJsonOrUndefined(json))
    return data && this.directory.getStats(getContentPath({ id, ...data })) ? { id, ...data } : undefined
  }

  /** Newest first. */
  async listEntries(): Promise<TrashEntry[]> {
    if (!this.directory.getStats(TRASH_DIRECTORY)) return []
    const ids = fs.readdirSync(this.directory.resolveInternalPath(TRASH_DIRECTORY)).sort().reverse()
    const entries: (TrashEntry | undefined)[] = []
    for await (const id of iterateInSlices(ids)) entries.push(this.#findEntry(id))
    return entries.filter((entry) => entry !== undefined)
  }

  /** Permanently deletes the entries `ids`. Other content of `.trash`, such as Obsidian's own, stays. */
  async purgeEntries(ids: readonly string[]): Promise<void> {
    for (const id of ids)
      if (this.#findEntry(id))
        await fs.promises.rm(this.directory.resolveInternalPath(`${TRASH_DIRECTORY}/${id}`), {
          recursive: true,
        })
  }

  /** Returns the restored path, which is numbered if the original path is in use. */
  async restoreEntry(id: string): Promise<string> {
    const entry = this.#findEntry(id) ?? throwUserError('That is no longer in the trash.')
    this.directory.resolvePath(entry.path)
    const path = this.directory.findUnusedPath(entry.path)
    await moveEntry(this.directory, getContentPath(entry), path)
    await fs.promises.rm(this.directory.resolveInternalPath(`${TRASH_DIRECTORY}/${id}`), { recursive: true })
    return path
  }
}
