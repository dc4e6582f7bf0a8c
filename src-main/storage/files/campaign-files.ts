import fs from 'node:fs'
import { dirname } from 'node:path'
import type { Campaign } from '@core/model/campaign'
import { type FileData, syncDirectory, writeFileAtomic } from '../../platform/atomic-write'
import { computeExtent, type EventLogStore } from '../store/event-log-store'
import { CampaignDirectory } from './campaign-directory'
import {
  createBaseSnapshot,
  FORMAT_VERSION,
  type JournalPosition,
  type LogExtent,
  SNAPSHOT_FILE,
  type SnapshotEnvelope,
  SPARE_SNAPSHOT_FILE,
} from './format'
import { getLogFile } from './log-records'
import { serializeSnapshot } from './serialize-snapshot'

export const ASSETS_DIRECTORY = 'assets'
export const NOTES_DIRECTORY = 'notes'
export const POSTS_FILE = 'posts.json'
/** The one hidden file in `NOTES_DIRECTORY` that is copied with a campaign. */
export const FORMER_NAMES_FILE = '.former-names.json'

/** The subdirectories that are extracted from a zip and restored from a backup. */
export const CAMPAIGN_DIRECTORIES = ['journal', 'log', ASSETS_DIRECTORY, NOTES_DIRECTORY]

/** True for a snapshot, for the record of posts, and for a file that is not hidden at any depth in `CAMPAIGN_DIRECTORIES`. */
export function isCampaignFile(file: string): boolean {
  const [topName = '', ...nestedNames] = file.split('/')
  if (nestedNames.length === 0) return [SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE, POSTS_FILE].includes(topName)
  if (file === `${NOTES_DIRECTORY}/${FORMER_NAMES_FILE}`) return true
  return CAMPAIGN_DIRECTORIES.includes(topName) && nestedNames.every((name) => /^[^.]/.test(name))
}

/** Called between files with the fraction completed. It may throw to cancel the operation. */
export type ProgressCallback = (fraction: number) => void

/** Returns the callback of a stage that takes the progress of `onProgress` from `start` to `end`. */
export const scaleProgress =
  (onProgress: ProgressCallback | undefined, start: number, end: number): ProgressCallback =>
  (fraction) =>
    onProgress?.(start + (end - start) * fraction)

/** A recursive `mkdir` of a drive's root fails with EPERM on Windows, so an existing directory is skipped. */
export function ensureDirectory(path: string): void {
  if (!fs.existsSync(path)) fs.mkdirSync(path, { recursive: true })
}

/** Writes `file` in `directory`, and creates each missing level between them. */
export function writeCampaignFile(directory: CampaignDirectory, file: string, data: FileData): Promise<void> {
  const segments = file.split('/')
  for (let depth = 2; depth < segments.length; depth++)
    directory.preparePath(segments.slice(0, depth).join('/'))
  return writeFileAtomic(directory.preparePath(file), data)
}

/**
 * A campaign's files, for a copy or a zip. Read them in order: the snapshot is last and needs the logs' checksums.
 * A log file with an `extent` need not be read by a caller that already has those bytes.
 */
export type CampaignFiles = [file: string, read: () => Buffer | Promise<Buffer>, extent?: LogExtent][]

export function listCampaignFiles(
  state: Campaign,
  lastPosition: JournalPosition,
  log?: EventLogStore,
  images: CampaignFiles = [],
  format = FORMAT_VERSION,
): CampaignFiles {
  const extents: SnapshotEnvelope['logs'] = { ...log?.extents }
  const listLogFiles = (logStore: EventLogStore): CampaignFiles =>
    logStore.sections.map((section) => [
      getLogFile(section),
      () => {
        const bytes = logStore.readSection(section)
        extents[section] = computeExtent(bytes)
        return bytes
      },
      logStore.getFlushedExtent(section),
    ])
  return [
    ...images,
    ...(log ? listLogFiles(log) : []),
    [SNAPSHOT_FILE, () => serializeSnapshot(createBaseSnapshot(state, lastPosition, extents, format))],
  ]
}

/** Creates the directory `path` and runs `writeFiles` in it. On failure, deletes the directory. */
export async function populateDirectory(
  path: string,
  writeFiles: (directory: CampaignDirectory) => Promise<void>,
): Promise<void> {
  ensureDirectory(dirname(path))
  fs.mkdirSync(path)
  try {
    const directory = new CampaignDirectory(path)
    await writeFiles(directory)
    const snapshot = directory.read(SNAPSHOT_FILE)
    if (snapshot && !directory.getSize(SPARE_SNAPSHOT_FILE))
      await writeFileAtomic(directory.resolvePath(SPARE_SNAPSHOT_FILE), snapshot)
    syncDirectory(dirname(path))
  } catch (error) {
    fs.rmSync(path, { recursive: true, force: true })
    throw error
  }
}

export const writeCampaignDirectory = (
  path: string,
  files: CampaignFiles,
  onProgress?: ProgressCallback,
): Promise<void> =>
  populateDirectory(path, async (directory) => {
    for (const [index, [file, read]] of files.entries()) {
      onProgress?.(index / files.length)
      await writeCampaignFile(directory, file, await read())
    }
  })
