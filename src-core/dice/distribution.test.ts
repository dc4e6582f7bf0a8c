import { expect, test } from 'vitest'
import { countOutcomesByTotal, forEachCombination } from './distribution'

test.each([
  [1, 1],
  [1, 20],
  [2, 10],
  [5, 6],
  [7, 2],
])('the totals of %id%i are those of every way that they fall', (count, sides) => {
  const countsByTotal = new Map()
  forEachCombination({ count, sides }, (_, total, permutationCount) =>
    countsByTotal.set(total, (countsByTotal.get(total) ?? 0) + permutationCount),
  )
  expect(countOutcomesByTotal([{ count, sides }])).toEqual(countsByTotal)
})

test('the most dice that a formula may have give their true mean', () => {
  const outcomeCounts = [...countOutcomesByTotal([{ count: 100, sides: 1000 }])]
  const sumOverOutcomes = (getValue) =>
    outcomeCounts.reduce((runningSum, [total, count]) => runningSum + getValue(total) * count, 0)
  expect(sumOverOutcomes((total) => total) / sumOverOutcomes(() => 1)).toBeCloseTo(50_050, 3)
})
