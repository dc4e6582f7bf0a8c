// Takes screenshots of the app: npm run screenshots for the manual's, and with -- --all DIRECTORY for every screen.
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { AppDriver, projectRoot } from '../tests/e2e/app-driver'
import { openPlayerWindow } from '../tests/e2e/player-window'
import { SETTINGS, visitAllScreens } from '../tests/e2e/visit-screens'

const { all: allScreensDirectory } = parseArgs({ options: { all: { type: 'string' } } }).values
const outputDirectory = allScreensDirectory
  ? resolve(process.env.INIT_CWD ?? '.', allScreensDirectory)
  : join(projectRoot, 'docs/images')

async function takeScreenshot(name: string, page) {
  await page.mouse.move(0, 0)
  await page.evaluate('Promise.all([...document.images].map((image) => image.decode()))')
  await page.screenshot({ path: join(outputDirectory, `${name}.png`), animations: 'disabled' })
}

async function runWithApp(capture) {
  const app = await new AppDriver().launch()
  await capture(app).finally(() => app.dispose())
}

async function captureManualScreens(app) {
  const { page } = app
  await app.resize(1366, 768)
  await app.invoke('settings.update', { theme: 'dark' })
  await app.invoke('campaign.createSample', { game: 'psi' })
  await page.getByRole('group', { name: 'Burn assistant' }).waitFor()
  await takeScreenshot('psi', page)

  await app.invoke('campaign.createSample', { game: 'esper' })
  await app.enterText('Tobias Okoro’s power dice', '8 9')
  await app.getButton(/^\d Long Drop/).click()
  await app.enterText('Add an effect', 'shove')
  await app.getButton(/^1 Vesna/).click()
  await takeScreenshot('board', page)

  await app.runCommand('map.set', { isEnabled: true })
  const players = await openPlayerWindow(app)
  await players.getByText('Round 1').waitFor()
  await takeScreenshot('players', players)
  await app.invoke('players.toggle')

  await app.invoke('settings.update', { theme: 'light' })
  await app.navigateTo('Prep')
  await page.getByText('10,000 fights').waitFor()
  await takeScreenshot('prep', page)

  await app.navigateTo('Notes')
  await page.getByRole('document').getByText('Pier Nine', { exact: true }).click()
  await page.getByRole('group', { name: 'Vesna Korr’s stat block' }).waitFor()
  await takeScreenshot('notes', page)
}

const createAllScreensCapture = (setting) => (app) =>
  visitAllScreens(app, setting, async (screenName) => {
    await app.page.locator('[aria-busy="true"]').waitFor({ state: 'detached' })
    await takeScreenshot(
      `${setting.game} ${setting.theme} ${setting.width} ${screenName}`.replaceAll(' ', '-'),
      app.page,
    )
  })

for (const capture of allScreensDirectory ? SETTINGS.map(createAllScreensCapture) : [captureManualScreens])
  await runWithApp(capture)
