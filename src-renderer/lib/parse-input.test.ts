import { expect, test } from 'vitest'
import {
  containsWordsWithTypos,
  isWordStartMatch,
  parseConditionQuery,
  parseDamageQuery,
  parseRollQuery,
  splitNamePrefix,
} from './parse-input'

test.each([
  ['7', '', false, false, 7],
  ['-7', '', false, true, 7],
  ['+5', '', true, true, 5],
  ['goro -7', 'goro', false, true, 7],
  ['goro - 7', 'goro', false, true, 7],
  ['goro 7', 'goro', false, false, 7],
  ['rin-5', 'rin', false, true, 5],
  ['rin+5', 'rin', true, true, 5],
  ['thug 2 -5', 'thug 2', false, true, 5],
  ['jean-luc -3', 'jean-luc', false, true, 3],
  ['bo -2d6', 'bo', false, true, { formula: '2d6' }],
  ['bo -2d6-1', 'bo', false, true, { formula: '2d6-1' }],
  ['+d10 + 2', '', true, true, { formula: 'd10 + 2' }],
])('parseDamageQuery parses %j', (query, name, isHealing, hasSign, amount) => {
  expect(parseDamageQuery(query)).toEqual({ name, isHealing, hasSign, amount })
})

test.each(['', '-', 'goro', 'goro -', '2d6', '2d6-1', 'bo -0d6', 'bo -2d', '4 thug', 'jean-luc'])(
  'parseDamageQuery rejects %j',
  (query) => expect(parseDamageQuery(query)).toBeNull(),
)

test.each([
  ['stunned', { name: 'stunned', rounds: null }],
  ['on fire 3', { name: 'on fire', rounds: 3 }],
  ['half-blind', { name: 'half-blind', rounds: null }],
  ['気絶 2', { name: '気絶', rounds: 2 }],
  ['gorro -5', null],
  ['rin-5', null],
  ['bo -2d6', null],
  ['4 thug', null],
])('parseConditionQuery parses %j', (query, expected) => expect(parseConditionQuery(query)).toEqual(expected))

test.each([
  ['2d10+3', '2d10+3', null, ''],
  [' d20 − 1 ', 'd20 − 1', null, ''],
  ['Roll 2d10', '2d10', null, ''],
  ['1d20+4 perception', '1d20+4', null, 'perception'],
  ['2d10+3: 7 5', '2d10+3', '7 5', ''],
  ['roll d10+d3 falling rocks: 7,2', 'd10+d3', '7,2', 'falling rocks'],
  ['d20 Rin: the lock', 'd20', null, 'Rin: the lock'],
])('parseRollQuery parses %j', (line, formula, dice, label) =>
  expect(parseRollQuery(line)).toEqual({ formula, dice, label }),
)

test.each(['', '12', 'roll call', 'Goro owes 2d10', 'D4: the cellar', 'd20s are lucky', 'Meet at 10:30'])(
  'parseRollQuery rejects %j',
  (line) => expect(parseRollQuery(line)).toBeNull(),
)

test.each([
  ['Goro', 'gorro', true],
  ['Goro', 'gro', true],
  ['Goro', 'gora', true],
  ['Goro', 'groo', true],
  ['Goro', 'goroo', true],
  ['Goro', 'garra', false],
  ['Thug 2', 'thag 2', true],
  ['Thug 2', 'thug 3', false],
  ['Bo', 'jo', false],
])('containsWordsWithTypos(%j, %j) is %j', (name, query, expected) =>
  expect(containsWordsWithTypos(name, query)).toBe(expected),
)

test.each([
  ['Stunned', 'stun', true],
  ['On fire', 'fir', true],
  ['Prone', 'one', false],
])('isWordStartMatch(%j, %j) is %j', (name, query, expected) => {
  expect(isWordStartMatch(name, query)).toBe(expected)
})

test.each([
  ['goro stunned 3', ['Goro'], 'stunned 3'],
  ['thug 2 on fire', ['Thug 2'], 'on fire'],
  ['thug held', ['Thug 1', 'Thug 2'], 'held'],
  ['dr osei held', ['Dr. Osei'], 'held'],
  ['goro -5', undefined, undefined],
  ['goro', undefined, undefined],
])('splitNamePrefix splits %j', (query, names, remainder) => {
  const split = splitNamePrefix(
    query,
    ['Goro', 'Thug 1', 'Thug 2', 'Dr. Osei'].map((name) => ({ name })),
  )
  expect([split?.matches.map(({ name }) => name), split?.remainder]).toEqual([names, remainder])
})

test.each([
  ['goro 2d6', { formula: '2d6' }],
  ['goro 2d6+1', { formula: '2d6+1' }],
  ['goro -5hp', 5],
  ['goro 5 damage', 5],
])('parseDamageQuery parses %s as damage', (query, amount) => {
  expect(parseDamageQuery(query)).toMatchObject({ name: 'goro', isHealing: false, amount })
})

test('parseRollQuery accepts the /roll prefix', () => {
  expect(parseRollQuery('/roll 2d6')).toEqual({ formula: '2d6', dice: null, label: '' })
})
