// A step that is too large to serialize, parse or write in one turn of the event loop.
import { crc32 } from 'node:zlib'
import type { CommandResult } from '@core/runtime/execute-command'
import type { Patch } from 'immer'
import type { JournalLine } from '../files/format'

export const PATCHES_PER_CHUNK = 1000

/** Each chunk is a JSON array of consecutive patches, in UTF-8. */
export interface PatchChunks {
  patches: Uint8Array<ArrayBuffer>[]
  inverse: Uint8Array<ArrayBuffer>[]
}

export type SerializedStep = Omit<CommandResult, keyof PatchChunks> & PatchChunks

/** Yields each chunk of `patches` as JSON. */
export function* iteratePatchJson(patches: readonly Patch[]): Generator<string> {
  for (let start = 0; start < patches.length; start += PATCHES_PER_CHUNK)
    yield JSON.stringify(patches.slice(start, start + PATCHES_PER_CHUNK))
}

const serializePatches = (patches: readonly Patch[]): Uint8Array<ArrayBuffer>[] =>
  Array.from(iteratePatchJson(patches), (json) => new TextEncoder().encode(json))

export const serializeStep = (step: CommandResult): SerializedStep => ({
  ...step,
  patches: serializePatches(step.patches),
  inverse: serializePatches(step.inverse),
})

function* iterateLineBody(line: JournalLine, chunks: PatchChunks): Generator<Uint8Array> {
  yield Buffer.from(JSON.stringify({ ...line, patches: undefined, inverse: undefined }).slice(0, -1))
  for (const key of ['patches', 'inverse'] as const) {
    yield Buffer.from(`,"${key}":[`)
    for (const [index, chunk] of chunks[key].entries()) {
      if (index > 0) yield Buffer.from(',')
      yield chunk.subarray(1, -1)
    }
    yield Buffer.from(']')
  }
}

/** Like `serializeWithChecksum(line)` and a line break, but takes the patches of `line` from `chunks`. */
export function* iterateLineBytes(line: JournalLine, chunks: PatchChunks): Generator<Uint8Array> {
  let checksum = 0
  for (const bytes of iterateLineBody(line, chunks)) {
    checksum = crc32(bytes, checksum)
    yield bytes
  }
  yield Buffer.from(`,"sum":${checksum}}\n`)
}
