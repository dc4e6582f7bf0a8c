import { expect, test } from 'vitest'
import { createSnippet } from './snippet'

test.each([
  ['First\n- [ ] Ask **[[Docks|the docks]]** today\nLast', 'Docks', 'Ask «the docks» today'],
  ['> [!tip]- See [the port](City/Docks.md) ^block-1', 'Docks', 'See «the port»'],
  ['## The ==red== door', 'red', 'The «red» door'],
  ['| 1–2 | Ask a [[Witnesses\\|witness]] |', 'Witnesses', '1–2 · Ask a «witness»'],
  ['![[Vesna]] and _others_', 'Vesna', '«Vesna» and others'],
  [`${'filler '.repeat(100)}end`, 'end', `…${'filler '.repeat(5)}«end»`],
  ['# Title\ntext', '', '«»Title'],
])('the snippet of %j at %j is %j', (text, query, expected) => {
  const { snippet, snippetOffset, snippetLength } = createSnippet(text, text.indexOf(query), query.length)
  const end = snippetOffset + snippetLength
  expect(
    `${snippet.slice(0, snippetOffset)}«${snippet.slice(snippetOffset, end)}»${snippet.slice(end)}`,
  ).toBe(expected)
})
