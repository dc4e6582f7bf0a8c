import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { POWER_CATEGORIES, STATS } from '@core/games/esper/constants'
import { ATTRIBUTES, TALENTS } from '@core/games/psi/constants'
import { upgradeRosterFile } from '@core/migrations'
import { buildRosterFile, serializeRosterCsv } from '@core/roster/export'
import { gameEngines } from '@core/runtime/engine-registry'
import { parse } from 'csv-parse/sync'
import * as fc from 'fast-check'
import { describe, expect, onTestFinished, test } from 'vitest'
import { parseRosterExport, serializeRosterExport } from '../../src-main/importers/json-file'
import { importFile, importFixture, listCharacters, readFixture } from '../support/roster-import'
import { TestCampaign } from '../support/test-campaign'

const FRAGMENTS = [
  ...`,;"'()[]|*_#=+-@:\\ `,
  ...'Colt 45 1911 1d10 None n/a Total Name #REF! <b> (Social) (Wit) Zoé 田中 ", "" ("'.split(' '),
]
const createTextArbitrary = (fragments) =>
  fc.array(fc.constantFrom(...fragments), { maxLength: 5 }).map((parts) => parts.join(''))
const lineArbitrary = createTextArbitrary(FRAGMENTS).map((text) => text.trim())
const nameArbitrary = lineArbitrary.filter(Boolean)
const notesArbitrary = createTextArbitrary([...FRAGMENTS, '\n', '\n\n', '\t']).filter(
  (text) => !text || text.trim(),
)
const createListArbitrary = (itemArbitrary) => fc.array(itemArbitrary, { maxLength: 3 })

const profileArbitrary = fc.record({
  name: nameArbitrary,
  role: fc.constantFrom('pc', 'npc'),
  template: fc.boolean(),
  faction: lineArbitrary,
  tags: createListArbitrary(nameArbitrary),
  notes: notesArbitrary,
  secretNotes: notesArbitrary,
})
const SHEET_ARBITRARIES = {
  esper: fc.record({
    level: fc.nat(5),
    maxHp: fc.option(fc.integer({ min: 1, max: 9999 })),
    power: fc.oneof(lineArbitrary, fc.constant('Fire')),
    category: fc.constantFrom(null, ...POWER_CATEGORIES),
    powerDescription: notesArbitrary,
    skills: createListArbitrary(
      fc.record({
        name: nameArbitrary,
        bonus: fc.integer({ min: -99, max: 99 }),
        stat: fc.constantFrom(...STATS),
      }),
    ),
    weapons: createListArbitrary(
      fc.record({
        name: nameArbitrary,
        skill: lineArbitrary,
        damage: fc.constantFrom('5', '100', '1000', 'd10', '2d10 + 3'),
      }),
    ),
  }),
  psi: fc.record({
    skills: createListArbitrary(
      fc.record({ name: nameArbitrary, score: fc.nat(99), attribute: fc.constantFrom(...ATTRIBUTES) }),
    ),
    powers: createListArbitrary(fc.record({ name: nameArbitrary, talent: fc.constantFrom(...TALENTS) })),
  }),
}

describe.each(['esper', 'psi'])('in the %s game', (game) => {
  const engine = gameEngines[game]
  const rosterArbitrary = fc.array(fc.tuple(profileArbitrary, SHEET_ARBITRARIES[game]), {
    minLength: 1,
    maxLength: 4,
  })

  test.each(['csv', 'json'])('a %s export imports unchanged, and changes nothing as an update', (format) =>
    fc.assert(
      fc.asyncProperty(rosterArbitrary, async (roster) => {
        const testCampaign = new TestCampaign(game)
        for (const [fields, sheet] of roster) testCampaign.addCharacter(fields.name, sheet, fields)
        const expected = listCharacters(testCampaign)
        const text =
          format === 'csv'
            ? serializeRosterCsv(engine, expected)
            : JSON.stringify(buildRosterFile(engine, testCampaign.campaign, expected, {}))
        const { characters, issues } = await importFile(`a.${format}`, text, {
          testCampaign: new TestCampaign(game),
        })
        expect([characters, issues]).toEqual([expected, []])
        expect((await importFile(`a.${format}`, text, { testCampaign })).characters).toEqual(expected)
      }),
      { seed: 16, numRuns: Number(process.env.SEED_COUNT ?? 60) },
    ),
  )

  test('exports from version 0.1.0 import whole, and the CSV is written again with the same cells', async () => {
    const expected = upgradeRosterFile(
      JSON.parse(readFixture(`version-1-${game}.json`).toString()),
    ).characters
    const fromJson = await importFixture(`version-1-${game}.json`, { testCampaign: new TestCampaign(game) })
    const fromCsv = await importFixture(`version-1-${game}.csv`, { testCampaign: new TestCampaign(game) })
    expect(fromJson.characters).toMatchObject(expected)
    // Rows are compared by heading, since later versions add columns.
    const parseRows = (csv) => parse(csv, { bom: true, columns: true })
    for (const { characters, issues } of [fromJson, fromCsv])
      expect([parseRows(serializeRosterCsv(engine, characters)), issues]).toMatchObject([
        parseRows(readFixture(`version-1-${game}.csv`)),
        [],
      ])
    const listPowerIds = ({ characters }) => characters.map(({ sheet }) => sheet.powerId)
    expect(listPowerIds(fromJson)).toEqual(listPowerIds(fromCsv))
  })
})

test('only an item that contains a separator is quoted', () => {
  const testCampaign = new TestCampaign()
  const weapons = ['Colt 1911, silenced', 'Colt 45, silenced'].map((name) => ({
    name,
    damage: '2d10',
    skill: '',
  }))
  testCampaign.addCharacter('Ada', { weapons }, { tags: ['a;b', 'c'] })
  const csv = serializeRosterCsv(gameEngines.esper, listCharacters(testCampaign))
  expect(csv).toContain('"Colt 1911, silenced 2d10; ""Colt 45, silenced"" 2d10"')
  expect(csv).toContain('"""a;b""; c"')
})

test('a streamed JSON export is valid JSON, and its portraits are read back', async () => {
  const directory = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
  onTestFinished(() => fs.rmSync(directory, { recursive: true }))
  const assetNames = ['0123456789abcdef.png', 'fedcba9876543210.webp']
  for (const assetName of assetNames) fs.writeFileSync(join(directory, assetName), assetName)
  const testCampaign = new TestCampaign()
  testCampaign.addCharacter('Ada', {}, { portrait: assetNames[0], notes: `"${assetNames[1]}": "x" \\` })
  const file = buildRosterFile(gameEngines.esper, testCampaign.campaign, listCharacters(testCampaign), {})
  const bytes = await buffer(
    serializeRosterExport(
      file,
      new Map(assetNames.map((assetName) => [assetName, join(directory, assetName)])),
    ),
  )
  const portraits = Object.fromEntries(assetNames.map((assetName) => [assetName, btoa(assetName)]))
  expect(JSON.parse(bytes.toString())).toEqual({ ...file, portraits })
  const parsed = parseRosterExport(bytes)
  expect(parsed.file.characters).toEqual(file.characters)
  expect([...parsed.portraits].map(([key, base64]) => [key, base64.toString()])).toEqual(
    Object.entries(portraits),
  )
})
