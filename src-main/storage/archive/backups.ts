import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { idSchema } from '@core/util/field-schemas'
import pLimit from 'p-limit'
import * as z from 'zod'
import { removeTempFiles, writeFileAtomic } from '../../platform/atomic-write'
import { decodePortablePath, encodePortablePath } from '../../platform/portable-path'
import {
  type CampaignFiles,
  ensureDirectory,
  POSTS_FILE,
  type ProgressCallback,
  scaleProgress,
} from '../files/campaign-files'
import { parseJsonOrUndefined } from '../files/checksum'
import type { JournalPosition } from '../files/format'
import { NOTE_MANIFEST, NotePool } from '../notes/note-pool'
import { selectExpiredBackups } from './backup-retention'
import { compressLogs, readArchivedFile } from './compressed-logs'
import { IMAGE_MANIFEST, ImagePool, readImageManifest } from './image-pool'
import { createZipStream, verifyZip } from './zip'

const BACKUP_NAME_PATTERN = /^(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d{3})Z-(\d+)-([a-z0-9-]+)\.zip$/
const METADATA_FILE = 'about.json'

const metadataSchema = z.object({
  name: z.string(),
  /** The campaign's directory. */
  folder: z.string(),
  /** `readDirectoryId(folder)` when `folder` was recorded. */
  directoryId: z.string().optional(),
  /** The summary of each backup, keyed by the id of its last step. */
  holds: z.record(idSchema, z.string()).default({}),
  /** File names in order of creation, which the timestamps in them need not follow. */
  order: z.array(z.string()).default([]),
})
type Metadata = z.infer<typeof metadataSchema>

export interface Backup {
  path: string
  createdAt: string
  size: number
  /** The last journal line that the backup includes. */
  journalPosition: JournalPosition
}

interface BackupContents {
  files: CampaignFiles
  /** The last journal line that `files` include. */
  journalPosition: JournalPosition
  campaign: Pick<Metadata, 'name' | 'folder'>
  summary: string
  /** True if `files` have an older format. Its release cannot read compressed logs. */
  isLegacy: boolean
}

/** Shared by all instances: a moved campaign's old and new stores briefly use one directory. */
const enqueueWrite = pLimit(1)

const listDirectory = (directory: string): string[] =>
  fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(directory).sort() : []

/** An id that a rename preserves and a copy does not, or undefined if `path` cannot be read. */
export function readDirectoryId(path: string): string | undefined {
  try {
    const { dev, ino, birthtimeNs } = fs.statSync(path, { bigint: true })
    return `${dev}-${ino}-${birthtimeNs}`
  } catch {
    return undefined
  }
}

/** Returns the bytes of `file` in a backup, or null if it is absent or unreadable. */
export function readBackupFile({ path }: Backup, file: string): Uint8Array | null {
  try {
    return readArchivedFile(path, file)
  } catch {
    return null
  }
}

/** Posting writes no journal line, so a backup with the same journal position may lack a post. */
async function hasSamePosts(backup: Backup, files: CampaignFiles): Promise<boolean> {
  const [, read] = files.find(([file]) => file === POSTS_FILE) ?? []
  return !read || (await read()).equals(readBackupFile(backup, POSTS_FILE) ?? Buffer.alloc(0))
}

/** The backups of one copy of a campaign. They are outside its directory, so that they outlive it. */
export class BackupSet {
  readonly path: string
  readonly campaignId: string
  readonly imagePool: ImagePool
  readonly notePool: NotePool
  #dataDirectory: string
  #pinnedPath: string | null = null

  /** `directoryName` is `<campaign id>.<copy id>`, or the campaign id alone as release 0.1.0 wrote it. */
  private constructor(root: string, directoryName: string) {
    this.path = join(root, directoryName)
    this.campaignId = directoryName.split('.')[0] ?? ''
    this.imagePool = new ImagePool(this.path)
    this.notePool = new NotePool(this.path)
    this.#dataDirectory = dirname(root)
  }

  /** Creates an empty set. Its directory is created by the first write. */
  static create(root: string, campaignId: string): BackupSet {
    return new BackupSet(root, `${idSchema.parse(campaignId)}.${randomBytes(4).toString('hex')}`)
  }

  static listAll(root: string): BackupSet[] {
    return listDirectory(root)
      .map((name) => new BackupSet(root, name))
      .filter(({ campaignId }) => idSchema.safeParse(campaignId).success)
  }

  /** The campaign's name and directory when it was last backed up. */
  get metadata(): Metadata | undefined {
    const file = join(this.path, METADATA_FILE)
    if (!fs.existsSync(file)) return undefined
    const { data } = metadataSchema.safeParse(parseJsonOrUndefined(fs.readFileSync(file, 'utf8')), {
      jitless: true,
    })
    return data && { ...data, folder: decodePortablePath(this.#dataDirectory, data.folder) }
  }

  async updateMetadata(changes: Partial<Metadata>): Promise<void> {
    const metadata = { name: '', folder: '', holds: {}, order: [], ...this.metadata, ...changes }
    const json = JSON.stringify({
      ...metadata,
      directoryId: readDirectoryId(metadata.folder) ?? metadata.directoryId,
      folder: encodePortablePath(this.#dataDirectory, metadata.folder),
    })
    await writeFileAtomic(join(this.path, METADATA_FILE), json)
  }

  /** Newest first. Files missing from `order` count as oldest, and sort by timestamp. */
  list(): Backup[] {
    const order = this.metadata?.order ?? []
    return listDirectory(this.path)
      .sort((first, second) => order.indexOf(first) - order.indexOf(second))
      .reverse()
      .flatMap((name) => {
        const [, day, hour, minute, second, seq, id] = BACKUP_NAME_PATTERN.exec(name) ?? []
        if (!id) return []
        const path = join(this.path, name)
        const createdAt = `${day}T${hour}:${minute}:${second}Z`
        return { path, createdAt, size: fs.statSync(path).size, journalPosition: { seq: Number(seq), id } }
      })
  }

  /** Runs `operation`. Meanwhile, backups that this instance writes do not evict the one at `path`. */
  runWithPinnedBackup<T>(path: string, operation: () => Promise<T>): Promise<T> {
    this.#pinnedPath = path
    return operation().finally(() => (this.#pinnedPath = null))
  }

  /** Pools an image of the campaign in `campaignDirectory` ahead of the first backup that uses it. */
  addImage(name: string, bytes: Uint8Array, campaignDirectory: string): Promise<void> {
    return enqueueWrite(async () => {
      ensureDirectory(this.path)
      // Without metadata, another copy of the campaign would adopt this directory.
      if (!this.metadata) await this.updateMetadata({ folder: campaignDirectory })
      await this.imagePool.addImage(name, bytes)
    })
  }

  /**
   * Writes a backup that ends at `journalPosition`, unless the newest already does and has the same notes and posts, and then applies
   * retention. Returns the paths in the notebook that could not be read.
   */
  createBackup(
    { files, journalPosition, campaign, summary, isLegacy }: BackupContents,
    onProgress?: ProgressCallback,
  ): Promise<string[]> {
    return enqueueWrite(async () => {
      ensureDirectory(this.path)
      await removeTempFiles(this.path)
      const { imageNames, unpooled } = await this.imagePool.addFrom(files, scaleProgress(onProgress, 0, 0.2))
      const existingBackups = this.list().reverse()
      const previousBackup = existingBackups.at(-1)
      const previousPath = previousBackup?.path
      const notes = await this.notePool.addFrom(
        campaign.folder,
        previousPath,
        scaleProgress(onProgress, 0.2, 0.5),
      )
      const isCurrent =
        previousBackup?.journalPosition.id === journalPosition.id &&
        !notes.hasChanged &&
        (await hasSamePosts(previousBackup, files))
      const name = `${new Date().toISOString().replaceAll(':', '')}-${journalPosition.seq}-${journalPosition.id}.zip`
      const summaries = Object.entries(this.metadata?.holds ?? {}).filter(([positionId]) =>
        existingBackups.some((backup) => backup.journalPosition.id === positionId),
      )
      // Metadata goes first, so a crash cannot leave a new backup that sorts as the oldest.
      await this.updateMetadata({
        ...campaign,
        holds: { [journalPosition.id]: summary, ...Object.fromEntries(summaries) },
        order: [...existingBackups.map(({ path }) => basename(path)), ...(isCurrent ? [] : [name])],
      })
      if (!isCurrent)
        await this.#writeZip(
          name,
          [
            [IMAGE_MANIFEST, () => Buffer.from(JSON.stringify(imageNames))],
            [NOTE_MANIFEST, () => Buffer.from(JSON.stringify(notes.manifest))],
            ...(isLegacy ? unpooled : await compressLogs(unpooled, previousPath)),
          ],
          scaleProgress(onProgress, 0.5, 1),
        )
      await this.#pruneBackups(imageNames)
      return notes.failedPaths
    })
  }

  /** Reads the zip back, so that an unreadable backup never evicts a readable one. */
  async #writeZip(name: string, files: CampaignFiles, onProgress: ProgressCallback): Promise<void> {
    const path = join(this.path, name)
    await writeFileAtomic(path, createZipStream(files, onProgress))
    try {
      await verifyZip(path)
    } catch (error) {
      fs.rmSync(path, { force: true })
      throw error
    }
  }

  /** Best effort: a file that is locked now is deleted after a later backup. */
  async #pruneBackups(currentImageNames: string[]): Promise<void> {
    const expiredBackups = selectExpiredBackups(this.list()).filter(({ path }) => path !== this.#pinnedPath)
    await Promise.allSettled(expiredBackups.map(({ path }) => fs.promises.rm(path)))
    if (expiredBackups.length > 0) await this.notePool.pruneContents(this.list().map(({ path }) => path))
    let referencedNames
    try {
      referencedNames = this.list().flatMap(({ path }) => readImageManifest(path))
    } catch {
      // An unreadable backup may reference any image.
      return
    }
    await this.imagePool.pruneImages([...currentImageNames, ...referencedNames])
  }
}
