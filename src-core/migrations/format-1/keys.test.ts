import { expect, test } from 'vitest'
import { renameEventKeys, renameStateKeys } from './keys'

test('a sheet edit keeps its field names, and the keys of its values are renamed', () => {
  const edits = [
    { field: 'mental', was: 9, now: 10 },
    { field: 'attacks', was: [], now: [{ name: 'Jolt', effects: ['stun'], mental: true }] },
    { field: 'rangeChart', was: null, now: { mostPoints: 4 } },
  ]
  expect(renameEventKeys('esper', { kind: 'sheet', data: { edits } }).data.edits).toEqual([
    { field: 'mental', previous: 9, current: 10 },
    { field: 'attacks', previous: [], current: [{ name: 'Jolt', effectIds: ['stun'], isMental: true }] },
    { field: 'rangeChart', previous: null, current: { maxPoints: 4 } },
  ])
})

test.each(['away', 'lasts', 'condition', 'constructor', '*'])(
  'the record key "%s" is kept, and its value is migrated',
  (id) => {
    const state = {
      game: 'esper',
      characters: { [id]: { away: true, sheet: { mental: 9 } } },
      book: { effects: { [id]: { condition: { lasts: { until: 'removed' } } } } },
    }
    expect(renameStateKeys(state)).toEqual({
      game: 'esper',
      characters: { [id]: { isAbsent: true, sheet: { mental: 9 } } },
      gameData: { effects: { [id]: { condition: { duration: { type: 'removed' } } } } },
    })
  },
)
