import { expect, test } from 'vitest'
import { findHeadingRenames, rewriteHeadingLinks } from './heading-links'

const PREVIOUS_TEXT = '# Docks\n## Piers\nNine piers stand in the grey water.\n## Inns\nOne inn.'

test.each([
  ['a renamed heading', PREVIOUS_TEXT.replace('Piers', 'The **Wharves**'), { piers: 'The Wharves' }],
  ['a heading with no body', PREVIOUS_TEXT.replace('Docks', 'Port'), { docks: 'Port' }],
  ['a rename with an edited body', PREVIOUS_TEXT.replace('Piers\nNine', 'Quays\nTen'), { piers: 'Quays' }],
  [
    'a rename beside a new section',
    PREVIOUS_TEXT.replace('Piers', 'New\nText\n## Quays'),
    { piers: 'Quays' },
  ],
  ['reserved characters', PREVIOUS_TEXT.replace('Inns', 'Inn #2 | bar'), { inns: 'Inn 2 bar' }],
  ['a change of case', PREVIOUS_TEXT.replace('Piers', 'PIERS!'), {}],
  ['a deleted heading', PREVIOUS_TEXT.replace('## Piers\n', ''), {}],
  ['an emptied heading', PREVIOUS_TEXT.replace('Piers', ''), {}],
  ['a replaced section', PREVIOUS_TEXT.replace('Inns\nOne inn.', 'Gangs\nThree gangs.'), {}],
])('findHeadingRenames handles %s', (_name, text, expected) => {
  expect(Object.fromEntries(findHeadingRenames(PREVIOUS_TEXT, text))).toEqual(expected)
})

test.each([
  ['[[Docks#piers|here]] ![[Docks#Top#Piers]]', '[[Docks#Old Quays|here]] ![[Docks#Top#Old Quays]]'],
  ['[a](Docks#Piers) | [[Docks#Piers\\|b]]', '[a](Docks#Old%20Quays) | [[Docks#Old Quays\\|b]]'],
  ['[[Other#Piers]] `[[Docks#Piers]]` [[Docks#^piers]] [[Docks]]', null],
])('rewriteHeadingLinks on %j', (text, expected) => {
  const renames = new Map([['piers', 'Old Quays']])
  expect(rewriteHeadingLinks(text, renames, ({ path }) => path === 'Docks')).toBe(expected ?? text)
})
