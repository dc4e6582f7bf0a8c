import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { findWordLengthByPrefix, serializeWordList } from './word-list'

test('findWordLengthByPrefix agrees with a linear search', async () => {
  const wordArbitrary = fc.string({ unit: fc.constantFrom('a', 'b', 'я'), minLength: 1, maxLength: 4 })
  await fc.assert(
    fc.asyncProperty(fc.array(wordArbitrary), wordArbitrary, async (words, prefix) => {
      const expectedWord = words.toSorted().find((word) => word.startsWith(prefix)) ?? ''
      expect(findWordLengthByPrefix(await serializeWordList(words.join(', ')), prefix)).toBe(
        expectedWord.length,
      )
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('a word at a chunk boundary stays whole', async () => {
  expect(await serializeWordList('Zeppelin café '.repeat(20_000))).toBe('cafe zeppelin ')
})
