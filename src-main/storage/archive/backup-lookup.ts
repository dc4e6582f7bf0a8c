import fs from 'node:fs'
import { join } from 'node:path'
import type { CampaignDirectory } from '../files/campaign-directory'
import { parseJsonOrUndefined } from '../files/checksum'
import { type JournalPosition, SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE } from '../files/format'
import { Journal } from '../store/journal'
import { containsPosition } from '../store/journal-graph'
import { BackupSet, readDirectoryId } from './backups'

/** The id of the campaign in `directory`, or undefined if neither snapshot parses. */
export function readCampaignId(directory: string): string | undefined {
  for (const name of [SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE]) {
    const path = join(directory, name)
    if (!fs.existsSync(path)) continue
    const snapshot = parseJsonOrUndefined(new TextDecoder().decode(fs.readFileSync(path))) as {
      state?: { id?: string }
    } | null
    if (snapshot?.state?.id) return snapshot.state.id
  }
  return undefined
}

/** True if both paths name one directory, whatever their letter case and links. */
export const isSameDirectory = (first: string, second: string): boolean =>
  first === second ||
  (fs.existsSync(first) &&
    fs.existsSync(second) &&
    fs.realpathSync.native(first) === fs.realpathSync.native(second))

/** True if the recorded directory no longer contains the campaign. A damaged campaign still owns its backups. */
function isOrphaned({ metadata, campaignId }: BackupSet): boolean {
  if (
    !metadata ||
    ![SNAPSHOT_FILE, SPARE_SNAPSHOT_FILE].some((name) => fs.existsSync(join(metadata.folder, name)))
  )
    return true
  return (readCampaignId(metadata.folder) ?? campaignId) !== campaignId
}

/** True if the recorded directory was renamed to `path`, even if another copy now has its former path. */
const isRenamedTo = ({ metadata }: BackupSet, path: string): boolean =>
  metadata?.directoryId !== undefined &&
  metadata.directoryId === readDirectoryId(path) &&
  // Some network file systems report the same id for every directory.
  metadata.directoryId !== readDirectoryId(metadata.folder)

/**
 * Finds the backups of the copy of a campaign in `directory`: those recorded before it was renamed, or else those
 * recorded for that path, or else orphaned ones whose newest backup is in this copy's history (it was moved), or
 * else a new, empty set (it was duplicated).
 */
export function findBackups(
  root: string,
  directory: CampaignDirectory,
  { state, last }: { state: { id: string }; last: JournalPosition },
): BackupSet {
  const candidates = BackupSet.listAll(root).filter(({ campaignId }) => campaignId === state.id)
  const isInHistory = (journalPosition?: JournalPosition): boolean =>
    !journalPosition ||
    journalPosition.id === last.id ||
    new Journal(directory).readAll().some(({ lines }) => containsPosition(lines, journalPosition))
  return (
    candidates.find(
      (backups) => isRenamedTo(backups, directory.path) && isInHistory(backups.list()[0]?.journalPosition),
    ) ??
    candidates.find(({ metadata }) => metadata && isSameDirectory(metadata.folder, directory.path)) ??
    candidates.find((backups) => isOrphaned(backups) && isInHistory(backups.list()[0]?.journalPosition)) ??
    BackupSet.create(root, state.id)
  )
}
