import { randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { join, relative } from 'node:path'
import { verifyZip } from '../../src-main/storage/archive/zip'
import { AppDriver, projectRoot } from './app-driver'
import { expect, test } from './fixture'

const ICON_PATH = join(projectRoot, 'build/icon.png')

const getCampaignDirectory = (app, name = 'Test') => join(app.home, 'campaigns', name)
const listBackupDirectories = async (app) =>
  (await app.invoke('backup.list')).backups.map(({ directory }) => directory)

async function addCharacterWithPortrait(app, name, imagePath) {
  await app.mockOpenDialog(imagePath)
  const portrait = await app.invoke('image.choose')
  await app.addCharacter(name, {}, { portrait })
  return portrait
}

/** Starts a zip that stalls on its first write until main's `resumeWrite` is called. */
async function startStalledZip(app) {
  await app.createCampaign()
  const imagePath = join(app.home, 'large.png')
  fs.writeFileSync(imagePath, Buffer.concat([fs.readFileSync(ICON_PATH), randomBytes(2 ** 20)]))
  await addCharacterWithPortrait(app, 'Rin', imagePath)
  const zipPath = await app.mockSaveDialog('Test.zip')
  await app.electron.evaluate((_electron, zipPath) => {
    const { promises } = process.getBuiltinModule('fs')
    const { writeFile } = promises
    const resumed = new Promise((resolve) => (globalThis.resumeWrite = resolve))
    async function* stallChunks(chunks) {
      for await (const chunk of chunks) yield await resumed.then(() => chunk)
    }
    promises.writeFile = (path, data, options) =>
      writeFile(path, path.startsWith(zipPath) ? stallChunks(data) : data, options)
  }, zipPath)
  await app.electron.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().getMenuItemById('storage.exportZip').click(),
  )
  await expect(app.page.getByRole('progressbar', { name: 'Saving the zip' })).toBeVisible()
  return zipPath
}

test('quitting waits for a zip, and shows a notice', async ({ app }) => {
  const zipPath = await startStalledZip(app)
  await app.electron.evaluate(({ app }) => app.quit())
  await expect(app.page.getByText('Backlash will close when it is done')).toBeVisible()
  const closed = app.electron.waitForEvent('close')
  await app.electron.evaluate(() => void setTimeout(globalThis.resumeWrite))
  await closed
  await expect(verifyZip(zipPath)).resolves.toBeUndefined()
})

test('a cancelled zip leaves no file and no error', async ({ app }) => {
  await startStalledZip(app)
  await app.getButton('Cancel').click()
  await app.invoke('storage.getStatus')
  await app.electron.evaluate(() => globalThis.resumeWrite())
  await expect(app.page.getByRole('progressbar')).toHaveCount(0)
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  expect(fs.readdirSync(app.home).filter((name) => name.startsWith('Test.zip'))).toEqual([])
})

test('opening the zip of an existing campaign creates a second copy, with its own backups and restores', async ({
  app,
}) => {
  await app.createCampaign()
  await app.addCharacter('Rin')
  await app.mockOpenDialog(await app.mockSaveDialog('Test.zip'))
  await app.invoke('storage.exportZip')
  await app.invoke('storage.openZip')
  const [original, copy] = [getCampaignDirectory(app), getCampaignDirectory(app, 'Test 2')]
  await expect(app.page.getByRole('alert')).toContainText(/opened as a second copy.*Test 2/s)
  await app.invoke('backup.create')
  expect(await listBackupDirectories(app)).toEqual([copy])
  await app.addCharacter('Goro')
  await app.invoke('campaign.close')

  const originalFiles = fs.readdirSync(original)
  await app.getButton('Backups').click()
  const getList = (directory) =>
    app.page.getByRole('list', { name: `Backups of Test in ${directory}`, exact: true })
  await expect(getList(original).getByRole('listitem')).toHaveCount(1)
  await getList(copy).getByRole('button').last().click()
  await expect(app.page.getByText('Restored the backup')).toBeVisible()
  const { directory, campaign } = (await app.invoke('app.getLaunchState')).opened
  expect([directory, Object.keys(campaign.characters).length]).toEqual([copy, 1])
  expect(fs.readdirSync(original)).toEqual(originalFiles)
  const menuLabels = await app.electron.evaluate(({ Menu }) =>
    ['recent.0', 'recent.1'].map((id) => Menu.getApplicationMenu().getMenuItemById(id).label),
  )
  expect(menuLabels).toEqual([`Test (${copy})`, `Test (${original})`])
})

test('a copy of a campaign whose directory was deleted has its recent images, and names one that is lost', async ({
  app,
}) => {
  await app.createCampaign()
  const portrait = await addCharacterWithPortrait(app, 'Rin', ICON_PATH)
  await app.addCharacter('Goro', {}, { portrait: `${'a'.repeat(32)}.png` })
  fs.rmSync(getCampaignDirectory(app), { recursive: true })
  await app.mockOpenDialog(app.home)
  const copy = await app.invoke('storage.saveCopy')
  expect(fs.readdirSync(join(copy, 'assets'))).toEqual([portrait])
  await expect(app.page.getByRole('alert')).toContainText(/The copy lacks 1 image.*Goro’s portrait/s)
})

test('the roster shows thumbnails, which are cached', async ({ app }) => {
  await app.createCampaign()
  const portrait = await addCharacterWithPortrait(app, 'Rin', ICON_PATH)
  await app.navigateTo('Roster')
  const images = app.page.locator('.portrait img')
  await expect(images).toHaveCount(2)
  for (const image of await images.all()) await expect(image).toHaveJSProperty('naturalWidth', 256)
  expect(fs.readdirSync(join(app.home, 'settings/thumbnails'))).toEqual([`${portrait}.webp`])
})

test('a moved, relative BACKLASH_HOME keeps its campaign and backups, and valid settings', async ({
  app,
}) => {
  await app.createCampaign()
  await app.invoke('settings.update', { theme: 'dark' })
  await app.close()
  const settingsPath = join(app.home, 'settings/settings.json')
  fs.writeFileSync(
    settingsPath,
    JSON.stringify({ ...JSON.parse(fs.readFileSync(settingsPath, 'utf8')), screen: 7 }),
  )
  const movedApp = new AppDriver()
  const movedHome = movedApp.home
  fs.rmdirSync(movedHome)
  fs.renameSync(app.home, movedHome)
  movedApp.home = relative(process.env.INIT_CWD ?? '.', movedHome)
  await movedApp.launch()
  movedApp.home = movedHome
  try {
    const { opened, preferences } = await movedApp.invoke('app.getLaunchState')
    expect([opened.directory, preferences.theme]).toEqual([getCampaignDirectory(movedApp), 'dark'])
    expect(await listBackupDirectories(movedApp)).toEqual([getCampaignDirectory(movedApp)])
  } finally {
    await movedApp.dispose()
  }
})

test('a cancelled PDF leaves no file and no window, and the export dialog stays open', async ({ app }) => {
  await app.createCampaign()
  await app.runCommand('log.narrate', { text: 'Dawn.' })
  const pdfPath = await app.mockSaveDialog('Test.pdf')
  await app.electron.evaluate(({ app }) => {
    app.once(
      'web-contents-created',
      (_event, contents) => (contents.printToPDF = () => new Promise(() => null)),
    )
  })
  await app.navigateTo('Log')
  await app.getButton(/^Export$/).click()
  await app.getButton(/^PDF$/).click()
  await app.getButton('Save as…').click()
  const dialog = app.page.getByRole('dialog')
  await expect(dialog.getByRole('progressbar', { name: 'Making the PDF' })).toBeVisible()
  await app.getButton('Cancel').click()
  await expect(dialog.getByRole('progressbar')).toHaveCount(0)
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  await expect(dialog).toBeVisible()
  expect(fs.existsSync(pdfPath)).toBe(false)
  expect(await app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1)
})
