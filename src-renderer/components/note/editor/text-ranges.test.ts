import { ChangeSet, Text } from '@codemirror/state'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { computeTextChanges, findQueryRange } from './text-ranges'

function applyExternalChange(previousText: string, text: string, cursor: number) {
  const previousDocument = Text.of(previousText.split('\n'))
  const changes = ChangeSet.of(
    computeTextChanges(previousText, text, previousDocument.lineAt(cursor)),
    previousText.length,
  )
  return { text: changes.apply(previousDocument).toString(), cursor: changes.mapPos(cursor) }
}

test('the cursor stays on its text when lines above and below it change', () => {
  expect(
    applyExternalChange('a\nThe fog lifts at dawn.\nb', 'one\ntwo\nThe fog lifts at dawn.\nc', 6).cursor,
  ).toBe(12)
})

test('the changes always produce the new text', async () => {
  const text = fc
    .array(fc.constantFrom('a', 'b', '\n', 'a long line of text\n'))
    .map((parts) => parts.join(''))
  await fc.assert(
    fc.property(text, text, fc.nat(), (previousText, nextText, cursor) => {
      expect(applyExternalChange(previousText, nextText, cursor % (previousText.length + 1)).text).toBe(
        nextText,
      )
    }),
    { seed: 1, numRuns: 500 },
  )
})

test.each([
  ['old inn, Old Café', 'old cafe', 0, { from: 9, to: 17 }],
  ['Cafe\u0301 (a+b)', 'none café', 0, { from: 0, to: 5 }],
  ['fog, fog', 'FOG', 2, { from: 5, to: 8 }],
  ['a+b', 'a+b', 99, { from: 0, to: 3 }],
  ['fog', 'rain', 0, null],
])('finds a query in %j', (text, query, offset, expectedRange) => {
  expect(findQueryRange(text, query, offset)).toEqual(expectedRange)
})
