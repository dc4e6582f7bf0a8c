import { expect } from '@playwright/test'
import { test } from './fixture'
import { openPlayerWindow } from './player-window'

test('secret notes are refused, Reveal covers the stage, and either window blanks it', async ({ app }) => {
  await app.createCampaign()
  const profile = { publicName: 'the stranger', notes: 'Owns a ferry.', secretNotes: 'zzsecret' }
  const characterId = await app.addCharacter('Vesna', {}, profile)
  await app.runCommand('encounter.start', { hasTurnOrder: false })
  await app.runCommand('combatant.join', { characterId })
  await app.getRow('Vesna').click()
  const playerPage = await openPlayerWindow(app)
  const screen = playerPage.getByRole('main')

  await app.page.getByText('zzsecret').selectText()
  await app.page.keyboard.press('ControlOrMeta+Shift+o')
  await expect(app.page.getByText('The selection has nothing for players.')).toBeVisible()
  await app.page.getByText('Owns a ferry.').selectText()
  await app.page.keyboard.press('ControlOrMeta+Shift+o')
  await expect(screen).toHaveText('Owns a ferry.')

  const text = '---\ntags: [secret]\n---\nRain.\n\nzzplot'
  const subject = { kind: 'note', path: 'Plot.md', text } as const
  await expect(app.invoke('players.show', { subject })).rejects.toThrow('marked as secret')
  await app.invoke('players.show', { subject: { ...subject, passage: 'Rain.' } })
  await expect(screen).toHaveText('Rain.')

  await app.runCommand('log.narrate', { text: 'The ink is **wet**.' })
  await expect(playerPage.getByRole('region', { name: 'Narration' })).toHaveText('The ink is wet.')

  await app.getButton(/^Reveal$/).click()
  await expect(screen.getByRole('status')).toHaveCSS('background-image', /gradient/)

  // Playwright's key presses do not raise `before-input-event`.
  const playerWindow = await app.electron.browserWindow(playerPage)
  await playerWindow.evaluate(({ webContents }) => {
    const modifier = process.platform === 'darwin' ? 'meta' : 'control'
    webContents.sendInputEvent({ type: 'keyDown', keyCode: 'B', modifiers: [modifier, 'shift'] })
  })
  await expect(screen.locator('*')).toHaveCount(0)
  await expect(app.getButton('Blank')).toHaveAttribute('aria-pressed', 'true')
})

test('while a turn waits for dice, Show sends the selected passage and not its note, by a click or the palette', async ({
  app,
}) => {
  await app.createCampaign()
  const characterId = await app.addCharacter('Rin', { level: 2 }, { role: 'pc' })
  await app.invoke('notes.create', { directoryPath: '', name: 'Plot', text: 'Rain.\n\nFog.\n\nzzplot' })
  await app.runCommand('night.begin', {
    gameNightId: (await app.runCommand('night.save', { name: 'Night', notes: '[[Plot]]' }))[0],
  })
  await app.runCommand('encounter.start', { hasTurnOrder: true })
  await app.runCommand('initiative.roll', { characterId, dice: '5' })
  await app.runCommand('turn.next')
  await expect(app.page.locator('input[data-default-control]')).toBeVisible()
  const screen = (await openPlayerWindow(app)).getByRole('main')
  await app.page.keyboard.press('Alt+2')
  await app.page.getByRole('link', { name: 'Plot' }).click()

  await app.page.getByText('Rain.').selectText()
  await app.getButton(/^Show$/).click()
  await expect(screen).toHaveText('Rain.')

  await app.page.getByText('Fog.').dblclick({ position: { x: 8, y: 8 } })
  await app.page.getByTitle('Show players the selected passage').click()
  await expect(screen).toHaveText('Fog')

  // Focusing the palette clears the selection, and a command lists its options again.
  await app.page
    .getByText('Rain.')
    .first()
    .dblclick({ position: { x: 8, y: 8 } })
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.getField('Search or command').fill('show players')
  await app.addCharacter('Goro')
  await app.page.getByRole('option', { name: 'Show players the selected passage' }).click()
  await expect(screen).toHaveText('Rain')
})
