import { readFile } from 'node:fs/promises'
import { upgradeRosterFile } from '@core/migrations'
import { type RosterFile, rosterFileSchema } from '@core/roster/export'
import { assetNameSchema, parseOrThrow } from '@core/util/field-schemas'

// Portraits can exceed V8's maximum string length, so the whole file is never one string.

export interface RosterExport {
  /** Its `portraits` values are empty. */
  file: RosterFile
  /** The base64 text of each portrait, by asset name. */
  portraits: Map<string, Buffer>
}

const QUOTE = 0x22
const PERIOD = 0x2e
const BACKSLASH = 0x5c
const MAX_ASSET_NAME_LENGTH = 70

/** The offset of the quotation mark that closes the string at `start`, or -1. */
function findStringEnd(bytes: Buffer, start: number): number {
  for (let end = bytes.indexOf(QUOTE, start + 1); end !== -1; end = bytes.indexOf(QUOTE, end + 1)) {
    let backslashCount = 0
    while (bytes[end - backslashCount - 1] === BACKSLASH) backslashCount++
    if (backslashCount % 2 === 0) return end
  }
  return -1
}

/** Extracts the value of each key that is an asset name, and parses the rest as JSON. */
export function parseRosterExport(bytes: Buffer): RosterExport {
  const portraits = new Map<string, Buffer>()
  const chunks: Buffer[] = []
  let chunkStart = 0
  let [keyStart, keyEnd] = [0, 0]
  for (let start = bytes.indexOf(QUOTE); start !== -1; start = bytes.indexOf(QUOTE, keyEnd + 1)) {
    const end = findStringEnd(bytes, start)
    if (end === -1) break
    const hasExtension = bytes[keyEnd - 4] === PERIOD || bytes[keyEnd - 5] === PERIOD
    const key =
      hasExtension && keyEnd - keyStart <= MAX_ASSET_NAME_LENGTH
        ? bytes.toString('latin1', keyStart + 1, keyEnd)
        : ''
    if (
      key &&
      assetNameSchema.safeParse(key).success &&
      bytes.toString('latin1', keyEnd + 1, start).trim() === ':'
    ) {
      portraits.set(key, bytes.subarray(start + 1, end))
      chunks.push(bytes.subarray(chunkStart, start + 1))
      chunkStart = end
    }
    ;[keyStart, keyEnd] = [start, end]
  }
  const json = new TextDecoder('utf-8', { fatal: true }).decode(
    Buffer.concat([...chunks, bytes.subarray(chunkStart)]),
  )
  return { file: parseOrThrow(rosterFileSchema, upgradeRosterFile(JSON.parse(json))), portraits }
}

/** Yields `file` as JSON, with one portrait in memory at a time. `portraitPaths` maps asset names to files. */
export async function* serializeRosterExport(
  file: RosterFile,
  portraitPaths: ReadonlyMap<string, string>,
  onProgress?: (fraction: number) => void,
): AsyncGenerator<Buffer> {
  const header = JSON.stringify({ ...file, portraits: undefined }, null, 1)
  yield Buffer.from(`${header.slice(0, -2)},\n "portraits": {`)
  for (const [index, [name, path]] of [...portraitPaths].entries()) {
    onProgress?.(index / portraitPaths.size)
    yield Buffer.from(`${index > 0 ? ',' : ''}\n  "${name}": "${await readFile(path, 'base64')}"`)
  }
  yield Buffer.from('\n }\n}\n')
}
