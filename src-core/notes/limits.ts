import { throwUserError } from '../util/errors'

const BYTES_PER_MEGABYTE = 1024 * 1024

export const MAX_NOTE_BYTES = 5 * BYTES_PER_MEGABYTE
export const MAX_NOTE_COUNT = 20_000

export function assertNoteSize(path: string, byteCount: number): void {
  if (byteCount <= MAX_NOTE_BYTES) return
  // Rounded up, so that a size just over the limit does not read as equal to it.
  const megabytes = Math.ceil((byteCount / BYTES_PER_MEGABYTE) * 10) / 10
  throwUserError(
    `“${path}” is ${megabytes} MB, and the limit for a note is ${MAX_NOTE_BYTES / BYTES_PER_MEGABYTE} MB. Split it into smaller notes.`,
  )
}

export function assertNoteCount(noteCount: number): void {
  if (noteCount > MAX_NOTE_COUNT)
    throwUserError(
      `That makes ${noteCount.toLocaleString('en')} notes, and the limit for a campaign is ${MAX_NOTE_COUNT.toLocaleString('en')}.`,
    )
}
