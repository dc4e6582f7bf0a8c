import fs from 'node:fs'
import { join } from 'node:path'
import { listZipEntries, readZipEntry } from '../../src-main/storage/archive/zip-entries'
import { createZip } from '../support/zip'
import { expect, test } from './fixture'

const runPaletteAction = async (app, name) => {
  await app.page.keyboard.press('Control+K')
  await app.page.keyboard.type(name)
  await app.page.getByRole('option', { name }).first().click()
}
const listNames = (records) =>
  Object.values(records)
    .map(({ name }) => name)
    .sort()

test('a campaign starts from another, and a pack is saved and imported with its clashes shown first', async ({
  app,
}, testInfo) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  await app.invoke('campaign.createSample', { game: 'esper' })
  await app.runCommand('ruling.set', { key: 'medium', value: 4 })
  const first = await app.getCampaign()

  await page.keyboard.press('Control+N')
  await dialog.getByRole('textbox', { name: 'Name' }).fill('Second')
  await dialog.getByRole('button', { name: first.name }).click()
  await dialog.getByRole('checkbox', { name: 'Player characters' }).check()
  await page.screenshot({ path: testInfo.outputPath('start-from.png') })
  await dialog.getByRole('button', { name: 'Create' }).click()
  await expect(page.getByRole('heading', { name: 'Second' })).toBeVisible()
  const second = await app.getCampaign()
  expect([second.rulings, second.gameData, listNames(second.plans)]).toEqual([
    first.rulings,
    first.gameData,
    listNames(first.plans),
  ])
  expect(Object.values(second.characters).map(({ id, sheet, tracks }) => [sheet, tracks, id])).toEqual(
    Object.keys(second.characters)
      .map((id) => first.characters[id])
      .map(({ id, sheet, tracks: { awarded } }) => [sheet, { awarded }, id]),
  )
  expect([listNames(second.characters), second.encounters, second.eventCount]).toEqual([
    listNames(first.characters),
    {},
    0,
  ])
  expect(fs.existsSync(join(app.home, 'campaigns/Second/notes/Start here.md'))).toBe(true)

  const packPath = await app.mockSaveDialog('pack.zip')
  await runPaletteAction(app, 'Save a pack')
  await dialog.getByRole('checkbox', { name: 'NPCs' }).uncheck()
  await dialog.getByRole('button', { name: /^NPCs/ }).click()
  await expect(dialog.getByRole('group', { name: 'Items' })).toContainText('needed')
  await dialog.getByRole('button', { name: /^Save \d+ items/ }).click()
  await expect(dialog).toBeHidden()
  expect(readZipEntry(packPath, 'README.txt').toString()).toContain('holds secrets')
  expect(
    listZipEntries(packPath)
      .filter((file) => !/\.(md|png|jpg|svg|webp)$/.test(file))
      .sort(),
  ).toEqual(['README.txt', 'campaign.json', 'pack.json'])

  await app.createCampaign('psi', 'Other game')
  await app.mockOpenDialog(packPath)
  await runPaletteAction(app, 'Import from another campaign')
  await app.getButton('A pack or zip').click()
  await expect(dialog.getByRole('alert')).toContainText('is for another game')
  const damagedPath = join(app.home, 'damaged.zip')
  fs.writeFileSync(damagedPath, await createZip({ 'campaign.json': '{' }))
  await app.mockOpenDialog(damagedPath)
  await app.getButton('A pack or zip').click()
  await expect(dialog.getByRole('alert')).toContainText('The campaign in damaged.zip cannot be opened')
  await app.mockOpenDialog(packPath)
  await page.keyboard.press('Escape')

  await app.createCampaign('esper', 'Third')
  await app.invoke('notes.create', { directoryPath: '', name: 'Start here', text: 'My own words' })
  await runPaletteAction(app, 'Import from another campaign')
  await app.getButton('A pack or zip').click()
  const clashes = dialog.getByRole('region', { name: 'Clashes' })
  await expect(clashes).toContainText(/2 clashes.*3 here, and 4 there.*Start here/s)
  await clashes.getByRole('button', { name: 'Replace', exact: true }).first().click()
  await page.screenshot({ path: testInfo.outputPath('import.png') })
  await dialog.getByRole('button', { name: /^Import \d+ items/ }).click()
  await expect(dialog).toBeHidden()
  const third = await app.getCampaign()
  expect([third.rulings.medium, listNames(third.plans)]).toEqual([4, listNames(first.plans)])
  expect(Object.values(third.characters).map(({ role }) => role)).not.toContain('pc')
  expect((await app.invoke('notes.read', { path: 'Start here.md' })).text).toBe('My own words')
  await expect.poll(async () => (await app.invoke('notes.list')).notes.length).toBeGreaterThan(2)
  await app.getButton(/^Undo: Import/).click()
  await expect.poll(async () => (await app.getCampaign()).characters).toEqual({})
})

test('closing the window removes the temporary directory of an open pack', async ({ app }) => {
  await app.invoke('campaign.createSample', { game: 'esper' })
  const { items } = await app.invoke('reuse.openSource', { source: { kind: 'current' }, isImport: false })
  const packPath = await app.mockSaveDialog('pack.zip')
  await app.invoke('reuse.savePack', { keys: items.map(({ key }) => key) })
  const tempDirectory = join(app.home, 'temp')
  fs.mkdirSync(tempDirectory)
  await app.electron.evaluate((_electron, path) => {
    Object.assign(process.env, { TMPDIR: path, TEMP: path })
  }, tempDirectory)
  const listPackDirectories = () =>
    fs.readdirSync(tempDirectory).filter((name) => name.startsWith('backlash-pack-'))
  await app.mockOpenDialog(packPath)
  await app.invoke('reuse.openSource', { source: { kind: 'zip' }, isImport: true })
  expect(listPackDirectories()).toHaveLength(1)

  const closed = app.electron.waitForEvent('close')
  await app.electron.evaluate(({ BrowserWindow }) => {
    setTimeout(() => BrowserWindow.getAllWindows()[0].close())
  })
  await closed
  expect(listPackDirectories()).toEqual([])
})

test('a refused import shows its error in a small window, and a plan’s map arrives', async ({ app }) => {
  const dialog = app.page.getByRole('dialog')
  await app.invoke('campaign.createSample', { game: 'esper' })
  const source = await app.getCampaign()
  const { background } = Object.values(source.encounters).find(({ map }) => map.background).map
  const [planId] = Object.keys(source.plans)
  await app.runCommand('map.set', { planId, isEnabled: true, background })
  await app.createCampaign('esper', 'Second')
  await app.runCommand('encounter.start')
  for (const name of ['Dockhand', 'Vesna Korr', 'Pip the Lookout'])
    await app.runCommand('combatant.join', { characterId: await app.addCharacter(name) })
  await app.resize(1024, 600)
  await runPaletteAction(app, 'Import from another campaign')
  await dialog.getByRole('button', { name: source.name }).click()
  await app.getButton('Replace all').click()
  await app.getButton(/^Import \d+ items/).click()
  await expect(dialog.getByRole('alert')).toContainText('Dockhand is in')
  await expect(dialog.getByRole('alert')).toBeInViewport()
  expect((await app.getCampaign()).plans).toEqual({})
  await app.getButton('Keep all of mine').click()
  await app.getButton(/^Import \d+ items/).click()
  await expect(dialog).toBeHidden()
  expect((await app.getCampaign()).plans[planId].map.background).toEqual(background)
  expect(fs.existsSync(join(app.home, 'campaigns/Second/assets', background.image))).toBe(true)
})

test('a player character is rolled step by step, and a plan is balanced against her', async ({
  app,
}, testInfo) => {
  const { page } = app
  await app.createCampaign()
  await app.navigateTo('Roster')
  await app.getButton('Roll a player character').click()
  await app.getField('Character’s name').fill('Juno')
  await app.enterText('Player’s name', 'Sam')
  await expect(app.getField('the stat dice')).toBeFocused()
  await app.enterText('the stat dice', '3 0 1 7 5')
  await app.getField('Physical').selectOption('15')
  await app.enterText('the category die', '2')
  await expect(app.getField('the power die')).toBeFocused()
  await app.getButton('Roll the power die').click()
  await page
    .getByRole('group', { name: /^Level/ })
    .getByRole('button', { name: '4' })
    .click()
  await app.getButton('Add a skill').click()
  await page.keyboard.type('Running')
  await app.getField('Skill 1 bonus').fill('6')
  await page.keyboard.press('Escape')
  await app.getButton('Roll a player character').click()
  await expect(page.getByRole('status', { name: 'Point budget' })).toHaveText(
    '26 / 30 points spent 4 to spend',
  )
  await page.screenshot({ path: testInfo.outputPath('creation.png') })
  await app.getButton('Add a skill').click()
  await app.getField('Character’s name').fill('')
  await app.getButton(/^Create$/).click()
  await expect(page.getByRole('dialog').getByRole('alert')).toBeInViewport()
  await expect(app.getField('Character’s name')).toBeFocused()
  await page.keyboard.type('Juno')
  await app.getButton(/^Create$/).click()
  await expect(page.getByRole('dialog')).toBeHidden()
  const { characters, gameData } = await app.getCampaign()
  const [juno] = Object.values(characters)
  expect(juno).toMatchObject({
    ...{ name: 'Juno', playerName: 'Sam', role: 'pc' },
    sheet: {
      physical: 15,
      mental: 8,
      social: 12,
      coordination: 10,
      level: 4,
      skills: [{ name: 'Running', bonus: 6 }],
    },
  })
  expect(gameData.powers.Forces).toContain(juno.sheet.power)

  await app.runCommand('character.edit', { characterId: juno.id, sheet: { harmless: false } })
  const thugId = await app.addCharacter('Thug', { level: 1, physical: 3 }, { template: true })
  const [planId] = await app.runCommand('plan.create')
  const [memberId] = await app.runCommand('plan.add', { planId, characterId: thugId })
  await app.navigateTo('Prep')
  await app.enterText('Party wins (%)', '50')
  const proposal = page.getByRole('region', { name: 'Balance' }).getByRole('group').first()
  const [, count, percent] = /(\d+) × Thug\s+(\d+%) to win/.exec(await proposal.innerText())
  await page.screenshot({ path: testInfo.outputPath('balance.png') })
  await proposal.getByRole('button', { name: 'Apply' }).click()
  await expect(page.getByRole('region', { name: 'Forecast' })).toHaveAttribute('aria-busy', 'false')
  await expect(page.getByRole('group', { name: 'Party', exact: true })).toContainText(percent)
  expect((await app.getCampaign()).plans[planId].members[memberId].count).toBe(Number(count))
})
