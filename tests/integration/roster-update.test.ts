import { buildRosterFile } from '@core/roster/export'
import { listFieldChanges } from '@core/roster/update-changes'
import { gameEngines } from '@core/runtime/engine-registry'
import { expect, test } from 'vitest'
import { importFile, importFixture, listCharacters } from '../support/roster-import'
import { TestCampaign } from '../support/test-campaign'

function appendLine(testCampaign, field, line) {
  const [character] = listCharacters(testCampaign)
  testCampaign.runCommand('character.edit', {
    characterId: character.id,
    profile: { [field]: `${character[field]}\n${line}` },
  })
}

test('update-2.csv replaces changed cells once, keeps the GM’s line, and is idempotent', async () => {
  const { testCampaign } = await importFixture('update-1.csv')
  appendLine(testCampaign, 'secretNotes', 'Met Rin at the pier')
  const previousState = testCampaign.campaign
  const { characters } = await importFixture('update-2.csv', { testCampaign })
  expect(characters).toMatchObject([
    { secretNotes: 'Informant\nStatus: dead\nDebt: 50\nMet Rin at the pier' },
  ])
  expect(listFieldChanges(gameEngines.esper, previousState, testCampaign.campaign)).toEqual([
    {
      character: 'Ken Mori',
      field: 'Secret notes',
      before: 'Status: alive\nDebt: 500',
      after: 'Status: dead\nDebt: 50',
    },
  ])
  await importFixture('update-2.csv', { testCampaign })
  expect(testCampaign.steps.at(-1).patches).toEqual([])
})

test('a character with no merge base has its column lines replaced by heading', async () => {
  const testCampaign = new TestCampaign()
  testCampaign.addCharacter('Ken Mori', {}, { secretNotes: 'Informant\nStatus: alive\nDebt: 500\nMine' })
  const { characters } = await importFixture('update-2.csv', { testCampaign })
  expect(characters[0].secretNotes).toBe('Informant\nStatus: dead\nDebt: 50\nMine')
})

test.each([
  ['Notes', 'Docks', 'Hills', 'notes', 'Hills\nMine'],
  ['Notes', '"A\n\nB"', '"A\n\nC\nD"', 'notes', 'A\n\nC\nD\nMine'],
  ['Notes', 'Docks', '', 'notes', 'Docks\nMine'],
  ['Secret notes', 'Informant', 'Double agent', 'secretNotes', 'Double agent\nMine'],
  ['Story', '"A\nB"', 'C', 'secretNotes', 'Story: C\nMine'],
  ['Debt', '500', 'none', 'secretNotes', 'Debt: none\nMine'],
  ['Level', 'three', '3', 'secretNotes', 'Mine'],
])(
  '%s changing from %j to %j keeps the GM’s line',
  async (heading, oldCell, newCell, field, expectedText) => {
    const { testCampaign } = await importFile('a.csv', `Name,${heading}\nAda,${oldCell}`)
    appendLine(testCampaign, field, 'Mine')
    const { characters } = await importFile('a.csv', `Name,${heading}\nAda,${newCell}`, { testCampaign })
    expect(characters[0][field]).toBe(expectedText)
  },
)

test('a GM’s line that starts with a heading is kept, and shouldOverwriteNotes replaces it', async () => {
  const { testCampaign } = await importFixture('update-1.csv')
  const [{ id }] = listCharacters(testCampaign)
  testCampaign.runCommand('character.edit', {
    characterId: id,
    profile: { secretNotes: 'Status: mine\nStatus: alive' },
  })
  const getNotes = async (shouldOverwriteNotes) =>
    (await importFixture('update-2.csv', { testCampaign, shouldOverwriteNotes })).characters[0].secretNotes
  expect(await getNotes(false)).toBe('Status: mine\nStatus: dead\nDebt: 50')
  expect(await getNotes(true)).toBe('Informant\nStatus: dead\nDebt: 50')
})

test.each([
  ['skip', false],
  ['skip', true],
  ['update', false],
  ['update', true],
])(
  'characters of the same name stay distinct with %s and shouldExcludeIssueRows %s',
  async (duplicatePolicy, shouldExcludeIssueRows) => {
    const { testCampaign } = await importFixture('namesakes-1.csv', { shouldExcludeIssueRows })
    const { characters } = await importFixture('namesakes-2.csv', { testCampaign, duplicatePolicy })
    const summaries = characters.map(({ faction, sheet, secretNotes }) => [
      faction,
      sheet.weapons.length,
      secretNotes,
    ])
    expect(summaries.sort()).toEqual([
      ['North', 0, duplicatePolicy === 'skip' && !shouldExcludeIssueRows ? 'Level: three' : ''],
      ['South', 1, 'Is the traitor'],
    ])
  },
)

test('reordered namesakes are matched by their cells, and one of a new faction is added', async () => {
  const { testCampaign } = await importFile(
    'a.csv',
    'Name,Faction,Post,Level\nGuard,X,gate,1\nGuard,X,wall,1',
  )
  const csv = 'Name,Faction,Post,Level\nGuard,Y,gate,4\nGuard,X,wall,2\nGuard,X,gate,3'
  const { characters } = await importFile('a.csv', csv, { testCampaign })
  expect(characters.map(({ faction, sheet }) => `${faction}${sheet.level}`)).toEqual(['X3', 'X2', 'Y4'])
})

test('a partly read list removes no item, and a changed power changes the category', async () => {
  const { testCampaign } = await importFile('a.csv', 'Name,Power,Skills\nAda,Fire,Stealth 3; Running 1')
  const { characters } = await importFile('a.csv', 'Name,Power,Skills\nAda,Telepathy,Stealth; Running 4', {
    testCampaign,
  })
  expect(characters[0].sheet).toMatchObject({
    category: 'Mental',
    skills: [{ bonus: 4 }, { name: 'Stealth', bonus: 3 }],
  })
})

test('the preview of a JSON update labels the fields that have no column', async () => {
  const testCampaign = new TestCampaign()
  testCampaign.addCharacter('Ada', {}, { rollMode: 'app' })
  const previousState = testCampaign.campaign
  const characters = [{ ...listCharacters(testCampaign)[0], isAbsent: true, rollMode: 'typed' }]
  const json = JSON.stringify(buildRosterFile(gameEngines.esper, previousState, characters, {}))
  await importFile('a.json', json, { testCampaign })
  const changes = listFieldChanges(gameEngines.esper, previousState, testCampaign.campaign)
  expect(changes.map(({ field }) => field)).toEqual(['Away', 'Who rolls'])
})

test.each(['esper', 'psi'])(
  'a JSON update in %s restores wounds, conditions and the name, in one step',
  async (game) => {
    const testCampaign = new TestCampaign(game)
    const id = testCampaign.addCharacter('Ada')
    const [firstKind, secondKind] = Object.values(testCampaign.campaign.conditionKinds)
    testCampaign.runCommand('damage.apply', { characterIds: [id], amount: 3 })
    testCampaign.runCommand('condition.add', { characterIds: [id], kind: firstKind })
    const exported = listCharacters(testCampaign)
    const json = JSON.stringify(buildRosterFile(gameEngines[game], testCampaign.campaign, exported, {}))
    testCampaign.runCommand('damage.apply', { characterIds: [id], amount: 4 })
    testCampaign.runCommand('condition.remove', {
      characterId: id,
      conditionId: Object.keys(exported[0].conditions)[0],
    })
    testCampaign.runCommand('condition.add', { characterIds: [id], kind: secondKind })
    testCampaign.runCommand('character.edit', { characterId: id, profile: { name: 'Ada Lee' } })
    const previousState = testCampaign.campaign
    const playerEntries = testCampaign.listEntries('players')

    expect((await importFile('a.json', json, { testCampaign })).characters).toEqual(exported)
    expect(
      listFieldChanges(gameEngines[game], previousState, testCampaign.campaign).map(({ field, after }) => [
        field,
        after,
      ]),
    ).toEqual([
      ['Name', 'Ada'],
      ['Conditions', firstKind.name],
      ['Wounds', '3'],
    ])
    expect(testCampaign.listEntries('players')).toHaveLength(playerEntries.length)
    testCampaign.undo()
    expect(testCampaign.campaign).toEqual(previousState)
  },
)
