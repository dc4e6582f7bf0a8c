import type { FileData } from '../platform/atomic-write'
import type { ProgressCallback } from '../storage/files/campaign-files'
import type { MainServices } from './services'

/**
 * Asks where to save, and then writes the result of `createData` as a task that the GM can cancel. Returns the path, or
 * null if the GM cancels either. `label` names the task.
 */
export const saveFile = (
  { session, longTaskRunner, dialogs }: MainServices,
  { label, name, extension }: { label: string; name: string; extension: string },
  createData: (onProgress: ProgressCallback, signal: AbortSignal) => FileData | Promise<FileData>,
): Promise<string | null> =>
  // The campaign cannot be closed or restored while it is read.
  session.runExclusive(() =>
    longTaskRunner.run(label, (onProgress, signal) =>
      dialogs.saveWithDialog(name, extension, async () => {
        onProgress(0)
        const data = await createData(onProgress, signal)
        // Receives a cancellation that was sent while `createData` kept the event loop busy.
        await new Promise(setImmediate)
        signal.throwIfAborted()
        return data
      }),
    ),
  )
