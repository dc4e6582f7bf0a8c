import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { serializeWithChecksum } from './checksum'
import { serializeSnapshot } from './serialize-snapshot'

test('a snapshot has the same bytes as when it is serialized whole', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue({ stringUnit: 'binary' }), fc.nat(2), async (value, longCount) => {
      const characters = { ...Array.from({ length: longCount }, () => 'é'.repeat(100_001)) }
      const snapshot = { format: 2, value, state: { absent: undefined, value, characters } }
      expect((await serializeSnapshot(snapshot)).toString()).toBe(serializeWithChecksum(snapshot))
    }),
    { seed: 1, numRuns: 100 },
  )
})
