import fs from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { projectRoot } from './app-driver'
import { test } from './fixture'
import { openPlayerWindow } from './player-window'

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="70" height="50"/>'
const LETTER = `---
author: zzauthor
---
Meet me at **Pier Nine**. %%zzcomment%%

> [!secret]
> zzforged

Come alone.

![[zzseal.svg]]

![[zzVesna]]`

const canLoadImage = (page, path) =>
  page.evaluate(async (url) => {
    const image = Object.assign(new Image(), { src: url })
    return image.decode().then(
      () => true,
      () => false,
    )
  }, `backlash://app/${path}?probe`)

async function recordSentViews(app) {
  await app.electron.evaluate(({ webContents }) => {
    const contents = webContents
      .getAllWebContents()
      .find((candidate) => candidate.getURL().endsWith('players.html'))
    const { send } = contents
    globalThis.sentViews = []
    contents.send = (...message) => (globalThis.sentViews.push(message), send.apply(contents, message))
  })
  return async () => JSON.stringify(await app.electron.evaluate(() => globalThis.sentViews))
}

test('a masked portrait is shown with one input, the screen is blanked with one, and Reveal names her', async ({
  app,
}) => {
  await app.createCampaign('psi')
  await app.mockOpenDialog(join(projectRoot, 'build/icon.png'))
  const portrait = await app.invoke('image.choose')
  const characterId = await app.addCharacter('Vesna', {}, { publicName: 'the masked woman', portrait })
  await app.runCommand('encounter.start', { hasTurnOrder: false })
  await app.runCommand('combatant.join', { characterId })
  await app.getRow('Vesna').click()
  const playerPage = await openPlayerWindow(app)
  const screen = playerPage.getByRole('main')
  const readSentViews = await recordSentViews(app)
  await expect(screen).toContainText('The masked woman')
  for (const directory of ['images', 'thumbnails'])
    expect(await canLoadImage(playerPage, `${directory}/${portrait}`)).toBe(false)
  await expect
    .poll(() => app.errors)
    .toEqual([expect.stringContaining('404'), expect.stringContaining('404')])
  app.errors = []

  await app.page.keyboard.press('ControlOrMeta+Shift+o')
  await expect(screen.getByRole('img', { name: 'the masked woman' })).toBeVisible()
  expect(await canLoadImage(playerPage, `images/${portrait}`)).toBe(true)
  const preview = app.page.frameLocator('iframe').locator('main')
  await expect(preview.locator('img')).toHaveAttribute('src', new RegExp(portrait))

  await app.page.keyboard.press('ControlOrMeta+Shift+b')
  await expect(screen.locator('*')).toHaveCount(0)
  await app.runCommand('log.narrate', { text: 'The mask slips.' })
  await expect(app.getButton('Blank')).toHaveAttribute('aria-pressed', 'true')
  await expect(preview.locator('*')).toHaveCount(0)
  await app.page.keyboard.press('ControlOrMeta+Shift+b')
  await expect(screen).toContainText('The mask slips.')
  expect(await readSentViews()).not.toContain('Vesna')

  await app.getButton(/^Reveal$/).click()
  await expect(screen.getByRole('status')).toContainText('The masked woman is Vesna.')
  await app.invoke('undo')
  await expect(screen).not.toContainText('Vesna')
})

test('a note, a passage and an image are shown without secrets, and shown again as they were', async ({
  app,
}) => {
  await app.createCampaign()
  await app.addCharacter('zzVesna', {}, { secretNotes: 'zzsecret' })
  await app.invoke('notes.addImage', { name: 'zzseal.svg', base64: btoa(SVG) })
  const path = await app.invoke('notes.create', { directoryPath: '', name: 'zzLetter', text: LETTER })
  await app.navigateTo('Notes')
  await app.page.getByText('zzLetter', { exact: true }).first().click()
  const note = app.page.getByRole('document', { name: 'zzLetter' })
  await note.getByText('Come alone.').waitFor()
  const playerPage = await openPlayerWindow(app)
  const handout = playerPage.getByRole('region', { name: 'Handout' })
  const readSentViews = await recordSentViews(app)

  await app
    .getButton(/^Show$/)
    .first()
    .click()
  await expect(handout).toHaveText(/^\s*Meet me at Pier Nine\.\s*Come alone\.\s*$/)
  await expect(handout.getByRole('img')).toHaveJSProperty('naturalWidth', 70)

  await note.evaluate((element) => {
    const lastParagraph = [...element.querySelectorAll('p')].find(
      ({ textContent }) => textContent === 'Come alone.',
    )
    getSelection().setBaseAndExtent(
      element.querySelector('strong').firstChild,
      0,
      lastParagraph.firstChild,
      4,
    )
  })
  await app.page.keyboard.press('ControlOrMeta+Shift+o')
  await expect(handout).toHaveText(/^\s*Pier Nine\.\s*Come\s*$/)

  await note.getByText('zzforged').selectText()
  await app.page.keyboard.press('ControlOrMeta+Shift+o')
  await expect(app.page.getByText('The selection has nothing for players.')).toBeVisible()

  await app.getButton(/^Show .*zzseal/).dblclick()
  await expect(handout).toHaveText('')
  await expect(handout.getByRole('img')).toHaveJSProperty('naturalWidth', 70)

  await app.page.getByText('Edit', { exact: true }).click()
  await app
    .getField('Text of the note')
    .getByText('Come alone.')
    .dblclick({ position: { x: 12, y: 8 } })
  await app.page.keyboard.press('ControlOrMeta+Shift+o')
  await expect(handout).toHaveText('Come')

  await app.navigateTo('Board')
  fs.writeFileSync(join(app.home, 'campaigns/Test/notes', path), 'Rewritten')
  await app.invoke('notes.delete', { path: 'attachments' })
  const entries = app.page.getByRole('log').getByText(/^The GM shows/)
  await expect(entries).toHaveCount(4)
  await entries.first().click()
  await app.getButton('Show again').click()
  await expect(handout).toContainText('Meet me at Pier Nine.')
  await expect(handout.getByRole('img')).toHaveJSProperty('naturalWidth', 70)
  await expect(entries).toHaveCount(4)
  await app.getButton(/^Stop$/).click()
  await expect(handout).toBeHidden()
  expect(await readSentViews()).not.toContain('zz')
})
