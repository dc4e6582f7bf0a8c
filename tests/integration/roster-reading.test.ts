import { describe, expect, test } from 'vitest'
import writeXlsx from 'write-excel-file/node'
import { importFile, importFixture } from '../support/roster-import'
import { createZip } from '../support/zip'

const listLocations = (issues) => issues.map(({ row, column }) => `${row} ${column}`)

describe('sample files', () => {
  test('one-odd-cell.csv keeps and lists what cannot be read, and placeholders are blank', async () => {
    const { characters, issues } = await importFixture('one-odd-cell.csv')
    expect(
      characters.map(({ sheet, secretNotes }) => [sheet.maxHp, sheet.skills.length, secretNotes]),
    ).toEqual([
      [40, 0, 'Skills: Stealth, Haggling'],
      [47, 1, 'HP: 47 (5d8+25)'],
      [null, 0, ''],
      [30, 0, ''],
    ])
    expect(listLocations(issues)).toEqual(['2 Skills', '3 HP'])
  })

  test('shouldExcludeIssueRows leaves out the rows that have an issue', async () => {
    expect((await importFixture('one-odd-cell.csv', { shouldExcludeIssueRows: true })).names).toEqual([
      'Tilly Roe',
      'Ben Ash',
    ])
  })

  test('error-cell.xlsx lists each error value', async () => {
    const { characters, issues } = await importFixture('error-cell.xlsx')
    expect(issues).toEqual([
      { row: 2, column: 'Level', message: expect.stringContaining('#REF!') },
      { row: 2, column: 'Physical', message: expect.stringContaining('#N/A') },
    ])
    expect(characters).toMatchObject([
      { secretNotes: 'Level: #REF!\nPhysical: #N/A' },
      { sheet: { level: 0, physical: 14 } },
    ])
  })

  test('role-column.csv puts the job in the secret notes', async () => {
    const { characters, issues } = await importFixture('role-column.csv')
    expect(issues).toEqual([])
    expect(characters.map(({ secretNotes }) => secretNotes)).toEqual([
      'Role: Fence',
      'Role: Night watchman',
      'Role: Informant',
    ])
  })

  test('semicolon-quoted.csv has 3 columns and 2 characters', async () => {
    const { options, names, issues } = await importFixture('semicolon-quoted.csv')
    expect([options.mapping, names, issues]).toEqual([['name', null, null], ['Oskar', 'Mara "la Plume"'], []])
  })

  test('comments-no-header.csv has 2 characters', async () => {
    const { names, issues } = await importFixture('comments-no-header.csv')
    expect([names, issues]).toEqual([['Mara Quill', 'Oskar Venn'], []])
  })

  test('a roster for another game imports with its stats mapped by the GM', async () => {
    const csv = '_id,name,CR,image,str,dex\nrat,Dock Rat,0.25,a/rat.webp,14,12\n,,,a/other.webp,,'
    const mapping = [null, 'name', null, null, 'physical', 'coordination']
    const { characters, issues } = await importFile('a.csv', csv, { mapping })
    expect(characters).toMatchObject([
      {
        name: 'Dock Rat',
        sheet: { physical: 14, coordination: 12 },
        secretNotes: '_id: rat\nCR: 0.25\nimage: a/rat.webp',
      },
    ])
    expect(listLocations(issues)).toEqual(['3 name'])
  })
})

test.each([
  ['a title above two columns', 'Cast, season 2\nName;Level\nAda;3\nBo;2'],
  ['a declared separator', 'sep=;\nName;Level\nAda;3\nBo;2'],
  ['a comma in a heading', 'Name;Level;Looks, voice\nAda;3;tall, thin, loud\nBo;2;short'],
  ['spaces before quoted cells', 'Name, Looks, Level\nAda, "tall, thin", 3\nBo, "short" , 2'],
  ['a quotation mark in a comment', '# the 6" gang, "north\nName,Level\nAda,3\n// todo, later\nBo,2'],
  ['a numbered first column', '#,Name,Level\n#1,Ada,3\n#2,Bo,2'],
  ['totals and a footnote', 'Name,Level\nAda,3\nBo,2\nTotal,5\nSource: session 4,'],
  ['section titles', 'Name,Level\n--- Allies ---,\nAda,3\nEnemies:,\nBo,2'],
  ['a second table in another order', 'Name,Level\nAda,3\n\nLevel,Name\n2,Bo'],
  ['a two-row header', 'Name,Faction,Stats,\n,,Level,Mental\nAda,,3,9\nBo,,2,9'],
  ['Markdown and HTML', '**Name**,Level\n**[Ada](ada.md)**,*3*\n<b>[[People/Bo|Bo]]</b>,2'],
  ['terminal color codes', 'Name,Level\n\u001b[1mAda\u001b[0m,3\nBo,2'],
  ['a compound name heading', 'Player name,monster_name,Level\nx,Ada,3\ny,Bo,2'],
  ['a weaker name heading first', 'Character,Name,Level\nkind,Ada,3\ncruel,Bo,2'],
  [
    'Markdown tables among prose',
    '# Cast\nSome, all; none.\n\n| Name | Level |\n|-|-|\n| [[x|Ada]] | 3 |\n\n| d6 | Loot |\n|-|-|\n| 1 | Gold |\n## Foes\nLevel | NPC\n--- | ---\n2 | Bo\nThe end.',
  ],
])('text with %s has two characters and no issue', async (_title, text) => {
  const { characters, issues } = await importFile('a.txt', text)
  expect(characters.map(({ name, sheet }) => `${name} ${sheet.level}`)).toEqual(['Ada 3', 'Bo 2'])
  expect(issues).toEqual([])
})

test.each([
  ['Name\tLevel\n"Ace" Malone\t3\n"Lefty\t2\nBo\t1', ['"Ace" Malone', '"Lefty', 'Bo']],
  ['"Lefty\t2\nBo\t1', ['"Lefty', 'Bo']],
  ['Name\nSmith, John\nSammy Davis Jr.', ['Smith, John', 'Sammy Davis Jr.']],
  ['Ada,Monster\nBo,Monster\nCy,Monster', ['Ada', 'Bo', 'Cy']],
  ['Ada\nBo', ['Ada', 'Bo']],
  ['1,Ada,NPC\n2,Bo,Minion', ['Ada', 'Bo']],
  ['First name,Last name\nAda,Lee\nBo,', ['Ada Lee', 'Bo']],
  [
    'Name,Level\nguard_2_north,1\n<Unknown>,1\nNone,1\nR&D * 2,1\n???,1',
    ['guard_2_north', '<Unknown>', 'None', 'R&D * 2', '???'],
  ],
])('%j has the names %j', async (text, expectedNames) => {
  const { names, issues } = await importFile('a.txt', text)
  expect([names, issues]).toEqual([expectedNames, []])
})

test('an unclosed quotation mark in a CSV file is listed, and consumes no later row', async () => {
  const { characters, issues } = await importFile('a.csv', 'Name,Notes\nAda,"open\nBo,"a, b"')
  expect(characters.map(({ notes }) => notes)).toEqual(['"open', 'a, b'])
  expect(issues).toEqual([{ row: 2, column: 'Notes', message: expect.stringContaining('quotation mark') }])
})

test('the delimiter can be overridden', async () => {
  const text = 'Wer;Was,Wo\nAda;Koch,Hafen'
  const getNames = async (delimiter) =>
    (await importFile('a.csv', text, { delimiter, mapping: ['name', null] })).names
  expect([await getNames(';'), await getNames(',')]).toEqual([['Ada'], ['Ada;Koch']])
})

test('the valid items of a list are read, and an overlong name is truncated', async () => {
  const { characters, issues } = await importFile(
    'a.csv',
    `Name,Skills\n${'a'.repeat(300)},Running 4; Stealth; Aim 400`,
  )
  expect(characters[0].sheet.skills).toMatchObject([{ name: 'Running', bonus: 4 }])
  expect(characters[0].secretNotes).toBe(`Name: ${'a'.repeat(300)}\nSkills: Running 4; Stealth; Aim 400`)
  expect(listLocations(issues)).toEqual(['2 Name', '2 Skills'])
})

test('a cell longer than the secret notes is truncated and listed', async () => {
  const { characters, issues } = await importFile('a.csv', `Name,Story\nAda,${'a'.repeat(100_001)}`)
  expect([characters[0].secretNotes.length, listLocations(issues)]).toEqual([99_999, ['2 Story']])
})

test('a column in which most cells do not fit is unmapped, with one issue', async () => {
  const { options, issues } = await importFile('a.csv', 'Name,Level\nA,12\nB,20\nC,9\nD,2')
  expect([options.mapping, listLocations(issues)]).toEqual([['name', null], ['1 Level']])
})

test('a row that may be a title is listed, and shouldIncludeIgnoredRows imports it', async () => {
  const csv = 'Name,Faction,Level\nDOCKERS,,\nAda,North,1\nBo,North,2'
  const { names, issues } = await importFile('a.csv', csv)
  expect([names, listLocations(issues)]).toEqual([['Ada', 'Bo'], ['2 Name']])
  expect((await importFile('a.csv', csv, { shouldIncludeIgnoredRows: true })).names).toEqual([
    'DOCKERS',
    'Ada',
    'Bo',
  ])
})

test.each([
  ['transposed', 'Name,Ada,Bo\nLevel,3,2\nFaction,North,South'],
  ['side by side', 'Name,Level,,Name,Level\nAda,3,,Bo,2'],
  ['“Field: value”', 'Name: Ada\nLevel: 3\n\nName: Bo\nLevel: 2'],
  ['aligned with spaces', 'Name   Level\nAda    3'],
  ['list', '- Ada\n- Bo'],
  ['HTML', '<table>\n<tr><td>Ada</td></tr>\n</table>'],
  ['JSON', '[\n{"name": "Ada", "level": 3}\n]'],
  ['No column is the name', 'Faction,Level\nNorth,3'],
])('the message for an unsupported layout says %s', async (expectedText, text) => {
  const { names, issues } = await importFile('a.txt', text)
  expect([names, issues]).toMatchObject([[], [{ message: expect.stringContaining(expectedText) }]])
})

test('a chart tab is skipped, and a formula with no cached result is listed', async () => {
  const namespace = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'
  const createCell = (address, text) => `<c r="${address}" t="inlineStr"><is><t>${text}</t></is></c>`
  const workbook = await createZip({
    'xl/workbook.xml': `<workbook xmlns:r="${namespace}"><sheets><sheet name="Chart" sheetId="1" r:id="r1"/><sheet name="Cast" sheetId="2" r:id="r2"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="r1" Type="${namespace}/chartsheet" Target="chartsheets/sheet1.xml"/><Relationship Id="r2" Type="${namespace}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    'xl/chartsheets/sheet1.xml': '<chartsheet/>',
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData><row r="1">${createCell('A1', 'Name')}${createCell('B1', 'HP')}</row><row r="2">${createCell('A2', 'Ada')}<c r="B2"><f>5*9</f><v/></c></row></sheetData></worksheet>`,
  })
  const { tabs, names, issues } = await importFile('a.xlsx', workbook)
  expect([tabs, names, listLocations(issues)]).toEqual([['Cast'], ['Ada'], ['2 HP']])
})

test('a cell that is merged downwards applies to each of its rows', async () => {
  const data = [
    ['Faction', 'Name'],
    [{ value: 'North', rowSpan: 2 }, 'Ada'],
    [null, 'Bo'],
    [null, 'Cy'],
  ]
  const workbook = await writeXlsx([
    { sheet: 'Read me', data: [['Nothing']] },
    { sheet: 'Cast', data },
  ]).toBuffer()
  const { characters } = await importFile('a.xlsx', workbook)
  expect(characters.map(({ faction }) => faction)).toEqual(['North', 'North', ''])
})

test('a row that may be a total or a name is listed', async () => {
  const { names, issues } = await importFile(
    'a.csv',
    'Name,HP,Notes\nCount Orlo,3,\nCount,1,\nTotal,3,1 person',
  )
  expect([names, listLocations(issues)]).toEqual([['Count Orlo'], ['3 Name', '4 Name']])
})

test('an imported power gets its category and the id that effects refer to', async () => {
  const { characters, testCampaign } = await importFile(
    'a.csv',
    'Name,Power,Category\nAda,fire,\nBo,Fire,Anomaly\nCy,Origami,',
  )
  expect(characters.map(({ sheet }) => sheet.category)).toEqual(['Elemental', 'Anomaly', null])
  const { powerId } = testCampaign.getCharacter(testCampaign.addCharacter('Di', { power: 'Fire' })).sheet
  expect(characters[0].sheet.powerId).toBe(powerId)
})
