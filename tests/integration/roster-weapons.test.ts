import { expect, test } from 'vitest'
import { importFile } from '../support/roster-import'

const importWeaponsCell = (cell) => importFile('cast.csv', `Name,Weapons\nAda,${cell}`)

test.each(['Colt 1911', 'Colt 1911 (Shooting)'])(
  'the model number in %s is reported and not parsed as damage',
  async (cell) => {
    const { characters, issues } = await importWeaponsCell(cell)
    expect(characters[0].sheet.weapons).toEqual([])
    expect(characters[0].secretNotes).toContain(cell)
    expect(issues).toHaveLength(1)
  },
)

test.each([
  ['Glock 17 2d10', 'Glock 17', '2d10'],
  ['Glock 17: 12', 'Glock 17', '12'],
  ['Cannon: 20 (Gunnery)', 'Cannon', '20'],
  ['Cannon 20', 'Cannon', '20'],
  ['Meteor: 1000', 'Meteor', '1000'],
  ['Knife 3', 'Knife', '3'],
])('%s is parsed as %s with damage %s', async (cell, name, damage) => {
  const { characters } = await importWeaponsCell(cell)
  expect(characters[0].sheet.weapons).toMatchObject([{ name, damage }])
})
