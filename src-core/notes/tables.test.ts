import { expect, test } from 'vitest'
import { rollTable } from './table-roll'
import { findLinkedTable, listRollableTables } from './tables'

const createTable = (heading: string, ...rows: string[]) =>
  `| ${heading} | Result |\n|-|-|\n${rows.map((row) => `| ${row} |\n`).join('')}`

test.each([
  ['d6', 'd6'],
  ['**2D6**', '2d6'],
  ['d%', 'd100'],
  ['Roll (1d8+1)', '1d8+1'],
  ['dice: d20', 'd20'],
  ['Damage d6', undefined],
  ['6', undefined],
])('the heading %s has the formula %s', (heading, expectedFormula) => {
  expect(listRollableTables('', createTable(heading, '1 | a'))[0]?.formula).toBe(expectedFormula)
})

test.each([
  ['d6', '4', 4, 4],
  ['d6', '1-3', 1, 3],
  ['d6', '1 – 3', 1, 3],
  ['d6', '1, 2', 1, 2],
  ['d100', '96-00', 96, 100],
  ['d100', '00', 100, 100],
  ['d100', '01-05', 1, 5],
  ['d10', '9-0', 9, 10],
  ['2d6', '11+', 11, null],
  ['2d6', '6-', null, 6],
  ['2d6', '3 or less', null, 3],
])('on %s, %s is %s to %s', (heading, cell, min, max) => {
  expect(listRollableTables('', createTable(heading, `${cell} | a`))[0].rows).toMatchObject([{ min, max }])
})

function rollFirstTable(notes: Record<string, string>, faces: number[]) {
  const rolls = rollTable(
    () => faces.shift() ?? 1,
    listRollableTables('A', notes.A)[0],
    (link, sourcePath) =>
      findLinkedTable(link.path || sourcePath, notes[link.path || sourcePath] ?? '', link.subpath),
  )
  return rolls.map(({ title, roll, text }) => `${title} ${roll.total}: ${text}`)
}

test('rolls each linked table, and no other link', () => {
  const notes = {
    A: `${createTable('2d6', '2-6 | None', '7+ | [[B]], [[#Loot|loot]], [[B]] in [[Town]]')}\n## Loot\n${createTable('d4', '1-4 | `dice: 2d6\\|avg` gold')}`,
    B: `# Beasts\n${createTable('d2', '1 | Rat', '2 | Bat')}`,
    Town: `A town.\n## Rumours\n${createTable('d2', '1-2 | Gossip')}`,
  }
  expect(rollFirstTable(notes, [3, 4, 2, 4, 1])).toEqual([
    'A 7: B, loot, B in Town',
    'Beasts 2: Bat',
    'Loot 4: 2d6 gold',
    'Beasts 1: Rat',
  ])
})

test('rolls d66 as tens and units, and a table folded into columns', () => {
  expect(rollFirstTable({ A: createTable('d66', '11-36 | Low', '41-66 | High') }, [4, 2])).toEqual([
    'A 42: High',
  ])
  expect(rollFirstTable({ A: 'd4|Name|d4|Name\n-|-|-|-\n1|a|3|c\n2|b|4|d' }, [3])).toEqual(['A 3: c'])
})

test.each([
  [{ A: createTable('d2', '1 | [[B]]'), B: createTable('d2', '1 | [[A]]') }, 'loop: A → B → A'],
  [{ A: createTable('d2', '2 | a') }, 'The d2 rolled 1, and “A” has no row for it.'],
  [
    { A: createTable('d2', `1 | ${'[[B]]'.repeat(100)}`), B: createTable('d2', '1 | b') },
    'more than 100 rolls',
  ],
])('refuses a roll that cannot finish (%#)', (notes, expectedMessage) => {
  expect(() => rollFirstTable(notes, [])).toThrow(expectedMessage)
})
