import { buffer } from 'node:stream/consumers'
import yazl from 'yazl'

/** Builds a zip from a map of entry names to their contents. */
export function createZip(files: Record<string, Uint8Array | string>): Promise<Buffer> {
  const zip = new yazl.ZipFile()
  for (const [name, data] of Object.entries(files)) zip.addBuffer(Buffer.from(data), name)
  zip.end()
  return buffer(zip.outputStream)
}
