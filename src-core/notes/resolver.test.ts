import { expect, test } from 'vitest'
import { parseMarkdownDestination, parseWikilink } from './links'
import { assertLinkableName, resolvePath } from './paths'
import { type EntityTarget, getTargetKey, LinkResolver } from './resolver'

const paths = [
  'Inn.md',
  'City/Inn.md',
  'City/Old Docks.md',
  'City/Map.md',
  'Wilds/Map.md',
  'Wilds/Deep/Cave.md',
]
const linkableEntities: EntityTarget[] = [
  { kind: 'character', id: 'c1', name: 'Goro' },
  { kind: 'character', id: 'c2', name: 'Thug #2' },
  { kind: 'character', id: 'c3', name: 'Goro' },
  { kind: 'plan', id: 'p1', name: 'Inn' },
  { kind: 'effect', id: 'e1', name: 'Arc Lash' },
]
const resolver = new LinkResolver(
  [...paths, 'Cafe\u0301.md', 'art/bay.PNG', 'v1.2.md'].map((path) => ({
    path,
    aliases: path === 'City/Old Docks.md' ? ['The Wharf'] : [],
  })),
  linkableEntities,
  [
    { kind: 'effect', id: 'e1', name: 'Spark' },
    { kind: 'effect', id: 'deleted', name: 'Fog' },
  ],
)

test.each([
  ['[[old docks]]', '', 'file:City/Old Docks.md'],
  ['[[Old Docks.md#Night|text]]', '', 'file:City/Old Docks.md'],
  ['[[Old\u00a0Docks]]', '', 'file:City/Old Docks.md'],
  ['[[Inn]]', 'City/Map.md', 'file:Inn.md'],
  ['[[Map]]', 'Wilds/Other.md', 'file:Wilds/Map.md'],
  ['[[Map]]', '', 'file:City/Map.md'],
  ['[[Deep/Cave]]', '', 'file:Wilds/Deep/Cave.md'],
  ['[[eep/Cave]]', '', null],
  ['[[/City/Inn]]', 'Wilds/Map.md', 'file:City/Inn.md'],
  ['[[CAFÉ]]', '', 'file:Cafe\u0301.md'],
  ['[[Cafe]]', '', null],
  ['[[v1.2]]', '', 'file:v1.2.md'],
  ['[[bay.png]]', '', 'file:art/bay.PNG'],
  ['[[the wharf]]', '', 'file:City/Old Docks.md'],
  ['[[#Heading]]', 'Inn.md', 'file:Inn.md'],
  ['[[Inn^block]]', '', 'file:Inn.md'],
  ['[[goro]]', '', 'character:c1'],
  ['[[Thug #2]]', '', 'character:c2'],
  ['[[Plan: Inn]]', '', 'plan:p1'],
  ['[[Spark]]', '', 'effect:e1'],
  ['[[Fog]]', '', null],
  ['Inn.md', 'City/Map.md', 'file:City/Inn.md'],
  ['../City/Old%20Docks.md#Night', 'Wilds/Map.md', 'file:City/Old Docks.md'],
  ['../../Inn.md', 'Wilds/Map.md', null],
  ['%2E%2E%2FInn.md', '', null],
  ['https://example.com/Inn.md', '', null],
])('%s in “%s” resolves to %s', (source, sourcePath, expectedKey) => {
  const link = source.startsWith('[[')
    ? parseWikilink(source.slice(2, -2)).link
    : parseMarkdownDestination(source)
  const target = link && resolver.resolveLink(link, sourcePath)
  expect(target && getTargetKey(target)).toBe(expectedKey)
})

test('formatLinkPath returns the shortest path that is unambiguous', () => {
  const targets = [...paths.map((path) => ({ kind: 'note' as const, path })), ...linkableEntities]
  expect(targets.map((target) => resolver.formatLinkPath(target, ''))).toEqual([
    ...['Inn', 'City/Inn', 'Old Docks', 'Map', 'Wilds/Map', 'Cave'],
    ...['Goro', 'Thug 2', 'character:c3', 'plan:Inn', 'Arc Lash'],
  ])
})

test.each([
  ['a/b', '../c', 'a/c'],
  ['a', '../../c', null],
  ['a', '..\\..\\c', null],
  ['', '/etc/./c', 'etc/c'],
])('resolvePath(%j, %j) is %j', (directory, relativePath, expectedPath) => {
  expect(resolvePath(directory, relativePath)).toBe(expectedPath)
})

test('a name that a link cannot hold is refused', () => {
  expect(() => assertLinkableName('Room #4')).toThrow('“#”')
  expect(() => assertLinkableName('Room (4)')).not.toThrow()
})
