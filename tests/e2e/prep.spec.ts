import fs from 'node:fs'
import { join } from 'node:path'
import writeXlsx from 'write-excel-file/node'
import { getTurnPane, openRosterEditor, pressDefaultButton, typeInto } from './board'
import { expect, test } from './fixture'

test('a dropped spreadsheet becomes a planned, forecast encounter and its first turn', async ({ app }) => {
  const { page } = app
  await app.createCampaign()
  await app.addCharacter('Rin', { level: 3, coordination: 40 }, { role: 'pc' })
  const bytes = [...fs.readFileSync(join(import.meta.dirname, '../fixtures/rosters/roster-excel-europe.csv'))]
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const data = new DataTransfer()
    data.items.add(new File([new Uint8Array(bytes)], 'cast.csv'))
    return data
  }, bytes)
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer })
  await expect(page.getByRole('dialog')).toContainText('Zoé Lefèvre')
  await app.getField('Field for Notes').selectOption('Secret notes')
  await expect(page.getByRole('group', { name: 'As they were read' })).toContainText(/Skills.*Running 4/s)
  await app.getButton('Import 5 characters').click()
  await expect(page.getByText('5 added, 0 updated, 0 skipped')).toBeVisible()
  await expect(app.getButton('Undo: Import 5 characters')).toBeEnabled()
  await app.getField('Search the roster').fill('JURGEN weiss')
  await expect(page.getByRole('region', { name: 'Characters' }).locator('.item')).toHaveText([/Jürgen Weiß/])

  await app.navigateTo('Prep')
  await app.getButton('Plan the first fight').click()
  await typeInto(app, 'Name of the plan', 'Night market')
  await expect(app.getField('Add to the plan')).toBeFocused()
  await app.enterText('Add to the plan', 'ines')
  const forecast = page.getByRole('region', { name: 'Forecast' })
  const readWinPercent = async () => {
    await expect(forecast).toContainText('10,000 fights')
    return Number(
      /(\d+)%/.exec(await forecast.getByRole('group', { name: 'Party', exact: true }).innerText())[1],
    )
  }
  const initialWinPercent = await readWinPercent()
  await app.enterText('Add to the plan', '3 goro')
  await expect(forecast).toContainText('Goro Tanabe 3')
  expect(await readWinPercent()).toBeLessThan(initialWinPercent)
  await page.getByRole('group', { name: 'Inés Muñoz' }).getByLabel('In reserve').check()
  const asPreparedButton = page
    .getByRole('group', { name: 'Foes’s tactics' })
    .getByRole('button', { name: 'As prepared' })
  await asPreparedButton.click()
  await app.getField('Reserves').selectOption('Arrive in round 2')
  await app.navigateTo('Board')
  await app.navigateTo('Prep')
  await expect(asPreparedButton).toHaveAttribute('aria-pressed', 'true')
  await expect(app.getField('Reserves').locator(':checked')).toHaveText('Arrive in round 2')
  await app.getButton(/^Map$/).click()
  await page.getByRole('img', { name: /^Rin at/ }).click()
  await page.keyboard.press('Shift+ArrowLeft')
  await expect(page.getByRole('img', { name: 'Rin at 5, 4' })).toBeVisible()
  const { plans } = await app.getCampaign()

  await app.getButton(/^Start$/).click()
  await expect(app.getRow('Inés Muñoz')).toContainText('in reserve')
  await app.getButton(/^Map$/).click()
  await expect(page.getByRole('img', { name: 'Rin at 5, 4' })).toBeVisible()
  await typeInto(app, 'Rin’s initiative', '5')
  await pressDefaultButton(app, 'Begin')
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(getTurnPane(app)).toContainText('Pool 21')
  expect((await app.getCampaign()).plans).toEqual(plans)
})

test('a plan is forecast from current health, merges side spellings, and starts with its title', async ({
  app,
}) => {
  const { page } = app
  await app.createCampaign()
  await app.addCharacter('Rin', { level: 2 }, { role: 'pc' })
  const kenji = await app.addCharacter('Kenji', { level: 2 })
  await app.runCommand('track.set', { characterId: kenji, tracks: { dead: 1 } })
  await app.navigateTo('Prep')
  await app.getButton('Plan the first fight').click()
  await app.enterText('Add to the plan', 'kenji')
  const forecast = page.getByRole('region', { name: 'Forecast' })
  await expect(forecast).toContainText('No round is played')
  await expect(forecast.getByRole('row', { name: /Kenji/ })).toContainText(/dead\s*100%/)

  const memberRow = page.getByRole('region', { name: 'Plan' }).getByRole('group', { name: 'Kenji' })
  await memberRow.getByLabel('Side').fill('party')
  await memberRow.getByLabel('Side').blur()
  await expect(memberRow.getByLabel('Side')).toHaveValue('Party')
  await expect(forecast).toContainText('With two sides in the plan')

  await memberRow.getByLabel('Hidden').check()
  await app.enterText('Add to the plan', 'kenji')
  await expect(memberRow.last()).toContainText('Joins as an unhurt copy')
  await expect(forecast).toContainText('on average')
  await app.getField('Title for players').fill('The docks')
  await app.getButton(/^Start$/).click()
  await expect
    .poll(async () =>
      Object.values((await app.getCampaign()).encounters).map(({ publicTitle, turnOrder }) => [
        publicTitle,
        turnOrder.length,
      ]),
    )
    .toEqual([['The docks', 3]])
})

test('a large workbook is imported from the dialog', async ({ app }) => {
  const file = join(app.home, 'cast.xlsx')
  await writeXlsx([
    ['Name', 'Level'],
    ...Array.from({ length: 12_000 }, (_, row) => [`Zoé ${row}`, row % 6]),
  ]).toFile(file)
  await app.createCampaign()
  await app.navigateTo('Roster')
  await app.mockOpenDialog(file)
  await app.getButton('Import a file').click()
  await app.getButton('Import 12000 characters').click()
  await expect(app.page.getByRole('group', { name: 'Zoé 0’s stat block' })).toBeVisible()
})

test('a JSON export carries a portrait into another campaign', async ({ app }) => {
  await app.createCampaign()
  await app.addCharacter('Rin')
  await openRosterEditor(app)
  await app.mockOpenDialog(join(import.meta.dirname, '../../build/icon.png'))
  await app.getButton('Choose a portrait').click()
  await app.getButton(/^Remove$/).waitFor()
  const { characters } = await app.getCampaign()
  const file = await app.mockSaveDialog('cast.json')
  await app.invoke('roster.export', { format: 'json', characterIds: null })
  await app.createCampaign()
  await app.navigateTo('Roster')
  await app.mockOpenDialog(file)
  await app.getButton('Import a file').click()
  await app.getButton('Import 1 character').click()
  await expect(app.page.getByRole('group', { name: 'Rin’s stat block' }).locator('img')).toHaveJSProperty(
    'naturalWidth',
    256,
  )
  expect((await app.getCampaign()).characters).toEqual(characters)
  await expect(app.page.getByText('Imported: 1 added')).toBeVisible()
  await app.createCampaign()
  await expect(app.page.getByText('Imported: 1 added')).toHaveCount(0)
})

test('cells are pasted, a squad is generated, and many are edited at once', async ({ app }) => {
  const { page } = app
  await app.createCampaign('psi')
  await app.navigateTo('Roster')
  await app.electron.evaluate(({ clipboard }) =>
    clipboard.writeText('Name\tSTR\tSkills\n田中\t5\tRepair 20 [16]\n'),
  )
  await page.keyboard.press('ControlOrMeta+v')
  await app.getButton('Import 1 character').click()
  await app.getButton(/^Edit$/).click()
  await expect(app.getField('Repair score')).toHaveValue('20 [16]')
  await app.getButton('Generate NPCs').click()
  await app.enterText('How many', '4')
  await expect(page.getByRole('heading', { name: '4 characters' })).toBeVisible()
  await app.enterText('To', 'River folk')
  await app.getField('Search the roster').fill('river')
  await expect(page.getByRole('region', { name: 'Characters' }).getByRole('status')).toHaveText(
    '4 characters',
  )
  await app.getField('Search the roster').fill('田')
  await expect(page.getByRole('region', { name: 'Characters' }).getByRole('status')).toHaveText('1 character')
})
