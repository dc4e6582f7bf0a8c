import fs from 'node:fs'
import { join } from 'node:path'
import { MARKERS, playWithSecrets } from '../support/secrets'
import { projectRoot } from './app-driver'
import { enableMap, getTurnPane, saveAttack, startDuel, typeInto } from './board'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

const getToken = (page, name) => page.getByRole('img', { name: new RegExp(`^${name} at`) })

test('the map fills in range, lists who is in an area, warns of allies, and keeps its image', async ({
  app,
}) => {
  const { page } = app
  const { rin, goro } = await startDuel(app)
  const allyId = await app.addCharacter('Ally', {}, { role: 'pc', rollMode: 'app' })
  await app.runCommand('combatant.join', { characterId: allyId })
  await saveAttack(app, rin, { name: 'Gust' })
  await enableMap(app)
  await app.runCommand('map.move', {
    positions: { [rin]: { x: 0, y: 0 }, [goro]: { x: 35, y: 0 }, [allyId]: { x: 35, y: 3 } },
  })
  await app.getButton('Zoom to fit').click()
  await app.enterText('Rin’s power dice', '7 5 9')
  await app.getButton('Gust').click()
  await expect(app.getField('Range')).toHaveValue('4')
  await expect(page.getByRole('region', { name: 'The map' })).toContainText(
    /Short: 5 yd.*Penalty: 30 yd.*Limit: 100 yd/s,
  )
  await app.getField('Area').fill('3')
  await expect(getTurnPane(app)).toContainText(
    /strikes an ally: Ally.*Inside: (Goro and Ally|Ally and Goro)/s,
  )
  await app.getButton('Cone').click()
  await expect(getTurnPane(app)).toContainText('Inside: nobody')
  await app.getButton('Cancel').click()

  await getToken(page, 'Goro').dragTo(getToken(page, 'Rin'))
  await expect(getToken(page, 'Goro')).toHaveAccessibleName(/at -?0(\.\d)?, -?0(\.\d)?$/)
  await app.getButton('Undo: Move on the map').click()
  await expect(getToken(page, 'Goro')).toHaveAccessibleName('Goro at 35, 0')

  const imagePath = join(app.home, 'plan.png')
  fs.copyFileSync(join(projectRoot, 'build/icon.png'), imagePath)
  await app.mockOpenDialog(imagePath)
  await app.getButton('Choose a background image').click()
  await app.enterText('The image’s width in yards', '80')
  await expect
    .poll(async () => Object.values((await app.getCampaign()).encounters)[0].map.background.widthYards)
    .toBe(80)
  fs.rmSync(imagePath)
  await app.close()
  await app.launch()
  await app.getButton(/^Map$/).click()
  await expect(app.page.locator('svg image')).toBeVisible()
})

test('the sample’s attack form fits above the map at 1366×768 and 1024×600', async ({ app }) => {
  await app.resize(1366, 768)
  await app.invoke('campaign.createSample', { game: 'esper' })
  await app.enterText('Tobias Okoro’s power dice', '8 9')
  await app.getButton(/^\d Long Drop/).click()
  await app.getButton(/^1 Vesna/).click()
  await expect(app.page.getByRole('group', { name: 'Best split' })).toBeVisible()
  const scroller = getTurnPane(app).locator('> .scroll')
  expect(await scroller.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0)
  await app.resize(1024, 600)
  await app.getButton('Cancel').click()
  await app.getButton(/^\d Long Drop/).click()
  expect(await scroller.evaluate((element) => element.scrollHeight - element.clientHeight)).toBe(0)
  for (const control of [
    app.getButton(/^1 Vesna/),
    app.getButton(/^Attack/),
    app.page.getByText('Limit: 100 yd'),
  ])
    await expect(control).toBeInViewport({ ratio: 1 })
})

test('a new combatant is in the map’s viewport, and can be selected and moved by keyboard', async ({
  app,
}) => {
  const { page } = app
  await startDuel(app)
  await enableMap(app)
  await app.runCommand('combatant.join', {
    characterId: await app.addCharacter('Thug', {}, { template: true }),
    count: 9,
  })
  await expect(getToken(page, 'Thug 9')).toBeInViewport({ ratio: 1 })
  const previous = await getToken(page, 'Thug 9').getAttribute('aria-label')
  await app.getRow('Thug 8').click()
  await page.getByRole('group', { name: /^Map\./ }).press('PageDown')
  await page.keyboard.press('ArrowRight')
  await expect(getToken(page, 'Thug 9')).not.toHaveAccessibleName(previous)
})

test('the ruler measures from the selected token by keyboard, and moves no token', async ({ app }) => {
  const { page } = app
  await startDuel(app)
  await page.keyboard.press('ControlOrMeta+Shift+m')
  await app.getButton('Ruler').press('Enter')
  await page.keyboard.press('Tab')
  await page.keyboard.press('Tab')
  await page.keyboard.press('Tab')
  const previous = await app.getCampaign()
  for (const key of ['Shift+ArrowRight', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowDown'])
    await page.keyboard.press(key)
  await expect(page.locator('.ruler-label')).toHaveText('5 yd')
  expect(await app.getCampaign()).toEqual(previous)
})

test('no secret is ever sent to the players’ window, which has its own process and cannot send requests', async ({
  app,
}) => {
  await app.createCampaign()
  const playerWindow = await openPlayerWindow(app)
  const processIds = await app.electron.evaluate(({ webContents }) => {
    const allContents = webContents.getAllWebContents()
    const playerContents = allContents.find((webContents) => webContents.getURL().endsWith('players.html'))
    const { send } = playerContents
    globalThis.sentMessages = []
    playerContents.send = (...message) => (
      globalThis.sentMessages.push(message),
      send.apply(playerContents, message)
    )
    return allContents.map((webContents) => webContents.getOSProcessId())
  })
  await playWithSecrets(app.runCommand.bind(app))
  await expect(playerWindow.getByRole('listitem')).toContainText([/Boss.*Soaked/s, 'Rin'])
  await expect(playerWindow.getByRole('main')).toContainText('Boss hits Rin')
  const sentMessages = await app.electron.evaluate(() => globalThis.sentMessages)
  expect(sentMessages.length).toBeGreaterThan(5)
  expect(JSON.stringify(sentMessages)).not.toMatch(MARKERS)
  expect(new Set(processIds).size).toBe(2)
  expect(
    await playerWindow.evaluate(() => [typeof window.backlash, Object.keys(window.backlashPlayers)]),
  ).toEqual(['undefined', ['subscribe']])
})

test('the players’ window leaves full screen when its display is disconnected, and returns on reconnection', async ({
  app,
}) => {
  await startDuel(app)
  // Mocks a second display at the right-hand edge of the only real one.
  const setSecondDisplayConnected = (isConnected) =>
    app.electron.evaluate(({ screen, BrowserWindow }, isConnected) => {
      const first = screen.getPrimaryDisplay()
      const second = { ...first, id: 99, workArea: { x: 1400, y: 0, width: 520, height: 600 } }
      screen.getAllDisplays = () => (isConnected ? [first, second] : [first])
      screen.getDisplayMatching = ({ x }) => (isConnected && x >= 1400 ? second : first)
      BrowserWindow.prototype.setFullScreen = function (isFullScreenMocked) {
        this.isFullScreenMocked = isFullScreenMocked
        this.emit(isFullScreenMocked ? 'enter-full-screen' : 'leave-full-screen')
      }
      BrowserWindow.prototype.isFullScreen = function () {
        return this.isFullScreenMocked ?? false
      }
      screen.emit(isConnected ? 'display-added' : 'display-removed')
    }, isConnected)
  await setSecondDisplayConnected(true)
  const playerWindow = await openPlayerWindow(app)
  const window = await app.electron.browserWindow(playerWindow)
  const getWindowPlacement = () =>
    window.evaluate((browserWindow) => [
      browserWindow.getBounds().x >= 1400,
      browserWindow.isFullScreenMocked,
    ])
  await expect.poll(getWindowPlacement).toEqual([true, true])
  await setSecondDisplayConnected(false)
  await expect.poll(getWindowPlacement).toEqual([false, false])
  await app.page.bringToFront()
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(playerWindow.getByRole('main')).toContainText('Rin gathers 21')
  await setSecondDisplayConnected(true)
  await expect.poll(getWindowPlacement).toEqual([true, true])
  await app.close()
  expect(JSON.parse(fs.readFileSync(join(app.home, 'settings/settings.json'), 'utf8')).playersDisplay).toBe(
    99,
  )
})

test('the players’ window gets no menu when the GM’s menu is rebuilt, and an error names a missing image', async ({
  app,
}) => {
  await startDuel(app)
  const playerWindow = await app.electron.browserWindow(await openPlayerWindow(app))
  const getMenuAndSize = () =>
    playerWindow.evaluate((browserWindow) => [
      browserWindow.isMenuBarVisible(),
      browserWindow.getContentSize(),
    ])
  const previous = await getMenuAndSize()
  await app.runCommand('campaign.rename', { name: 'Another name' })
  await app.mockOpenDialog(join(app.home, 'gone.png'))
  await expect(app.invoke('image.choose')).rejects.toThrow(/There is no file .*gone\.png/)
  expect(await getMenuAndSize()).toEqual(previous)
})

test('amending an area updates its targets, and a target outside it requires an override', async ({
  app,
}) => {
  const { rin, goro } = await startDuel(app)
  const [ann, bo] = [await app.addCharacter('Ann'), await app.addCharacter('Bo')]
  for (const characterId of [ann, bo]) await app.runCommand('combatant.join', { characterId })
  await saveAttack(app, rin, { name: 'Gust', area: 6 })
  await enableMap(app)
  await app.runCommand('map.move', {
    positions: {
      [rin]: { x: 0, y: 0 },
      [goro]: { x: 14, y: 0 },
      [ann]: { x: 17, y: 0 },
      [bo]: { x: 125, y: 0 },
    },
  })
  const targets = app.page.getByRole('group', { name: 'Targets' })
  const pickTarget = (name) => targets.getByRole('button', { name }).click()
  const pressedTargets = targets.getByRole('button', { pressed: true })
  await app.enterText('Rin’s power dice', '7 5 9')
  await app.getButton('Gust').click()
  await pickTarget('Bo')
  await app.getButton(/^Attack/).click()
  await expect(getTurnPane(app)).toContainText('Bo is 125 yards away, and the attack reaches 100 yards.')
  await pickTarget('Goro')
  await expect(pressedTargets).toHaveCount(2)
  await app.getButton(/^Attack/).click()
  await typeInto(app, 'Rin’s accuracy dice', '10 10')

  await app.getButton(/^Change$/).click()
  await app.getField('Area').fill('')
  await app.getField('Area').fill('1')
  await expect(pressedTargets).toHaveText([/Goro/])
  await app.getField('Override range and area').check()
  await pickTarget('Ann')
  await expect(pressedTargets).toHaveCount(2)
  await app.getButton(/^Change it/).click()
  await expect(getTurnPane(app).getByRole('group', { name: 'Ann' })).toContainText('area overridden')
  await expect(getTurnPane(app).getByRole('group', { name: 'Goro' })).not.toContainText('overridden')
})
