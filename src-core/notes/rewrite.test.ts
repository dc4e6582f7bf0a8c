import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { extractMetadata } from './metadata'
import { getTargetKey, LinkResolver } from './resolver'
import { isLinkAffected, rewriteLinks } from './rewrite'

const PATHS = ['Home/Note.md', 'City/Docks.md', 'Wilds/Cave.md', 'art/map.png']

function createMove(previousPath: string, path: string) {
  const movedPaths = new Map([[previousPath, path]])
  const createResolver = (paths: string[]) =>
    new LinkResolver(
      paths.map((filePath) => ({ path: filePath })),
      [],
    )
  return {
    previousResolver: createResolver(PATHS),
    resolver: createResolver(PATHS.map((filePath) => movedPaths.get(filePath) ?? filePath)),
    movedPaths,
  }
}

test.each([
  ['[[docks]] ![[Docks#A|b]]', "[[Jo's Pier]] ![[Jo's Pier#A|b]]"],
  ['[[ City/Docks.md ]]', "[[ Bay/Jo's Pier.md ]]"],
  ['a|b\n-|-\n[[Docks\\|x]]|`[[Docks]]`', "a|b\n-|-\n[[Jo's Pier\\|x]]|`[[Docks]]`"],
  ['[a](../City/Docks.md#B "c")', `[a](../Bay/Jo's%20Pier.md#B "c")`],
  ['[a](<../City/Docks.md>)', "[a](<../Bay/Jo's Pier.md>)"],
  ['[a]\n\n[a]: Docks.md', "[a]\n\n[a]: ../Bay/Jo's%20Pier.md"],
  [
    "\uFEFF---\r\nat: '[[Docks]]'\r\n---\r\n%%[[Docks]]%%\r\n",
    "\uFEFF---\r\nat: '[[Jo''s Pier]]'\r\n---\r\n%%[[Jo's Pier]]%%\r\n",
  ],
  ['```\n[[Docks]]\n```\n\n    [[Docks]]\n\n\\[[Docks]] Docks (Docks) [[Cave]]', null],
])('a rename rewrites %j', (text, expectedText) => {
  const change = createMove('City/Docks.md', "Bay/Jo's Pier.md")
  expect(rewriteLinks(text, 'Home/Note.md', change)).toBe(expectedText ?? text)
})

test.each([
  ['a link that still resolves is kept', 'City/Docks.md', 'Bay/Docks.md', '[[Docks]]', '[[Docks]]'],
  [
    'a shadowed link is qualified',
    'City/Docks.md',
    'Cave.md',
    '[[Cave]] [[Docks]]',
    '[[Wilds/Cave]] [[Cave]]',
  ],
  [
    'a moved note keeps its relative links',
    'Home/Note.md',
    'Note.md',
    '![](../art/map.png) [[#A]]',
    '![](./art/map.png) [[#A]]',
  ],
])('%s', (_title, previousPath, path, text, expectedText) => {
  expect(rewriteLinks(text, 'Home/Note.md', createMove(previousPath, path))).toBe(expectedText)
})

test('a renamed entity is matched by id, and a deleted one is left alone', () => {
  const thug = { kind: 'character' as const, id: 'c1', name: 'Thug #2' }
  const change = {
    previousResolver: new LinkResolver([], [thug, { kind: 'plan', id: 'p1', name: 'Raid' }]),
    resolver: new LinkResolver([], [{ ...thug, name: 'Goro' }]),
    movedPaths: new Map(),
  }
  expect(rewriteLinks('[[Thug #2|he]] [[Raid]]', '', change)).toBe('[[Goro|he]] [[Raid]]')
})

test('after any move, every link has its previous target and all other text is unchanged', async () => {
  const link = fc.constantFrom(
    ...['[[Docks]]', '[[city/docks#A|b]]', '![[map.png|30]]', '[[../Wilds/Cave]]', '[[Note]]', '[[Nothing]]'],
    ...[
      '[a](../City/Docks.md)',
      '![a](<../art/map.png>)',
      '[a](Cave.md#B)',
      '[![a](map.png)](/Wilds/Cave.md)',
    ],
  )
  const filler = fc.constantFrom(
    ' ',
    '\n',
    '\r\n',
    '\r\n\r\n',
    '\n> ',
    '\n- ',
    '\n# ',
    ' é😀 ',
    ' `[[Docks]]` ',
    '\n```\n[[Cave]]\n```\n\n',
    ' ** ',
  )
  const directory = fc.constantFrom('', 'Home/', 'City/', 'New (1)/Deep/')
  const name = fc.constantFrom('Docks', 'Cave', 'note', 'A & B', '100% (sure', 'Ünï 東京', "Jo's", 'a%20b')
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(filler, link)),
      fc.constantFrom(...PATHS),
      directory,
      name,
      (parts, previousPath, newDirectory, newName) => {
        const path = newDirectory + newName + previousPath.slice(previousPath.lastIndexOf('.'))
        fc.pre(PATHS.every((existingPath) => existingPath.toLowerCase() !== path.toLowerCase()))
        const change = createMove(previousPath, path)
        const movePath = (filePath: string) => change.movedPaths.get(filePath) ?? filePath
        const text = `\uFEFFText${parts.flat().join('')}`
        const rewrittenText = rewriteLinks(text, 'Home/Note.md', change)

        const previousLinks = extractMetadata('', text).links
        const expectedKeys = previousLinks.map((previousLink) => {
          const target = change.previousResolver.resolveLink(previousLink, 'Home/Note.md')
          return target && 'path' in target ? `file:${movePath(target.path)}` : null
        })
        const keys = extractMetadata('', rewrittenText).links.map((currentLink) => {
          const target = change.resolver.resolveLink(currentLink, movePath('Home/Note.md'))
          return target && getTargetKey(target)
        })
        expect(keys).toEqual(expectedKeys)

        const removePaths = (source: string) => source.replace(/(?<!`|```\n)\[\[[^\]|#]*|\]\([^)#]*/g, '')
        expect(removePaths(rewrittenText)).toBe(removePaths(text))
        expect(rewrittenText !== text).toBe(
          previousLinks.some((previousLink) => isLinkAffected(previousLink, 'Home/Note.md', change)),
        )
      },
    ),
    { seed: 1, numRuns: 500 },
  )
})
