import * as fc from 'fast-check'
import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { decodeNote, encodeNote } from './note-text'

test.each([
  ['LF', 'a\nb\n', 'a\nx\nb\n', 'a\nx\nb\n'],
  ['CRLF', 'a\r\nb\r\n', 'a\nx\nb\n', 'a\r\nx\r\nb\r\n'],
  ['CR', 'a\rb', 'a\nb\nc', 'a\rb\rc'],
  ['a BOM', '\uFEFFa\r\n', 'é\n', '\uFEFFé\r\n'],
  ['mixed line endings', 'a\r\nb\nc\r\nd\n', 'a\nb\nx\nc\nd\n', 'a\r\nb\nx\r\nc\r\nd\n'],
  ['an empty file', '', 'é\n', 'é\n'],
  ['an ASCII file that gains other characters', 'a', 'a 東', 'a 東'],
])('an edit keeps the format of %s', (_name, previous, text, expected) => {
  expect(encodeNote(text, Buffer.from(previous)).toString()).toBe(expected)
})

test.each(['utf-16le', 'utf-16be'])('an edit keeps %s and its BOM', (encoding) => {
  const encodeText = (text) => Buffer.from(iconv.encode(text, encoding, { addBOM: true }))
  expect(decodeNote(encodeText('Zoë\r\n')).text).toBe('Zoë\n')
  expect(encodeNote('Zoë\n東\n', encodeText('Zoë\r\n'))).toEqual(encodeText('Zoë\r\n東\r\n'))
})

test('a Windows-1252 note is unchanged until it is edited, and then is UTF-8', () => {
  const text = 'Le café de Zoë est fermé à côté de l’église.'
  const bytes = Buffer.from(iconv.encode(text, 'windows-1252'))
  expect(decodeNote(bytes).text).toBe(text)
  expect(encodeNote(text, bytes)).toEqual(bytes)
  expect(encodeNote(`${text}東`, bytes).toString()).toBe(`${text}東`)
})

test.each([
  'é',
  'It’s',
  '🎲',
  '2d6+Agility-1 and +ACE-',
  'Hello ~{0123456789~} there',
  '<meta charset="windows-1251"> café',
  '# -*- coding: latin-1 -*-\ncafé',
  'a\u0000b é',
  '\u001b[31m red é',
])('UTF-8 text %j reads back as it was written', (text) => {
  expect(decodeNote(Buffer.from(text)).text).toBe(text)
})

test('any edit of any mix of line endings reads back as the edited text', async () => {
  const createTextArbitrary = (...units) => fc.string({ unit: fc.constantFrom('a', 'é', '\n', ...units) })
  await fc.assert(
    fc.property(createTextArbitrary('\r', '\r\n'), createTextArbitrary(), (previous, text) => {
      expect(decodeNote(encodeNote(text, Buffer.from(previous))).text).toBe(text)
    }),
    { seed: 1, numRuns: 2000 },
  )
})
