// Keyboard layouts, native menus and dialogs, and small screens.
import fs from 'node:fs'
import { join } from 'node:path'
import { findCode, LAYOUTS } from '../support/keyboard-layouts'
import { expectTurn, getTurnPane, startDuel, typeInto } from './board'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

const MODIFIER_BITS = { $mod: process.platform === 'darwin' ? 4 : 2, shift: 8 }

async function setLayout(app, layout) {
  await app.page.evaluate((layout) => {
    navigator.keyboard.getLayoutMap = async () => new Map(Object.entries(layout))
    dispatchEvent(new Event('focus'))
  }, layout)
}

/** Presses Ctrl or Cmd with the key that types `character`. Playwright's own keyboard is always US. */
async function pressShortcut(app, layout, character, hasShift = false) {
  const session = await app.page.context().newCDPSession(app.page)
  const event = {
    key: hasShift ? character.toUpperCase() : character,
    code: findCode(layout, character),
    modifiers: MODIFIER_BITS.$mod | (hasShift ? MODIFIER_BITS.shift : 0),
  }
  for (const type of ['rawKeyDown', 'keyUp']) await session.send('Input.dispatchKeyEvent', { type, ...event })
  await session.detach()
}

const getAccelerator = (app, id) =>
  app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).accelerator, id)

test('undo and redo follow the layout, and Dvorak’s copy and cut run no action', async ({ app }) => {
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(getTurnPane(app)).toContainText('Pool 21')
  for (const [name, character] of Object.entries({ de: 'z', fr: 'z', ru: 'я', dvorak: 'z' })) {
    await setLayout(app, LAYOUTS[name])
    await pressShortcut(app, LAYOUTS[name], character)
    await expect(getTurnPane(app)).not.toContainText('Pool 21')
    await pressShortcut(app, LAYOUTS[name], character, true)
    await expect(getTurnPane(app)).toContainText('Pool 21')
  }
  for (const character of 'cx') await pressShortcut(app, LAYOUTS.dvorak, character)
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  await expect(app.page.getByText('cannot be done just now')).toHaveCount(0)
})

test('a binding stored by position works, and is labelled by the layout in the page and the menu', async ({
  app,
}) => {
  await startDuel(app)
  await app.invoke('settings.update', { keys: { 'turn.next': '$mod+Semicolon' } })
  await app.close()
  await app.launch()
  await setLayout(app, LAYOUTS.fr)
  await expect.poll(() => getAccelerator(app, 'turn.next')).toBe('CmdOrCtrl+M')
  await pressShortcut(app, LAYOUTS.fr, 'm')
  await expectTurn(app, 'Goro')

  await app.page.keyboard.press('Shift+?')
  const getRow = (name) => app.page.getByRole('dialog').getByRole('button', { name })
  await expect(getRow('Next turn')).toContainText(/(Ctrl|⌘) M/)
  await getRow('Redo').click()
  await pressShortcut(app, LAYOUTS.fr, 'm')
  await expect(getRow('Redo')).toContainText(/(Ctrl|⌘) M/)
  await expect(getRow('Next turn').locator('kbd')).toHaveCount(0)
})

test('a shortcut reaches the native menu neither under a dialog nor from the players’ window', async ({
  app,
}) => {
  await startDuel(app)
  await app.getButton('Edit this sheet').click()
  await app.page.evaluate(() => addEventListener('keydown', (event) => (window.lastKeydown = event)))
  await app.page.keyboard.press('ControlOrMeta+Shift+w')
  // macOS offers a key to the menu only if the page has not handled it.
  expect(await app.page.evaluate(() => window.lastKeydown.defaultPrevented)).toBe(true)
  await app.page.keyboard.press('Escape')

  const triggerMenuItem = async (page, id) =>
    app.electron.evaluate(
      ({ Menu }, [window, id]) =>
        Menu.getApplicationMenu().getMenuItemById(id).click({ triggeredByAccelerator: true }, window),
      [await app.electron.browserWindow(page), id],
    )
  await triggerMenuItem(await openPlayerWindow(app), 'campaign.close')
  await triggerMenuItem(app.page, 'turn.next')
  await expectTurn(app, 'Goro')
})

test('native dialogs start in the last directory, also after a restart, unless it is gone', async ({
  app,
}) => {
  const readDefaultPath = async (request, input = {}) => {
    await app.electron.evaluate(({ dialog }) => {
      dialog.showOpenDialog = async (_window, { defaultPath }) => {
        globalThis.defaultPath = defaultPath
        return { canceled: true, filePaths: [] }
      }
    })
    await app.invoke(request, input)
    return app.electron.evaluate(() => globalThis.defaultPath)
  }
  const [exportDirectory, syncDirectory] = ['exports', 'sync'].map((name) => join(app.home, name))
  for (const directory of [exportDirectory, syncDirectory]) fs.mkdirSync(directory)
  await app.mockOpenDialog(syncDirectory)
  await app.invoke('campaign.create', { name: 'Test', game: 'esper', shouldChooseDirectory: true })
  await app.mockSaveDialog('exports/test.zip')
  await app.invoke('storage.exportZip')
  await app.invoke('campaign.close')
  await app.mockOpenDialog(join(syncDirectory, 'Test'))
  await app.invoke('campaign.open', { directory: null })
  await app.close()
  await app.launch()

  expect(await readDefaultPath('storage.openZip')).toBe(exportDirectory)
  expect(await readDefaultPath('campaign.open', { directory: null })).toBe(syncDirectory)
  fs.rmSync(exportDirectory, { recursive: true })
  expect(await readDefaultPath('storage.openZip')).toBe(
    await app.electron.evaluate(({ app }) => app.getPath('documents')),
  )
})

test('the window fits a 1080p screen at 150%, above the taskbar', async ({ app }) => {
  const window = await app.electron.browserWindow(app.page)
  const [width, height] = await window.evaluate((browserWindow) => browserWindow.getMinimumSize())
  expect(width).toBeLessThanOrEqual(1280)
  expect(height).toBeLessThanOrEqual(672)
})
