import { expect, test } from 'vitest'
import { parseFormula } from '../../../dice/formula'
import { computeExpectedRollCount } from './odds'

test.each([
  [10, 0.5, 'd1', 20],
  [1, 0.25, 'd6', 4],
  [2, 1, 'd2', 1.5],
  [3, 1, 'd2', 2.25],
  [2, 1, 'd2-1', 4],
  [5, 1, 'd2-2', Infinity],
  [7, 1, '3', 3],
])(
  'a task of %i at a chance of %d with %s takes %d rolls',
  (goal, successProbability, formula, expectedRollCount) =>
    expect(computeExpectedRollCount(goal, successProbability, parseFormula(formula))).toBe(expectedRollCount),
)
