// A backup stores each log file gzipped, so that the next backup can copy an unchanged one without compressing it again.
import { pipeline, Readable } from 'node:stream'
import { promisify } from 'node:util'
import { createGunzip, gunzipSync, gzip } from 'node:zlib'
import type { CampaignFiles } from '../files/campaign-files'
import type { LogExtent } from '../files/format'
import { iterateInSlices } from '../notes/time-slice'
import { iterateZipEntries, readZipEntry } from './zip-entries'

export const COMPRESSION_LEVEL = 1
const GZIP_EXTENSION = '.gz'

export const isCompressedLog = (entryName: string): boolean => /^log\/[^/]+\.jsonl\.gz$/.test(entryName)

/** The path in a campaign directory that `entryName` is extracted to. */
export const getExtractedPath = (entryName: string): string =>
  isCompressedLog(entryName) ? entryName.slice(0, -GZIP_EXTENSION.length) : entryName

/** A gzip file ends with the CRC-32 and the size of its content. */
export const readGzipExtent = (bytes: Buffer): LogExtent => ({
  sum: bytes.readUInt32LE(bytes.length - 8),
  size: bytes.readUInt32LE(bytes.length - 4),
})

/** Omits the entries from the first one that fails its CRC-32, so that damage is never copied to the next backup. */
async function readCompressedLogs(zipPath: string | undefined): Promise<Map<string, Buffer>> {
  const bytesByName = new Map<string, Buffer>()
  try {
    for await (const { name, read } of iterateInSlices(zipPath ? iterateZipEntries(zipPath) : []))
      if (isCompressedLog(name)) bytesByName.set(name, read())
  } catch {
    // The remaining files are read from the campaign.
  }
  return bytesByName
}

/** Replaces each log file in `files` with its gzip file, which comes from `previousZipPath` if the extents are equal. */
export async function compressLogs(
  files: CampaignFiles,
  previousZipPath: string | undefined,
): Promise<CampaignFiles> {
  const previousLogs = await readCompressedLogs(previousZipPath)
  return files.map(([file, read, extent]) => {
    const entryName = file + GZIP_EXTENSION
    if (!isCompressedLog(entryName)) return [file, read]
    const previousBytes = previousLogs.get(entryName)
    const previousExtent = previousBytes && readGzipExtent(previousBytes)
    return previousExtent && previousExtent.size === extent?.size && previousExtent.sum === extent.sum
      ? [entryName, () => previousBytes]
      : [entryName, async () => promisify(gzip)(await read(), { level: COMPRESSION_LEVEL })]
  })
}

/** Iterating the result throws any error of `chunks` or of decompression. */
export const decompressLog = (chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> =>
  pipeline(Readable.from(chunks), createGunzip(), () => undefined)

/** Reads the campaign file `file` from a zip that has it plain or compressed. Returns null if it has neither. */
export function readArchivedFile(zipPath: string, file: string): Buffer | null {
  const entryName = file + GZIP_EXTENSION
  const compressedBytes = isCompressedLog(entryName) ? readZipEntry(zipPath, entryName) : null
  return compressedBytes ? gunzipSync(compressedBytes) : readZipEntry(zipPath, file)
}
