import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { readdir, rename, rm, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import pRetry from 'p-retry'

/** Flushes `directory`, so that a new or renamed entry survives a power loss. Unsupported and unnecessary on Windows. */
export function syncDirectory(directory: string): void {
  if (process.platform === 'win32') return
  const descriptor = fs.openSync(directory, 'r')
  try {
    fs.fsyncSync(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

// On Windows a virus scanner or a sync client may briefly lock the file.
const LOCK_ERROR_CODES = ['EPERM', 'EBUSY', 'EACCES']

const LOCK_RETRY_DELAYS_MS = [10, 20, 40, 80, 160]

export const isLockError = (error: unknown): boolean =>
  LOCK_ERROR_CODES.includes((error as NodeJS.ErrnoException).code ?? '')

/** Retries a synchronous file operation. It blocks meanwhile, so that commands cannot overlap. */
export function retryWhileLocked<T>(operation: () => T): T {
  for (const delayMs of LOCK_RETRY_DELAYS_MS) {
    try {
      return operation()
    } catch (error) {
      if (!isLockError(error)) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delayMs)
    }
  }
  return operation()
}

export const renameWithRetry = (source: string, target: string): Promise<void> =>
  pRetry(() => rename(source, target), {
    retries: 5,
    minTimeout: 30,
    shouldRetry: ({ error }) => isLockError(error),
  })

export type FileData = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<Uint8Array>

/** Atomically replaces `file` with `data`, and resolves once both the file and its directory are flushed. */
export async function writeFileAtomic(file: string, data: FileData): Promise<void> {
  const tempPath = `${file}.${randomBytes(4).toString('hex')}.tmp`
  try {
    await writeFile(tempPath, data, { flush: true })
    await renameWithRetry(tempPath, file)
  } catch (error) {
    fs.rmSync(tempPath, { force: true })
    throw error
  }
  syncDirectory(dirname(file))
}

/** Deletes the temporary files that an interrupted `writeFileAtomic` left in `directory`. Ignores failures. */
export async function removeTempFiles(directory: string): Promise<void> {
  const tempFiles = (await readdir(directory).catch(() => [])).filter((name) =>
    /\.(jsonl?|zip)\.[0-9a-f]{8}\.tmp$/.test(name),
  )
  await Promise.allSettled(tempFiles.map((name) => rm(join(directory, name))))
}
