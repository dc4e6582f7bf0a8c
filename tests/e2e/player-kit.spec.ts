import fs from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { AxeBuilder } from '@axe-core/playwright'
import { type AppDriver, projectRoot } from './app-driver'
import { getLiveLog, pressDefaultButton, saveAttack, startDuel, typeInto } from './board'
import { expect, test } from './fixture'

/** Opens `file` in a phone-sized window with no preload. Its session allows only that file and data URLs. */
async function openInBrowser(app: AppDriver, file: string) {
  await app.electron.evaluate(async ({ BrowserWindow, session }, url) => {
    const browserSession = session.fromPartition('browser')
    browserSession.webRequest.onBeforeRequest((request, respond) =>
      respond({ cancel: request.url !== url && !request.url.startsWith('data:') }),
    )
    const webPreferences = { session: browserSession, sandbox: true }
    await new BrowserWindow({ width: 375, height: 740, frame: false, webPreferences }).loadURL(url)
  }, pathToFileURL(file).href)
  // The thumbnail decoder's page is also one of `windows()`.
  const findPage = () => app.electron.windows().find((page) => page.url().startsWith('file:'))
  await expect.poll(findPage).toBeDefined()
  return findPage()
}

const readClipboard = (app: AppDriver) => app.electron.evaluate(({ clipboard }) => clipboard.readText())

async function pasteText(app: AppDriver, text: string) {
  await app.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)
  await (await app.electron.browserWindow(app.page)).evaluate(({ webContents }) => webContents.paste())
}

const listViolations = async (page) =>
  (await new AxeBuilder({ page }).setLegacyMode().analyze()).violations.map(({ id, nodes }) => [
    id,
    nodes[0].html,
  ])

test('a player proposes an attack from an offline kit, and it is used in a fight at the GM’s price', async ({
  app,
}) => {
  const { page } = app
  await startDuel(app, { powerDescription: '</script><!-- $& wind' })
  const file = await app.mockSaveDialog('kit.html')
  await app.navigateTo('Powers')
  await app.getButton('Player kit').click()
  await expect(page.getByText(`Saved ${file}`)).toBeVisible()
  expect(fs.statSync(file).size).toBeLessThan(400_000)
  expect(fs.readFileSync(file, 'utf8')).not.toContain('Goro')

  const phone = await openInBrowser(app, file)
  const requestedUrls = []
  phone.on('request', (request) => request.url().startsWith('data:') || requestedUrls.push(request.url()))
  const tapButton = (name) => phone.getByRole('button', { name, exact: true }).click()
  const getField = (name) => phone.getByLabel(name, { exact: true })
  async function expectUsableLayout() {
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375)
    expect(await listViolations(phone)).toEqual([])
  }
  await expect(phone.getByRole('banner')).toContainText(/Rin.*Prices as of/s)
  await expect(phone.getByRole('main')).toContainText('</script><!-- $& wind')
  await expectUsableLayout()
  await tapButton('Builder')
  await getField('Name').fill('Sirocco')
  await getField('Range in yards').fill('35')
  await tapButton('Add an effect')
  await phone.getByRole('button', { name: /^1 Shove/ }).click()
  await tapButton('New effect')
  await getField('Effect name').fill('Flight of sand')
  await getField('What it does').fill('Lifts a cloud of grit.')
  await tapButton('Save the effect')
  await phone.reload()
  await expect(phone.getByRole('region', { name: 'Odds' })).toContainText(
    /Points needed\s*7.*Chance to hit\s*66%/s,
  )
  await getField('Target’s Coordination').fill('14')
  await expect(phone.getByRole('region', { name: 'Odds' })).not.toContainText('66%')
  await expectUsableLayout()
  await phone.getByRole('button', { name: /^Most damage: range 4, area \d/ }).click()
  await expect(getField('Area')).not.toHaveValue('0')
  await getField('Area').fill('0')
  await tapButton('Propose to the GM')
  await tapButton('Copy the proposal')
  await expectUsableLayout()
  const message = await readClipboard(app)
  expect(message).toBe(await getField('Proposal').inputValue())
  expect(requestedUrls).toEqual([pathToFileURL(file).href])
  await phone.close()

  await app.navigateTo('Board')
  const dialog = page.getByRole('dialog')
  await pasteText(app, message.slice(0, -20))
  await expect(dialog.getByRole('alert')).toContainText('cut off')
  await page.keyboard.press('Escape')
  await app.getField('Rin’s power dice').focus()
  await pasteText(app, message.replace(/.{40}/g, '> $&\n'))
  await expect(dialog.getByRole('region', { name: 'Flight of sand' })).toBeFocused()
  await expect(dialog.getByRole('list', { name: 'Similar rulings' })).toContainText('1 pt for Air')
  expect(await listViolations(page)).toEqual([])
  await page.keyboard.press('2')
  for (const name of ['Add to the sheet', 'Copy the reply']) {
    await expect(app.getButton(name)).toBeFocused()
    await page.keyboard.press('Enter')
  }
  await expect
    .poll(() => readClipboard(app))
    .toMatch(/Flight of sand: medium, 3 points.*Sirocco: on your sheet, at 9 points/s)
  await page.keyboard.press('Escape')
  await pasteText(app, message)
  await expect(dialog).toContainText(/approved.*on the sheet/s)
  await page.keyboard.press('Escape')

  await expect(app.getField('Rin’s power dice')).toHaveValue('')
  await app.enterText('Rin’s power dice', '7 5 9')
  await app.getButton(/Sirocco.*12 damage/).click()
  await pressDefaultButton(app, /^Attack/)
  await typeInto(app, 'Rin’s accuracy dice', '4 5')
  await typeInto(app, 'Goro’s dodge dice', '9 9')
  await expect(app.getRow('Goro')).toContainText('48/60')
  await getLiveLog(app)
    .getByRole('button', { name: /with Sirocco/ })
    .click()
  await expect(getLiveLog(app)).toContainText(
    '21 = 4 range + 1 Shove + 3 Flight of sand + 1 surcharge + 12 damage',
  )
})

test('a kit has an edit of an attack that is made just before the export', async ({ app }) => {
  const { rin } = await startDuel(app)
  await saveAttack(app, rin, { name: 'Gust' })
  const file = await app.mockSaveDialog('kit.html')
  await app.navigateTo('Powers')
  await app.getButton(/^Gust/).click()
  await app.getField('Name').fill('Mistral')
  await app.getButton('Player kit').click()
  await expect(app.page.getByText(`Saved ${file}`)).toBeVisible()
  expect(fs.readFileSync(file, 'utf8').includes('Mistral')).toBe(true)
})

test('all kits are exported to a new directory, and a large one is compressed and has its portrait', async ({
  app,
}) => {
  const { rin } = await startDuel(app)
  await app.mockOpenDialog(join(projectRoot, 'build/icon.png'))
  await app.runCommand('character.edit', {
    characterId: rin,
    profile: { portrait: await app.invoke('image.choose') },
  })
  for (let index = 0; index < 30; index++)
    await app.runCommand('esper.saveEffect', {
      name: `Gale ${index}`,
      description: '風 wind '.repeat(1000),
      status: 'approved',
    })
  for (const name of ['a/b', 'A/B']) await app.addCharacter(name, {}, { role: 'pc' })
  const earlierDirectory = join(app.home, `${(await app.getCampaign()).name} kits`)
  const directory = `${earlierDirectory} 2`
  fs.mkdirSync(earlierDirectory)
  fs.writeFileSync(join(earlierDirectory, 'Rin kit.html'), 'earlier kit')
  await app.mockOpenDialog(app.home)
  await app.navigateTo('Powers')
  await app.getButton('All kits').click()
  await expect(app.page.getByText(`Saved ${directory}`)).toBeVisible()
  expect(fs.readFileSync(join(earlierDirectory, 'Rin kit.html'), 'utf8')).toBe('earlier kit')
  const fileNames = fs.readdirSync(directory).map((name) => name.toLowerCase())
  expect(fileNames.sort()).toEqual(['a-b kit 2.html', 'a-b kit.html', 'rin kit.html'])

  const file = join(directory, 'Rin kit.html')
  expect(fs.statSync(file).size).toBeLessThan(400_000)
  const phone = await openInBrowser(app, file)
  await expect(phone.locator('header img')).toHaveJSProperty('naturalWidth', 256)
  await phone.getByRole('button', { name: 'Prices' }).click()
  await phone.getByLabel('Search the effects').fill('gale 29')
  await expect(phone.getByRole('listitem')).toContainText(/Gale 29.*風 wind/s)
})
