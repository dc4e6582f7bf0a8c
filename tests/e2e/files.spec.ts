import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { AppDriver, projectRoot } from './app-driver'
import { expectTurn, getLiveLog, getTurnPane, startDuel, typeInto } from './board'
import { expect, test } from './fixture'

const getCampaignDirectory = (app, name = 'Test') => join(app.home, 'campaigns', name)
const clickMenuItem = (app, id) =>
  app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)

test('a command fails while the campaign directory is missing, and play resumes by a retry or in a copy', async ({
  app,
}) => {
  const { goro } = await startDuel(app)
  const banner = app.page.getByRole('complementary', { name: 'Not saving' })
  fs.renameSync(getCampaignDirectory(app), getCampaignDirectory(app, 'Away'))
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(getTurnPane(app).getByRole('alert')).toContainText('That was not done')
  await expect(banner).toContainText('has gone')
  await expect(getTurnPane(app)).not.toContainText('Pool')

  fs.renameSync(getCampaignDirectory(app, 'Away'), getCampaignDirectory(app))
  await app.getButton('Try again').click()
  await expect(getTurnPane(app)).toContainText('Pool 21')
  await expect(banner).toHaveCount(0)

  fs.rmSync(getCampaignDirectory(app), { recursive: true })
  await expect(app.runCommand('damage.apply', { characterIds: [goro], amount: 5 })).rejects.toThrow(
    'not done',
  )
  await app.mockOpenDialog(app.home)
  await app.getButton('Save a copy and play on').click()
  await expect(banner).toHaveCount(0)
  await app.runCommand('damage.apply', { characterIds: [goro], amount: 7 })
  await app.kill()
  await app.launch()
  await expect(app.getRow('Goro')).toContainText('53/60')
  await expect(getLiveLog(app)).toContainText(/Goro are here.*Rin gathers 21/s)
})

test('a backup is restored with another taken first, and is offered when a campaign will not open', async ({
  app,
}) => {
  const { goro } = await startDuel(app)
  const getRestoreButtons = () => app.getButton(/^Restore Test/)
  await clickMenuItem(app, 'backup.list')
  await app.getButton('Back up now').click()
  await expect(getRestoreButtons()).toHaveCount(1)
  await app.runCommand('damage.apply', { characterIds: [goro], amount: 9 })
  await getRestoreButtons().click()
  await expect(app.page.getByText('Restored the backup')).toBeVisible()
  await expect(app.getRow('Goro')).toContainText('60/60')
  await clickMenuItem(app, 'backup.list')
  await expect(getRestoreButtons()).toHaveCount(2)
  await getRestoreButtons().first().click()
  await expect(app.getRow('Goro')).toContainText('51/60')
  await app.close()

  fs.writeFileSync(join(getCampaignDirectory(app), 'campaign.json'), '')
  await app.launch()
  await expect(app.page.getByRole('alert')).toContainText('campaign.json is empty')
  await app.getButton('Dismiss').click()
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  await app.close()

  fs.rmSync(getCampaignDirectory(app), { recursive: true })
  await app.launch()
  await expect(app.page.getByRole('dialog')).toContainText('the folder has gone')
  await getRestoreButtons().first().click()
  await expect(app.getRow('Goro')).toContainText('51/60')
})

test('a backup never replaces another campaign that now occupies its directory', async ({ app }) => {
  await app.createCampaign('esper')
  await app.invoke('campaign.close')
  fs.rmSync(getCampaignDirectory(app), { recursive: true })
  await app.createCampaign('psi')
  await app.invoke('campaign.close')
  const { backups } = await app.invoke('backup.list')
  await app.invoke('backup.restore', backups.toSorted((a, b) => a.createdAt.localeCompare(b.createdAt))[0])
  expect((await app.getCampaign()).game).toBe('esper')
  await app.invoke('campaign.open', { directory: getCampaignDirectory(app) })
  expect((await app.getCampaign()).game).toBe('psi')
})

test('a zip opens on another computer', async ({ app }) => {
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(getTurnPane(app)).toContainText('Pool 21')
  const zipPath = await app.mockSaveDialog('Test.zip')
  await clickMenuItem(app, 'storage.exportZip')
  await expect(app.page.getByText(`Saved ${zipPath}`)).toBeVisible()
  const otherApp = await new AppDriver().launch()
  await otherApp.mockOpenDialog(zipPath)
  await otherApp.getButton('Open a zip').click()
  await expect(getLiveLog(otherApp)).toContainText('Rin gathers 21')
  expect(await otherApp.getCampaign()).toEqual(await app.getCampaign())
  await otherApp.dispose()
})

test('a second launch passes its campaign to the first instance, and exits', async ({ app }) => {
  await app.createCampaign('esper', 'First')
  await app.createCampaign('psi', 'Second')
  const executablePath = await app.electron.evaluate(() => process.execPath)
  const env = { ...process.env, BACKLASH_HOME: app.home }
  const secondProcess = spawnSync(executablePath, [projectRoot, '--no-sandbox', 'First'], {
    env,
    cwd: getCampaignDirectory(app, '.'),
    timeout: 60_000,
  })
  expect(secondProcess.status).toBe(0)
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('First')
  await clickMenuItem(app, 'recent.1')
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('Second')
})

test('a crashed window reloads with the same state', async ({ app }) => {
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(getTurnPane(app)).toContainText('Pool 21')
  const pageText = await app.electron.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve))
    process.kill(webContents.getOSProcessId(), 'SIGKILL')
    await reloaded
    return webContents.executeJavaScript(`new Promise(function poll(resolve) {
      document.querySelector('main') ? resolve(document.body.innerText) : setTimeout(poll, 50, resolve)
    })`)
  })
  expect(pageText).toContain('Pool 21')
})

test('closing the window saves pending edits and the window bounds', async ({ app }) => {
  await startDuel(app)
  const bounds = { x: 120, y: 90, width: 1200, height: 760 }
  await (
    await app.electron.browserWindow(app.page)
  ).evaluate((window, bounds) => window.setBounds(bounds), bounds)
  await app.getButton('Edit this sheet').click()
  await app.getField('Name').fill('Rinna')
  const closed = app.electron.waitForEvent('close')
  await (await app.electron.browserWindow(app.page)).evaluate((window) => window.close())
  await closed
  await app.launch()
  await expectTurn(app, 'Rinna')
  expect(await (await app.electron.browserWindow(app.page)).evaluate((window) => window.getBounds())).toEqual(
    bounds,
  )
})

test('an unexpected error is shown with the path of the diagnostic log', async ({ app }) => {
  const alerts = app.page.getByRole('alert')
  await app.electron.evaluate(() => void Promise.reject(new Error('in main')))
  // The two processes report independently, so this wait fixes the order of the alerts, newest first.
  await expect(alerts).toHaveCount(1)
  await app.page.evaluate(
    () => void dispatchEvent(new ErrorEvent('error', { error: new Error('in the page') })),
  )
  await expect(alerts).toContainText([/Something went wrong: in the page/, /Something went wrong: in main/])
  const [, logPath] = /details are in (.*)\./.exec(await alerts.first().innerText())
  await expect
    .poll(() => `${fs.existsSync(logPath) && fs.readFileSync(logPath)}`)
    .toMatch(/in main.*in the page/s)
})
