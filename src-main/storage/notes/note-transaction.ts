import fs from 'node:fs'
import { getDirectory } from '@core/notes/paths'
import { getFileFingerprint, type NotesDirectory } from './note-paths'
import { Trash } from './trash'

/** Writes `path` in the notebook. A file that is already there goes to the trash. */
export type WriteNoteFile = (path: string, bytes: Uint8Array) => Promise<void>

/** Runs `operation`, and reverses its writes if it throws. A file that has been edited since it was written stays. */
export async function runNoteTransaction<T>(
  directory: NotesDirectory,
  operation: (writeFile: WriteNoteFile) => Promise<T>,
): Promise<T> {
  const trash = new Trash(directory)
  const rollbackSteps: (() => Promise<unknown>)[] = []
  const readFingerprint = (path: string): string | undefined => {
    const stats = directory.getStats(path)
    return stats && getFileFingerprint(stats)
  }

  function createDirectory(path: string): void {
    if (!path || directory.getStats(path)) return
    createDirectory(getDirectory(path))
    directory.ensureDirectory(path)
    // `rmdir` fails on a directory that is not empty, which is then kept.
    rollbackSteps.push(() => fs.promises.rmdir(directory.resolveInternalPath(path)))
  }

  try {
    return await operation(async (path, bytes) => {
      if (directory.getStats(path)) {
        const { id } = await trash.addEntry(path)
        rollbackSteps.push(() => trash.restoreEntry(id))
      }
      createDirectory(getDirectory(path))
      await directory.writeFile(path, bytes)
      const fingerprint = readFingerprint(path)
      rollbackSteps.push(async () => {
        if (readFingerprint(path) === fingerprint) await fs.promises.rm(directory.resolveInternalPath(path))
      })
    })
  } catch (error) {
    for (const rollBack of rollbackSteps.reverse()) await rollBack().catch(() => undefined)
    throw error
  }
}
