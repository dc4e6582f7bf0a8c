import fs from 'node:fs'
import { basename, dirname } from 'node:path'
import { PassThrough, Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { crc32 } from 'node:zlib'
import { throwUserError, UserError } from '@core/util/errors'
import yauzl, { type Entry, type ZipFile } from 'yauzl'
import {
  ASSETS_DIRECTORY,
  type CampaignFiles,
  isCampaignFile,
  populateDirectory,
  type ProgressCallback,
  writeCampaignFile,
} from '../files/campaign-files'
import { SNAPSHOT_FILE } from '../files/format'
import { NotePool } from '../notes/note-pool'
import {
  COMPRESSION_LEVEL,
  decompressLog,
  getExtractedPath,
  isCompressedLog,
  readGzipExtent,
} from './compressed-logs'
import { ImagePool, readImageManifest } from './image-pool'

const CHUNK_BYTES = 2 ** 20
const MAX_ENTRY_COUNT = 50_000
const RATIO_CHECK_THRESHOLD_BYTES = 2 * 2 ** 30
const MAX_COMPRESSION_RATIO = 10

// The writer applies the reader's limits too, so it cannot produce a zip that the reader refuses.

function assertEntryCount(entryCount: number): void {
  if (entryCount > MAX_ENTRY_COUNT) throwUserError('It holds over 50,000 files.')
}

/** Rejects a decompression bomb. Images do not compress, so any amount of them passes. */
function assertExpansion(uncompressedBytes: number, zipBytes: number): void {
  if (uncompressedBytes > Math.max(RATIO_CHECK_THRESHOLD_BYTES, zipBytes * MAX_COMPRESSION_RATIO))
    throwUserError(`It unpacks to over 2 GB, which is over ${MAX_COMPRESSION_RATIO} times its own size.`)
}

/** yazl computes the CRC-32 of a chunk in JavaScript, so a large file is written in several. */
function* splitBytes(bytes: Buffer): Generator<Buffer> {
  for (let offset = 0; offset < bytes.length; offset += CHUNK_BYTES)
    yield bytes.subarray(offset, offset + CHUNK_BYTES)
}

/** Streams a zip of `files`. It reads one file at a time, so commands can run meanwhile. */
export async function* createZipStream(
  files: CampaignFiles,
  onProgress?: ProgressCallback,
): AsyncGenerator<Uint8Array> {
  assertEntryCount(files.length)
  const zip = new (await import('yazl')).default.ZipFile()
  const output = zip.outputStream.pipe(new PassThrough())
  let [uncompressedBytes, zipBytes] = [0, 0]
  zip.on('error', (error) => output.destroy(error))
  for (const [index, [file, read]] of files.entries()) {
    const compressionLevel =
      file.startsWith(`${ASSETS_DIRECTORY}/`) || isCompressedLog(file) ? 0 : COMPRESSION_LEVEL
    zip.addReadStreamLazy(file, { compressionLevel }, async (callback) => {
      try {
        onProgress?.(index / files.length)
        const bytes = await read()
        uncompressedBytes += isCompressedLog(file) ? readGzipExtent(bytes).size : bytes.length
        callback(null, Readable.from(splitBytes(bytes)))
      } catch (error) {
        output.destroy(error as Error)
      }
    })
  }
  zip.end()
  for await (const chunk of output) {
    zipBytes += chunk.length
    yield chunk
  }
  assertExpansion(uncompressedBytes, zipBytes)
  onProgress?.(1)
}

/** Opens a zip and checks its central directory. yauzl rejects path traversal and incorrect entry sizes. */
async function processZipEntries(
  zipPath: string,
  operation: (zip: ZipFile, entries: Entry[]) => Promise<void>,
): Promise<void> {
  // `ZipFile.close` returns before the descriptor closes, and until then Windows cannot delete the file.
  const handle = await fs.promises.open(zipPath)
  try {
    const zip = await yauzl.fromFdPromise(handle.fd, { autoClose: false })
    assertEntryCount(zip.entryCount)
    const entries: Entry[] = []
    for await (const entry of zip.eachEntry()) entries.push(entry)
    assertExpansion(
      entries.reduce((total, entry) => total + entry.uncompressedSize, 0),
      zip.fileSize,
    )
    await operation(zip, entries)
  } finally {
    await handle.close()
  }
}

async function* streamEntry(zip: ZipFile, entry: Entry): AsyncGenerator<Uint8Array> {
  let checksum = 0
  for await (const chunk of await zip.openReadStreamPromise(entry)) {
    checksum = crc32(chunk, checksum)
    yield chunk
  }
  if (checksum !== entry.crc32) throwUserError(`${entry.fileName} in it is damaged.`)
}

/** Creates a reader of the files in `zip`. The central directory lacks the size of a compressed log, so it is counted here. */
function createFileReader(zip: ZipFile): (entry: Entry) => AsyncGenerator<Uint8Array> {
  let byteCount = 0
  return async function* (entry) {
    const chunks = streamEntry(zip, entry)
    for await (const chunk of isCompressedLog(entry.fileName) ? decompressLog(chunks) : chunks) {
      assertExpansion((byteCount += chunk.length), zip.fileSize)
      yield chunk
    }
  }
}

/** Throws unless every entry decompresses and matches its CRC-32. */
export const verifyZip = (zipPath: string): Promise<void> =>
  processZipEntries(zipPath, async (zip, entries) => {
    for (const entry of entries) await finished(Readable.from(streamEntry(zip, entry)).resume())
  })

function formatZipError(error: Error): string {
  if (error instanceof UserError) return error.message
  if (/^(invalid relative path|absolute path)/.test(error.message))
    return 'It reaches outside its own folder.'
  return `It is damaged, or is not a zip: ${error.message}`
}

/** Returns the campaign's directory within a zip, with its trailing slash. It is empty at the zip's root. */
export function findCampaignPrefix(entryNames: readonly string[]): string {
  const [snapshotName] = entryNames
    .filter((name) => name.split('/').at(-1) === SNAPSHOT_FILE)
    .sort((first, second) => first.length - second.length)
  return snapshotName?.slice(0, -SNAPSHOT_FILE.length) ?? throwUserError('It holds no campaign.')
}

/**
 * Extracts a campaign into the new directory `outputDirectory`, also if it was zipped inside a directory. A backup's
 * images and notes come from the pools beside it.
 */
export async function extractZip(
  zipPath: string,
  outputDirectory: string,
  onProgress?: ProgressCallback,
): Promise<void> {
  try {
    await processZipEntries(zipPath, (zip, entries) => {
      const prefix = findCampaignPrefix(entries.map(({ fileName }) => fileName))
      const pool = new ImagePool(dirname(zipPath))
      const pooledFiles = readImageManifest(zipPath)
        .filter((name) => fs.existsSync(pool.getPath(name)))
        .map((name) => ({
          file: `${ASSETS_DIRECTORY}/${name}`,
          read: () => fs.promises.readFile(pool.getPath(name)),
        }))
      const pooledNotes = new NotePool(dirname(zipPath))
        .listFiles(zipPath)
        .map(([file, read]) => ({ file, read }))
      const readFile = createFileReader(zip)
      const zippedFiles = entries
        .filter(({ fileName }) => fileName.startsWith(prefix))
        .map((entry) => ({
          file: getExtractedPath(entry.fileName).slice(prefix.length),
          read: () => readFile(entry),
        }))
      const files = [...pooledFiles, ...pooledNotes, ...zippedFiles].filter(({ file }) =>
        isCampaignFile(file),
      )
      return populateDirectory(outputDirectory, async (directory) => {
        for (const [index, { file, read }] of files.entries()) {
          onProgress?.(index / files.length)
          await writeCampaignFile(directory, file, await read())
        }
      })
    })
  } catch (error) {
    // The caller formats file system errors and cancellation.
    if ('syscall' in (error as Error) || (error as Error).name === 'AbortError') throw error
    throwUserError(`${basename(zipPath)} was not opened. ${formatZipError(error as Error)}`)
  }
}
