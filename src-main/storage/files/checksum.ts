import { crc32 } from 'node:zlib'
import type { LogExtent } from './format'

/** Serializes `value` as one line of JSON, with a final `sum` field: the CRC-32 of the bytes before it. */
export function serializeWithChecksum(value: object): string {
  const body = JSON.stringify(value).slice(0, -1)
  return `${body},"sum":${crc32(body)}}`
}

export function hasValidChecksum(json: string | Uint8Array): boolean {
  const bytes =
    typeof json === 'string' ? Buffer.from(json) : Buffer.from(json.buffer, json.byteOffset, json.length)
  const checksumOffset = bytes.lastIndexOf(',"sum":')
  return (
    checksumOffset > 0 &&
    bytes.toString('utf8', checksumOffset).trimEnd() === `,"sum":${crc32(bytes.subarray(0, checksumOffset))}}`
  )
}

export const hasExtent = (bytes: Buffer, { size, sum }: LogExtent): boolean =>
  bytes.length === size && crc32(bytes) === sum

/** Returns undefined if `text` is not valid JSON. */
export function parseJsonOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
