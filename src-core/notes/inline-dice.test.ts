import { expect, test } from 'vitest'
import { findDice } from './inline-dice'

test.each([
  ['2d6+1, (d20) and 3D8 − 2.', ['2d6+1', 'd20', '3d8-2']],
  ['d10 + d3 or d%', ['d10+d3', 'd100']],
  ['1d6/1d8', ['1d6', '1d8']],
  ['2d6 + 1st aid', ['2d6']],
  ['R2-D2 and6 3d d20s 2d6x10 é2d6 d20.png', []],
  ['0d6 101d6 d0 d1001', []],
])('the dice in %j are %j', (text, expectedFormulas) => {
  expect(findDice(text).map(({ formula }) => formula)).toEqual(expectedFormulas)
})
