import { expect, test } from 'vitest'
import { stripSecrets } from './secrets'

test.each([
  ['---\nrole: x\n---\na', 'a'],
  ['a %%x%% b <!-- x -->', 'a  b '],
  ['a\r\n%%\r\nx\r\n\r\nx\r\n%%\r\nb', 'a\r\nb'],
  ['a\n%% x\n\nx', 'a\n'],
  ['a\n\n> [!SECRET]- x\n> x\nx\n\nb', 'a\n\n\nb'],
  ['> [!note]\n> a\n> > [!gm-only|wide] x\n> > x\n>\n> b', '> [!note]\n> a\n>\n> b'],
  ['> a\n> [!dm] x\n> x', '> a\n'],
  ['- a\n  > [!spoiler]\n  > x\n- b', '- a\n- b'],
  ['%%\n```\n%%\na %%x%%', 'a '],
  ['```\n> [!secret]\n%%a%%\n```', null],
  ['> [!secretary] a', null],
])('strips %j', (text, expectedText) => {
  expect(stripSecrets(text)).toBe(expectedText ?? text)
})
