import { buildRosterFile, serializeRosterCsv } from '@core/roster/export'
import { createGameCampaignSchema } from '@core/runtime/create-campaign'
import { gameEngines } from '@core/runtime/engine-registry'
import { parse as parseCsv } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import writeXlsx from 'write-excel-file/node'
import { loadSource, readSource } from '../../src-main/importers/import-source'
import { listCharacters, readFixture } from '../support/roster-import'
import { TestCampaign } from '../support/test-campaign'
import { createZip } from '../support/zip'

const parseFile = async (name, bytes, { game = 'esper', ...importOptions } = {}) =>
  readSource(gameEngines[game], await loadSource(name, Buffer.from(bytes)), importOptions)

async function importValidFile(name, bytes, testCampaign = new TestCampaign(), duplicatePolicy = 'skip') {
  const { rows, issues } = await parseFile(name, bytes, { game: testCampaign.campaign.game })
  expect(issues).toEqual([])
  testCampaign.runCommand('roster.import', { rows, duplicatePolicy, dependencies: null })
  return testCampaign
}

describe('the sample roster', () => {
  const importCleanFile = () => importValidFile('roster.csv', readFixture('roster.csv'))

  test('imports as the expected characters', async () => {
    const testCampaign = await importCleanFile()
    const [zoe, goro] = listCharacters(testCampaign)
    expect(listCharacters(testCampaign).map(({ name }) => name)).toEqual([
      'Zoé Lefèvre',
      'Goro Tanabe',
      'Jürgen Weiß',
      'Street thug',
      'Inés Muñoz',
    ])
    expect(testCampaign.getHealth(zoe.id).max).toBe(45)
    expect(zoe.sheet.skills).toMatchObject([
      { name: 'Running', bonus: 4 },
      { name: 'Knowledge (Trees)', bonus: 8 },
    ])
    expect(goro.notes).toBe('Called "the Wall".\nAfraid of dogs.')
  })

  test.each(['roster-excel-europe.csv', 'roster-excel-unicode.txt', 'roster-titled.csv'])(
    'saved as %s imports as the same characters',
    async (name) => {
      expect(listCharacters(await importValidFile(name, readFixture(name)))).toEqual(
        listCharacters(await importCleanFile()),
      )
    },
  )

  test('saved as the second worksheet of a workbook imports as the same characters', async () => {
    const data = parseCsv(readFixture('roster.csv')).map((row) =>
      row.map((cell) => (/^\d+$/.test(cell) ? Number(cell) : cell)),
    )
    const bytes = await writeXlsx([
      { sheet: 'Read me', data: [['Nothing here']] },
      { sheet: 'Cast', data },
    ]).toBuffer()
    expect(listCharacters(await importValidFile('cast.xlsx', bytes))).toEqual(
      listCharacters(await importCleanFile()),
    )
  })
})

test.each([
  ['a code fence', '```csv\nName,Level\nAda Lee,3\n```'],
  ['a Markdown table', '| Name | Level |\n| --- | ---: |\n| Ada Lee | 3 |'],
  ['scientific notation', 'Name,Level\nAda Lee,3.00E+00'],
  ['a no-break space and a NUL', 'Name,Level\nAda\u00a0Lee\0,3'],
  ['a wrapped name', 'Name,Level\n"Ada\nLee",3'],
])('%s reads like a clean file', async (_name, text) => {
  const { rows, issues } = readSource(gameEngines.esper, {
    name: '',
    bytes: Buffer.from(text),
    encoding: 'UTF-8',
  })
  expect([rows, issues]).toEqual([[{ profile: { name: 'Ada Lee' }, sheet: { level: 3 }, extras: [] }], []])
})

test.each(['Zoé', 'O’Brien', 'Łukasz', '田中', 'Пётр', 'مريم'])(
  '%s is decoded correctly in the last row of a long English file',
  async (name) => {
    const { rows } = await parseFile(
      'a.csv',
      `Name,Notes\n${'Guard,The one that stands at the gate\n'.repeat(9000)}${name},`,
    )
    expect(rows.at(-1).profile.name).toBe(name)
  },
)

test('each issue has a row, column and message, and every named row is imported', async () => {
  const { rows, issues } = await parseFile('bad.csv', readFixture('roster-bad-rows.csv'))
  expect(rows.map(({ profile }) => profile.name)).toEqual(['Zoé Lefèvre', 'Mika', 'Sho', 'Street thug'])
  expect(issues).toEqual([
    { row: 3, column: 'Level', message: expect.stringMatching(/from 0 to 5.*“7”/) },
    { row: 4, column: 'Physical', message: expect.stringMatching(/whole number.*“strong”/) },
    { row: 5, column: 'Name', message: 'A name cannot be blank.' },
  ])
})

test('unmapped columns go to the secret notes, and the mapping and the encoding can be changed', async () => {
  const text = 'name,str,Fears\nПётр,14,dogs\n'
  expect(listCharacters(await importValidFile('a.csv', text))).toMatchObject([
    { name: 'Пётр', secretNotes: 'str: 14\nFears: dogs' },
  ])
  const { rows } = await parseFile('a.csv', text, { mapping: ['name', 'physical', null] })
  expect(rows).toMatchObject([{ sheet: { physical: 14 }, extras: [{ heading: 'Fears', text: 'dogs' }] }])
  const cyrillic = Buffer.from('name\n\xcf\xb8\xf2\xf0', 'latin1')
  expect((await parseFile('a.csv', cyrillic, { encoding: 'windows-1251' })).rows[0].profile.name).toBe('Пётр')
})

test.each([
  ['skip', [1], '1 added, 0 updated, 1 skipped'],
  ['update', [4], '1 added, 1 updated, 0 skipped'],
  ['add', [1, 4], '2 added, 0 updated, 0 skipped'],
])(
  'the duplicate policy %s is applied in one undo step, with a notice of the counts',
  async (duplicatePolicy, expectedLevels, expectedCounts) => {
    const testCampaign = new TestCampaign()
    testCampaign.addCharacter('Zoé', { level: 1, physical: 13 })
    const previousState = testCampaign.campaign
    await importValidFile('a.csv', 'Name,Level\nZOE,4\nNew,2', testCampaign, duplicatePolicy)
    expect(listCharacters(testCampaign).map(({ sheet }) => sheet.level)).toEqual([...expectedLevels, 2])
    expect([listCharacters(testCampaign)[0].sheet.physical, testCampaign.notices[0].text]).toEqual([
      13,
      `Imported: ${expectedCounts}.`,
    ])
    testCampaign.undo()
    expect(testCampaign.campaign).toEqual(previousState)
  },
)

test.each([
  ['a.csv', () => Buffer.alloc(20 * 2 ** 20 + 1, 'a'), 'over 20 MB'],
  ['a.csv', () => `Name\n${'a\n'.repeat(50_001)}`, 'over 50,000 rows'],
  ['a.xlsx', () => createZip({ 'xl/workbook.xml': new Uint8Array(201 * 2 ** 20) }), 'over 200 MB'],
  ['a.xlsx', () => 'Name\nAda', 'not text or an xlsx'],
  ['a.csv', () => ' \n', 'is empty'],
  ['a.md', () => '# Cast\n\n- Ada, a fence\n- Bo', 'lists or paragraphs, but no Markdown table'],
  ['a.json', () => '{"characters": []}', 'not a roster that Backlash exported'],
])(
  '%s is rejected: %#',
  async (name, createContent, expectedMessage) =>
    await expect(parseFile(name, await createContent())).rejects.toThrow(expectedMessage),
)

describe.each(['esper', 'psi'])('in the %s game', (game) => {
  function createPopulatedCampaign() {
    const testCampaign = new TestCampaign(game, 3)
    testCampaign.runCommand('roster.generate', { count: 30, rank: null, faction: '=cmd()' })
    testCampaign.addCharacter(
      '-田中 "Ace", Jr',
      {},
      { role: 'pc', tags: ['@a', 'b c'], notes: '+1\n\nمريم', secretNotes: "'=quoted" },
    )
    return testCampaign
  }

  test('generated NPCs are valid, and have unique names', () => {
    const testCampaign = createPopulatedCampaign()
    expect(createGameCampaignSchema(game).safeParse(testCampaign.campaign).error).toBeUndefined()
    expect(new Set(listCharacters(testCampaign).map(({ name }) => name)).size).toBe(31)
  })

  test('a CSV export escapes formulas, and round-trips', async () => {
    const testCampaign = createPopulatedCampaign()
    const csv = serializeRosterCsv(gameEngines[game], listCharacters(testCampaign))
    expect(
      parseCsv(csv, { bom: true })
        .flat()
        .filter((cell) => /^[=+\-@]/.test(cell)),
    ).toEqual([])
    const selectCsvFields = (character) => ({
      ...character,
      id: '',
      sheet: { ...character.sheet, attacks: [] },
    })
    expect(
      listCharacters(await importValidFile('a.csv', csv, new TestCampaign(game))).map(selectCsvFields),
    ).toEqual(listCharacters(testCampaign).map(selectCsvFields))
  })

  test('a JSON export round-trips every field', async () => {
    const testCampaign = createPopulatedCampaign()
    testCampaign.runCommand('damage.apply', { characterIds: [listCharacters(testCampaign)[0].id], amount: 3 })
    const json = JSON.stringify(
      buildRosterFile(gameEngines[game], testCampaign.campaign, listCharacters(testCampaign), {}),
    )
    const otherCampaign = new TestCampaign(game)
    expect(listCharacters(await importValidFile('a.json', json, otherCampaign))).toEqual(
      listCharacters(testCampaign),
    )
  })

  test('the blank template imports, as it is and filled in', async () => {
    const blankCsv = serializeRosterCsv(gameEngines[game], [])
    expect(listCharacters(await importValidFile('a.csv', blankCsv, new TestCampaign(game)))).toEqual([])
    expect(
      listCharacters(await importValidFile('a.csv', `${blankCsv}Ada\r\n`, new TestCampaign(game))),
    ).toMatchObject([{ name: 'Ada' }])
  })
})

test.each([
  ['psi', 'Mopping (Deftness) 15', { name: 'Mopping', score: 15, attribute: 'deftness' }],
  ['psi', 'Lore (Rivers) 20 [2]', { name: 'Lore (Rivers)', score: 22, attribute: 'wit' }],
  ['esper', 'Juggling (social): 2', { name: 'Juggling', bonus: 2, stat: 'social' }],
])('the blank %s spreadsheet shows how to write a skill, and reads “%s”', async (game, cell, skill) => {
  const blankCsv = serializeRosterCsv(gameEngines[game], [])
  const [headings] = parseCsv(blankCsv, { bom: true })
  const row = headings.map((heading, index) =>
    index === 0 ? 'Ada' : heading.startsWith('Skills (like ') ? cell : '',
  )
  const testCampaign = await importValidFile(
    'blank.csv',
    blankCsv.trimEnd() + '\r\n' + row.join(),
    new TestCampaign(game),
  )
  expect(listCharacters(testCampaign)).toMatchObject([{ secretNotes: '', sheet: { skills: [skill] } }])
})
