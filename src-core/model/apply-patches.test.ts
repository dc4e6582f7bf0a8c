import * as fc from 'fast-check'
import { enablePatches, freeze, produceWithPatches } from 'immer'
import { expect, test } from 'vitest'
import { applyPatches } from './apply-patches'

enablePatches()

const keyArbitrary = fc.constantFrom('a', 'b', 'c')
const { record: recordArbitrary } = fc.letrec((tie) => ({
  value: fc.oneof({ maxDepth: 3 }, fc.nat(3), tie('record'), fc.array(tie('value'), { maxLength: 4 })),
  record: fc.dictionary(keyArbitrary, tie('value'), { noNullPrototype: true }),
}))

/** Edits `draft` until it equals `target`, reusing each container of the same type. */
function editToMatch(draft, target) {
  if (Array.isArray(draft)) draft.splice(target.length)
  else for (const key of Object.keys(draft)) if (!(key in target)) delete draft[key]
  for (const [key, value] of Object.entries(target))
    if (typeof value === 'object' && draft[key]?.constructor === value.constructor)
      editToMatch(draft[key], value)
    else draft[key] = value
}

test('Immer’s patches and their inverses apply in sequence, and mutate neither the state nor themselves', async () => {
  await fc.assert(
    fc.asyncProperty(recordArbitrary, recordArbitrary, recordArbitrary, async (first, second, third) => {
      const [, patches, inverse] = produceWithPatches(first, (draft) => editToMatch(draft, second))
      const [, nextPatches, nextInverse] = produceWithPatches(second, (draft) => editToMatch(draft, third))
      freeze([first, third, patches, nextPatches, inverse, nextInverse], true)
      expect(applyPatches(first, [...patches, ...nextPatches])).toEqual(third)
      expect(applyPatches(third, [...nextInverse, ...inverse])).toEqual(first)
    }),
    { seed: 1, numRuns: 300 },
  )
})

test('an empty path replaces the state, and an untouched branch keeps its identity', () => {
  const state = { kept: {}, changed: { count: 1 } }
  expect(applyPatches(state, [{ op: 'replace', path: [], value: { count: 2 } }])).toEqual({ count: 2 })
  expect(applyPatches(state, [{ op: 'remove', path: ['changed', 'count'] }]).kept).toBe(state.kept)
})

test.each([
  ['add', ['missing', 'key']],
  ['add', ['count', 'key']],
  ['add', ['__proto__']],
  ['add', ['constructor', 'prototype', 'key']],
  ['move', ['count']],
])('%s at %j is rejected', (op, path) => {
  expect(() => applyPatches({ count: 1 }, [{ op, path, value: {} }])).toThrow('Cannot apply a patch')
})
