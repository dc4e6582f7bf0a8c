import { expect, test } from 'vitest'
import { computeCastLayout } from './cast-layout'

test.each([
  [true, 21],
  [false, 32],
])(
  'isBesideMap %s: up to %i are all displayed, and the current combatant always is',
  (isBesideMap, capacity) => {
    for (const combatantCount of [1, 8, 13, 21, 22, 32, 33, 200])
      for (let currentIndex = 0; currentIndex < combatantCount; currentIndex++) {
        const { startIndex, endIndex } = computeCastLayout(combatantCount, currentIndex, isBesideMap)
        expect(startIndex >= 0 && startIndex <= currentIndex && currentIndex < endIndex).toBe(true)
        expect(endIndex - startIndex).toBe(combatantCount > capacity ? capacity - 1 : combatantCount)
      }
  },
)
