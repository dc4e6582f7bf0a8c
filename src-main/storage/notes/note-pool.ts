import fs from 'node:fs'
import { join } from 'node:path'
import pLimit from 'p-limit'
import * as z from 'zod'
import { renameWithRetry, syncDirectory } from '../../platform/atomic-write'
import { readZipEntry } from '../archive/zip-entries'
import {
  type CampaignFiles,
  ensureDirectory,
  NOTES_DIRECTORY,
  type ProgressCallback,
} from '../files/campaign-files'
import { getFileFingerprint, NotesDirectory } from './note-paths'
import { iterateInSlices } from './time-slice'

/** The entry of a backup zip that lists the notebook's files. Their content is in the pool beside the zip. */
export const NOTE_MANIFEST = 'notes.json'

/** Flushes overlap, which shortens the first backup of a large notebook. */
const WRITE_CONCURRENCY = 8

/** `signature` is the file's `getFileFingerprint` when it was hashed. */
const manifestSchema = z.array(
  z.object({ path: z.string(), hash: z.string().regex(/^[0-9a-f]{64}$/), signature: z.string() }),
)
type NoteManifest = z.infer<typeof manifestSchema>

/** Empty for a backup without notes. Throws if the zip is unreadable. */
const readNoteManifest = (zipPath: string): NoteManifest =>
  manifestSchema.parse(JSON.parse(readZipEntry(zipPath, NOTE_MANIFEST)?.toString() ?? '[]'))

function readManifestOrEmpty(zipPath: string | undefined): NoteManifest {
  try {
    return zipPath ? readNoteManifest(zipPath) : []
  } catch {
    return []
  }
}

/** Hashes on the thread pool, since a file may be a large image. */
const computeHash = async (bytes: Buffer<ArrayBuffer>): Promise<string> =>
  Buffer.from(await crypto.subtle.digest('SHA-256', bytes)).toString('hex')

const serializeContent = (manifest: NoteManifest): string =>
  JSON.stringify(manifest.map(({ path, hash }) => `${path}/${hash}`).sort())

export interface PooledNotes {
  manifest: NoteManifest
  /** True if a path or its content differs from the previous backup. */
  hasChanged: boolean
  /** Files and directories that could not be read. The manifest has their previous versions, if any. */
  failedPaths: string[]
}

/** One copy of each version of a notebook file, named by its hash and shared by the backups in `backupDirectory`. */
export class NotePool {
  #path: string

  constructor(backupDirectory: string) {
    this.#path = join(backupDirectory, NOTES_DIRECTORY)
  }

  #listHashes(): Set<string> {
    return new Set(fs.existsSync(this.#path) ? fs.readdirSync(this.#path) : [])
  }

  /** Returns the hash of `bytes`. The caller flushes the directory, once for all files. */
  async #addContent(bytes: Buffer<ArrayBuffer>, pooledHashes: Set<string>): Promise<string> {
    const hash = await computeHash(bytes)
    if (pooledHashes.has(hash)) return hash
    pooledHashes.add(hash)
    ensureDirectory(this.#path)
    const file = join(this.#path, hash)
    await fs.promises.writeFile(`${file}.tmp`, bytes, { flush: true })
    await renameWithRetry(`${file}.tmp`, file)
    return hash
  }

  /** Pools the notebook in `campaignPath`. Reads only the files that differ from the backup `previousZipPath`. */
  async addFrom(
    campaignPath: string,
    previousZipPath: string | undefined,
    onProgress: ProgressCallback,
  ): Promise<PooledNotes> {
    const previousManifest = readManifestOrEmpty(previousZipPath)
    if (!fs.existsSync(campaignPath))
      return { manifest: previousManifest, hasChanged: false, failedPaths: [] }
    const previousEntries = new Map(previousManifest.map((entry) => [entry.path, entry]))
    const pooledHashes = this.#listHashes()
    const directory = new NotesDirectory(campaignPath)
    const manifest: NoteManifest = []
    const failedPaths: string[] = []
    const recordFailure = (failedPath: string): void => {
      failedPaths.push(failedPath)
      const isAffected = (path: string): boolean => !failedPath || `${path}/`.startsWith(`${failedPath}/`)
      manifest.push(...previousManifest.filter(({ path }) => isAffected(path)))
    }
    const changedFiles: { path: string; signature: string }[] = []
    for await (const { path, stats } of iterateInSlices(directory.walk(recordFailure))) {
      const [previous, signature] = [previousEntries.get(path), getFileFingerprint(stats)]
      if (previous?.signature === signature && pooledHashes.has(previous.hash)) manifest.push(previous)
      else if (stats.isFile()) changedFiles.push({ path, signature })
    }
    const limitConcurrency = pLimit(WRITE_CONCURRENCY)
    const addFile = async (path: string, signature: string, index: number): Promise<void> => {
      onProgress(index / changedFiles.length)
      const bytes = await fs.promises.readFile(join(directory.rootPath, path)).catch((error) => {
        if (error.code !== 'ENOENT') recordFailure(path)
      })
      if (bytes) manifest.push({ path, signature, hash: await this.#addContent(bytes, pooledHashes) })
    }
    const results = await Promise.allSettled(
      changedFiles.map(({ path, signature }, index) => limitConcurrency(addFile, path, signature, index)),
    )
    if (changedFiles.length > 0 && fs.existsSync(this.#path)) syncDirectory(this.#path)
    for (const result of results) if (result.status === 'rejected') throw result.reason
    return {
      manifest,
      failedPaths,
      hasChanged: serializeContent(manifest) !== serializeContent(previousManifest),
    }
  }

  /** The notebook files of the backup `zipPath` that the pool has, by their paths in a campaign directory. */
  listFiles(zipPath: string | undefined): CampaignFiles {
    const pooledHashes = this.#listHashes()
    return readManifestOrEmpty(zipPath)
      .filter(({ hash }) => pooledHashes.has(hash))
      .map(({ path, hash }) => [`${NOTES_DIRECTORY}/${path}`, () => fs.readFileSync(join(this.#path, hash))])
  }

  /** Deletes the damaged files that the backup `zipPath` references, and returns the paths that it cannot restore. */
  async verifyFiles(zipPath: string, onProgress?: ProgressCallback): Promise<string[]> {
    const missingPaths: string[] = []
    const manifest = readManifestOrEmpty(zipPath)
    for (const [index, { path, hash }] of manifest.entries()) {
      onProgress?.(index / manifest.length)
      const file = join(this.#path, hash)
      if (fs.existsSync(file) && (await computeHash(await fs.promises.readFile(file))) === hash) continue
      fs.rmSync(file, { force: true })
      missingPaths.push(path)
    }
    return missingPaths
  }

  /** Best effort. Deletes every file that none of `zipPaths` references. */
  async pruneContents(zipPaths: readonly string[]): Promise<void> {
    const unusedHashes = this.#listHashes()
    try {
      for await (const zipPath of iterateInSlices(zipPaths)) {
        if (unusedHashes.size === 0) return
        for (const { hash } of readNoteManifest(zipPath)) unusedHashes.delete(hash)
      }
    } catch {
      // An unreadable backup may reference any file.
      return
    }
    await Promise.allSettled([...unusedHashes].map((hash) => fs.promises.rm(join(this.#path, hash))))
  }
}
