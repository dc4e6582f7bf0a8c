import fs from 'node:fs'
import { crc32, inflateRawSync } from 'node:zlib'
import yauzl, { type Entry, type ZipFile } from 'yauzl'

/** yauzl calls back as soon as its reader does, so this reader makes the central directory readable synchronously. */
class SyncFileReader extends yauzl.RandomAccessReader {
  constructor(private descriptor: number) {
    super()
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    callback: (error: Error | null, bytesRead: number) => void,
  ): void {
    callback(null, fs.readSync(this.descriptor, buffer, offset, length, position))
  }
}

function callSync<T>(operation: (callback: (error: Error | null, value: T) => void) => void): T {
  let result: T | undefined
  operation((error, value) => {
    if (error) throw error
    result = value
  })
  if (result === undefined) throw new Error('yauzl did not call back synchronously')
  return result
}

export function* iterateZipEntries(zipPath: string): Generator<{ name: string; read: () => Buffer }> {
  const descriptor = fs.openSync(zipPath, 'r')
  try {
    const [reader, { size }] = [new SyncFileReader(descriptor), fs.fstatSync(descriptor)]
    const zip = callSync<ZipFile>((callback) =>
      yauzl.fromRandomAccessReader(reader, size, { lazyEntries: true, autoClose: false }, callback),
    )
    const readData = (entry: Entry): Buffer => {
      const { fileDataStart } = callSync<{ fileDataStart: number }>((callback) =>
        zip.readLocalFileHeader(entry, { minimal: true }, callback),
      )
      const compressedBytes = Buffer.alloc(entry.compressedSize)
      fs.readSync(descriptor, compressedBytes, 0, compressedBytes.length, fileDataStart)
      const bytes = entry.isCompressed() ? inflateRawSync(compressedBytes) : compressedBytes
      if (crc32(bytes) !== entry.crc32) throw new Error(`${entry.fileName} in ${zipPath} fails its CRC-32`)
      return bytes
    }
    for (let index = 0; index < zip.entryCount; index++) {
      // With no `error` listener, the emitter throws a parse error from `readEntry`.
      const entry = callSync<Entry>((callback) =>
        zip.once('entry', (next) => callback(null, next)).readEntry(),
      )
      yield { name: entry.fileName, read: () => readData(entry) }
    }
  } finally {
    fs.closeSync(descriptor)
  }
}

/** Reads one entry without loading the archive. Synchronous, since log recovery runs inside a command. */
export function readZipEntry(zipPath: string, entryName: string): Buffer | null {
  for (const { name, read } of iterateZipEntries(zipPath)) if (name === entryName) return read()
  return null
}

export const listZipEntries = (zipPath: string): string[] =>
  Array.from(iterateZipEntries(zipPath), ({ name }) => name)
