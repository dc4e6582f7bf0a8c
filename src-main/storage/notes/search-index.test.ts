import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createSearchEntry, SearchIndex } from './search-index'

const wordArbitrary = fc.constantFrom('pi', 'pier', 'pierce', 'café', 'cafe', 'dock', 'docks', 'nine')
const createTextArbitrary = (maxLength) =>
  fc.array(wordArbitrary, { minLength: 1, maxLength }).map((words) => words.join(' '))
const notesArbitrary = fc.array(fc.tuple(createTextArbitrary(2), createTextArbitrary(6)), { maxLength: 25 })

test('a search with a limit returns the first results of the whole search', async () => {
  await fc.assert(
    fc.asyncProperty(
      notesArbitrary,
      createTextArbitrary(3),
      fc.integer({ min: 1, max: 5 }),
      async (notes, query, limit) => {
        const searchIndex = new SearchIndex()
        for (const [index, [title, text]] of notes.entries()) {
          const path = `${index}/${title}.md`
          searchIndex.entriesByPath.set(path, await createSearchEntry(path, [], text))
        }
        expect(searchIndex.search(query, limit)).toEqual(searchIndex.search(query, 200).slice(0, limit))
      },
    ),
    { seed: 1, numRuns: 200 },
  )
})
