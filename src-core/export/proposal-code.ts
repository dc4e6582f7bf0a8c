// The envelope of a player's proposal: `BKLP1=<base64 of JSON>=<CRC-32 of the base64>=BKLP`.
// Its alphabet has no character that chat programs treat as emphasis, quoting or an emoji.
import { throwUserError } from '../util/errors'

const VERSION = '1'
const START_MARKER_PATTERN = /BKLP(?=\d=)/
const END_MARKER = '=BKLP'
const CODE_PATTERN = /^(\d)=([A-Za-z0-9+/]*)=([0-9a-f]{8})=BKLP/
/** Whatever wrapping and quoting insert: whitespace, `>`, `|`, backticks, hyphens and invisible characters. */
const IGNORED_CHARACTERS_PATTERN = /&gt;|[^A-Za-z0-9+/=]/g

const RETRY_HINT = 'Ask the player to copy it from their kit again.'

/** The CRC-32 of the UTF-8 bytes of `text`, as 8 hexadecimal digits. */
export function computeChecksum(text: string): string {
  let crc = ~0
  for (const byte of new TextEncoder().encode(text)) {
    crc ^= byte
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  }
  return (~crc >>> 0).toString(16).padStart(8, '0')
}

export function encodeProposalCode(payload: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(payload))
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')).replace(/=+$/, '')
  return `BKLP${VERSION}=${base64}=${computeChecksum(base64)}${END_MARKER}`
}

/** Splits `text` into one string for each distinct code that it contains, whole or not. */
export function listProposalCodes(text: string): string[] {
  const [prefix = '', ...parts] = text
    .replace(IGNORED_CHARACTERS_PATTERN, '')
    // The text after a code can start with a digit and `=`, which would make its end marker a start marker.
    .replace(/=[0-9a-f]{8}=BKLP/g, '$& ')
    .split(START_MARKER_PATTERN)
  const codes = parts.map((part) => CODE_PATTERN.exec(part)?.[0] ?? part)
  return [...new Set(prefix.includes(`${END_MARKER} `) ? ['', ...codes] : codes)]
}

/** Returns the payload of one of `listProposalCodes`. Throws a `UserError` if it is truncated or altered. */
export function decodeProposalCode(code: string): unknown {
  if (code === '') throwUserError(`The start of this proposal is missing. ${RETRY_HINT}`)
  if (!code.startsWith(VERSION))
    throwUserError('This proposal is from another version of Backlash. Export a new kit.')
  if (!code.includes(END_MARKER))
    throwUserError(`This proposal is cut off: its end is missing. ${RETRY_HINT}`)
  const [, , base64 = '', checksum] = CODE_PATTERN.exec(code) ?? []
  const alteredMessage = `This proposal was altered, or lost a part: its checksum does not match. ${RETRY_HINT}`
  if (computeChecksum(base64) !== checksum) throwUserError(alteredMessage)
  try {
    return JSON.parse(
      new TextDecoder().decode(Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))),
    )
  } catch {
    return throwUserError(`This proposal cannot be read. ${RETRY_HINT}`)
  }
}
