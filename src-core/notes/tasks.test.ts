import { expect, test } from 'vitest'
import { setTaskChecked } from './tasks'

test.each([
  ['\uFEFF- [ ] a\r\n- [ ] b', 0, true, '\uFEFF- [x] a\r\n- [ ] b'],
  ['- [ ] a\r\n\t1. [X] [ ] b\r\n', 1, false, '- [ ] a\r\n\t1. [ ] [ ] b\r\n'],
  ['> [!todo]\n> * [ ]', 1, true, '> [!todo]\n> * [x]'],
  ['- [/] a', 0, true, '- [/] a'],
])('sets a task in %j', (text, line, isChecked, expectedText) => {
  expect(setTaskChecked(text, line, isChecked)).toBe(expectedText)
})

test.each([
  ['- [x](link)', 0],
  ['\n- [ ] a', 0],
  ['- [ ] a', 3],
])('refuses %j at line %i', (text, line) => {
  expect(() => setTaskChecked(text, line, true)).toThrow(`Line ${line + 1} of the note is no longer a task.`)
})
