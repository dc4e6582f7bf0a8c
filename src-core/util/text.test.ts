import { expect, test } from 'vitest'
import { isolateRightToLeftRuns } from './text'

test.each([
  ['Rin: 47 HP', 'Rin: 47 HP'],
  ['דנה כהן: 47 HP', '\u2068דנה כהן\u2069: 47 HP'],
  ['Rin hits דנה, سمير', 'Rin hits \u2068דנה\u2069, \u2068سمير\u2069'],
  ['אחת, שתיים!', 'אחת, שתיים!'],
])('right-to-left names are isolated in %s', (sentence, expectedText) => {
  expect(isolateRightToLeftRuns(sentence)).toBe(expectedText)
})
