import { expect, test } from 'vitest'
import { AREA_SHAPES, computeDistanceYards, createArea, isInsideArea } from './map-geometry'

test('distance is to a tenth of a yard', () =>
  expect(computeDistanceYards({ x: 1, y: 1 }, { x: 2, y: 3 })).toBe(2.2))

test.each(AREA_SHAPES)('a %s covers the square yards that were bought', (shape) => {
  const area = createArea(shape, 30, { x: 0, y: 0 }, { x: 3, y: 4 })
  let cellCount = 0
  for (let x = -20; x < 20; x += 0.05)
    for (let y = -20; y < 20; y += 0.05) cellCount += Number(isInsideArea(area, { x, y }))
  expect(cellCount * 0.05 ** 2).toBeCloseTo(30, 0)
})

test.each([
  ['circle', 11, 1, true],
  ['circle', 1, 0, false],
  ['line', 10, 1, true],
  ['line', 10.1, 0, false],
  ['line', -1, 0, false],
  ['cone', 5, 2, true],
  ['cone', 2, 2, false],
])('a %s of 20 square yards, aimed 10 yards off, at %d, %d: %s', (shape, x, y, expected) => {
  expect(isInsideArea(createArea(shape, 20, { x: 0, y: 0 }, { x: 10, y: 0 }), { x, y })).toBe(expected)
})
