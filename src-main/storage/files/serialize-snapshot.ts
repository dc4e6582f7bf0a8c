import { crc32 } from 'node:zlib'
import { iterateInSlices } from '../notes/time-slice'
import type { Snapshot } from './format'

/** Splits the snapshot, its `state` and each collection in that, so that a part is about one character. */
const SPLIT_DEPTH = 3
const CHUNK_LENGTH = 100_000

/** Yields the parts of `JSON.stringify(value)`, splitting objects down to `depth` levels. */
function* iterateJsonParts(value: unknown, depth: number): Generator<string> {
  if (depth === 0 || typeof value !== 'object' || value === null || Array.isArray(value))
    return yield JSON.stringify(value)
  let prefix = '{'
  for (const [key, child] of Object.entries(value)) {
    if (child === undefined) continue
    yield `${prefix}${JSON.stringify(key)}:`
    yield* iterateJsonParts(child, depth - 1)
    prefix = ','
  }
  yield prefix === '{' ? '{}' : '}'
}

/** Yields the snapshot's JSON without its final brace. */
function* iterateBodyChunks(snapshot: Snapshot): Generator<Buffer> {
  let text = ''
  for (const part of iterateJsonParts(snapshot, SPLIT_DEPTH)) {
    if (text.length > CHUNK_LENGTH) {
      yield Buffer.from(text)
      text = ''
    }
    text += part
  }
  yield Buffer.from(text.slice(0, -1))
}

/** Returns the bytes of `serializeWithChecksum(snapshot)`, in time slices. `snapshot` must not change meanwhile. */
export async function serializeSnapshot(snapshot: Snapshot): Promise<Buffer> {
  const chunks: Buffer[] = []
  let checksum = 0
  for await (const chunk of iterateInSlices(iterateBodyChunks(snapshot))) {
    chunks.push(chunk)
    checksum = crc32(chunk, checksum)
  }
  return Buffer.concat([...chunks, Buffer.from(`,"sum":${checksum}}`)])
}
