import fs from 'node:fs'
import { join } from 'node:path'
import { getDirectory } from '@core/notes/paths'
import { throwUserError } from '@core/util/errors'
import { renameWithRetry, syncDirectory } from '../../platform/atomic-write'
import { describeFsError } from '../../platform/fs-errors'
import type { BackupSet } from '../archive/backups'
import { type CampaignFiles, FORMER_NAMES_FILE, NOTES_DIRECTORY } from '../files/campaign-files'
import { NotesDirectory } from './note-paths'
import { iterateInSlices } from './time-slice'
import { Trash } from './trash'

function throwReadError(path: string, error: unknown): never {
  return throwUserError(`${NOTES_DIRECTORY}/${path} could not be read. ${describeFsError(error)}`)
}

/** The notebook's files for a zip or a copy. They come from the newest backup if `campaignPath` is missing. */
export function listNoteFiles(campaignPath: string, backups: BackupSet): CampaignFiles {
  if (!fs.existsSync(campaignPath)) return backups.notePool.listFiles(backups.list()[0]?.path)
  const directory = new NotesDirectory(campaignPath)
  return [...directory.walk(throwReadError)]
    .filter(({ stats }) => stats.isFile())
    .map(({ path }) => [
      `${NOTES_DIRECTORY}/${path}`,
      () => fs.promises.readFile(directory.resolveInternalPath(path)),
    ])
}

/**
 * Moves the notebook in `stagingPath` into the one in `campaignPath`, and then runs `commit`. A file with other content
 * goes to the trash, and a file that the backup lacks stays. If either step throws, the moves are reversed.
 */
export async function mergeRestoredNotes(
  stagingPath: string,
  campaignPath: string,
  commit: () => Promise<void>,
): Promise<void> {
  const [stagingDirectory, directory] = [new NotesDirectory(stagingPath), new NotesDirectory(campaignPath)]
  const trash = new Trash(directory)
  const rollbackSteps: (() => Promise<unknown>)[] = []
  try {
    for await (const { path, stats } of iterateInSlices(stagingDirectory.walk(throwReadError))) {
      const [source, target] = [
        stagingDirectory.resolveInternalPath(path),
        directory.resolveInternalPath(path),
      ]
      const currentStats = directory.getStats(path)
      if (currentStats) {
        const isUnchanged = stats.isDirectory()
          ? currentStats.isDirectory()
          : currentStats.isFile() && fs.readFileSync(source).equals(fs.readFileSync(target))
        // The current former names include the backup's.
        if (isUnchanged || path === FORMER_NAMES_FILE) continue
        const { id } = await trash.addEntry(path)
        rollbackSteps.push(() => trash.restoreEntry(id))
      }
      if (stats.isDirectory()) continue
      directory.ensureDirectory(getDirectory(path))
      await renameWithRetry(source, target)
      rollbackSteps.push(() => renameWithRetry(target, source))
      syncDirectory(join(target, '..'))
    }
    await commit()
  } catch (error) {
    // A version that cannot be moved back remains in the trash.
    for (const rollBack of rollbackSteps.reverse()) await rollBack().catch(() => undefined)
    throw error
  }
}
