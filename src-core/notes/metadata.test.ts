import { expect, test } from 'vitest'
import { extractMetadata } from './metadata'

test('extracts the metadata of a note with CRLF and a byte order mark', () => {
  const lines = [
    '\uFEFF---',
    'aliases: [The Wharf, 007]',
    'tags: [place, "#City/east"]',
    'boss: [[Goro]]',
    '---',
    '# The *Docks*',
    '%% [[Hidden]] #hidden %%',
    'Fog. #Place #clue `#code [[Code]]`',
    '[[Inn#Cellar|below]] and [map](art/the%20bay.png), [site](https://example.com)',
  ]
  expect(extractMetadata('City/Docks.md', lines.join('\r\n'))).toEqual({
    title: 'Docks',
    aliases: ['The Wharf', '007'],
    tags: ['place', 'City/east', 'clue'],
    headings: [{ level: 1, text: 'The Docks', line: 5 }],
    links: [
      { path: 'Goro', subpath: '', syntax: 'wiki', line: 0 },
      { path: 'Inn', subpath: 'Cellar', syntax: 'wiki', line: 8 },
      { path: 'art/the bay.png', subpath: '', syntax: 'markdown', line: 8 },
    ],
    plainText:
      'The Wharf\n007\nplace\n#City/east\n[[Goro]]\nThe Docks\nFog. #Place #clue #code [[Code]] below and map, site',
  })
})

test.each([
  ['---\ntags: a, b c\n---', ['a', 'b', 'c']],
  ['---\nTag:\n  - a\n  -\n---', ['a']],
  ['---\ntags: [a\n---\n#b', ['b']],
  ['---\ntags: &x [*x]\n---', []],
  ['---\n---\n#a', ['a']],
  ['---\ntags: a', []],
  ['Text\n\n---\ntags: a\n---', []],
  ['#2024 #2024-05 #y2024 #東京, https://example.com/#top', ['y2024', '東京']],
])('the tags of %j are %j', (text, expectedTags) => {
  expect(extractMetadata('Note.md', text).tags).toEqual(expectedTags)
})
