import { expect, test } from 'vitest'
import { assertNoteCount, assertNoteSize, MAX_NOTE_BYTES, MAX_NOTE_COUNT } from './limits'

test('a value at a limit is accepted, and one past it is refused by name', () => {
  expect(() => assertNoteSize('Big.md', MAX_NOTE_BYTES)).not.toThrow()
  expect(() => assertNoteSize('Big.md', MAX_NOTE_BYTES + 1)).toThrow('“Big.md” is 5.1 MB')
  expect(() => assertNoteCount(MAX_NOTE_COUNT)).not.toThrow()
  expect(() => assertNoteCount(MAX_NOTE_COUNT + 1)).toThrow('20,001 notes')
})
