import { expect, test } from 'vitest'
import { escapeHtml } from './escape-html'

test.each([
  ['<b title="x">', '&lt;b title=&quot;x&quot;&gt;'],
  ['&amp; &', '&amp;amp; &amp;'],
  ['Rin’s 2d10', 'Rin’s 2d10'],
])('escapeHtml(%j) is %j', (text, expected) => {
  expect(escapeHtml(text)).toBe(expected)
})
