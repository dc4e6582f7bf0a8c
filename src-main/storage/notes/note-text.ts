import { hash } from 'node:crypto'
import type { NoteContent } from '@core/ipc/notes'
import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

const LINE_ENDING_PATTERN = /\r\n?|\n/g
const BOM = '\uFEFF'

export const computeVersionHash = (bytes: Uint8Array): string => hash('sha256', bytes).slice(0, 32)

/** `rawText` keeps the BOM and the line endings. */
function decodeBytes(bytes: Buffer): { rawText: string; encoding: string } {
  const detectedEncoding = chardet.detect(bytes, {
    maxBytes: bytes.length + 1,
    encodingEra: chardet.EncodingEra.MODERN_WEB,
  })
  const name = (detectedEncoding.encoding ?? 'UTF-8').toUpperCase().replace('-SIG', '')
  // The name omits the byte order, which `encodeNote` must keep.
  const encoding = name === 'UTF-16' && bytes[0] === 0xfe ? 'UTF-16BE' : name
  return { rawText: iconv.decode(bytes, encoding, { stripBOM: false }), encoding }
}

const normalizeText = (rawText: string): string => rawText.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')

export const decodeNote = (bytes: Buffer): NoteContent => ({
  text: normalizeText(decodeBytes(bytes).rawText),
  version: computeVersionHash(bytes),
})

/** Lines before and after the edit keep their own endings. The others take the first ending of `rawText`. */
function restoreLineEndings(text: string, rawText: string): string {
  if (!rawText.includes('\r')) return text
  const lineEndings = rawText.match(LINE_ENDING_PATTERN) ?? []
  const previousLines = normalizeText(rawText).split('\n')
  const lines = text.split('\n')
  const firstChangedIndex = lines.findIndex((line, index) => line !== previousLines[index])
  const addedLineCount = lines.length - previousLines.length
  let previousEnding: string | undefined
  return lines.reduce((result, line, index) => {
    if (index === lines.length - 1) return result + line
    const isBeforeEdit = firstChangedIndex < 0 || index < firstChangedIndex
    const previousIndex = isBeforeEdit ? index : index - addedLineCount
    const isSameLine = addedLineCount === 0 || previousLines[previousIndex] === line
    const lineEnding = (isSameLine ? lineEndings[previousIndex] : undefined) ?? lineEndings[0]
    // A CR directly before an LF would read back as one line ending.
    previousEnding = line === '' && lineEnding === '\n' && previousEnding === '\r' ? '\r' : lineEnding
    return result + line + previousEnding
  }, '')
}

/** Encodes `text` with the BOM and line endings of `previousBytes`. A file with no BOM is written as UTF-8. */
export function encodeNote(text: string, previousBytes: Buffer = Buffer.alloc(0)): Buffer {
  const { rawText, encoding } = decodeBytes(previousBytes)
  const normalizedText = normalizeText(text)
  if (normalizedText === normalizeText(rawText)) return previousBytes
  const body = restoreLineEndings(normalizedText, rawText)
  return rawText.startsWith(BOM)
    ? Buffer.from(iconv.encode(BOM + body, encoding, { addBOM: false }))
    : Buffer.from(body)
}
