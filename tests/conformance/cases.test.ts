import { expect, test } from 'vitest'
import cases from './cases.json'
import { findDifference } from './run'

test.each(cases)('$rule: $name', (testCase) => expect(findDifference(testCase)).toBeNull())

test('a wrong answer, a missing refusal and an unknown rule all count as differences', () => {
  const input = { unused: 8, save: 4 }
  expect(findDifference({ rule: 'esper.save', given: input, expect: { stored: 3 } })).toMatch(/expected/)
  expect(findDifference({ rule: 'esper.save', given: input, expect: { refused: true } })).toMatch(/expected/)
  expect(findDifference({ rule: 'constructor', given: input, expect: {} })).toBe('unknown rule')
})
