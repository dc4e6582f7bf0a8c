import fs from 'node:fs'
import { join } from 'node:path'
import { getLiveLog, openRosterEditor, startDuel } from './board'
import { expect, test } from './fixture'

const getCampaignDirectory = (app, name = 'Test') => join(app.home, 'campaigns', name)
const readCharacter = async (app, id) => (await app.getCampaign()).characters[id]
const readStoredDrafts = (app) => {
  const directory = join(app.home, 'settings', 'campaign-state')
  const names = fs.existsSync(directory) ? fs.readdirSync(directory) : []
  const jsonNames = names.filter((name) => name.endsWith('.json'))
  return jsonNames.map((name) => fs.readFileSync(join(directory, name), 'utf8')).join('')
}

async function openSheet(app) {
  await app.createCampaign()
  const id = await app.addCharacter('Ada')
  await app.addCharacter('Bo')
  await openRosterEditor(app)
  return id
}

async function relaunch(app) {
  await app.close()
  await app.launch()
}

test('a kill during steady typing keeps the text, as one undo step', async ({ app }) => {
  const id = await openSheet(app)
  await app.getField('Notes').focus()
  // The keystrokes come from the page, so that a slow test runner cannot make a pause.
  await app.page.evaluate(() => setInterval(() => document.execCommand('insertText', false, 'x'), 100))
  await expect
    .poll(async () => (await app.getField('Notes').innerText()).length, { timeout: 30_000 })
    .toBeGreaterThan(50)
  const typedLength = (await app.getField('Notes').innerText()).length
  await app.kill()
  await app.launch()
  expect((await readCharacter(app, id)).notes.length).toBeGreaterThanOrEqual(typedLength - 20)

  const savedNotes = (await readCharacter(app, id)).notes
  await app.invoke('undo')
  expect((await readCharacter(app, id)).notes).toBe('')
  await expect(app.getButton('Undo: Add Bo')).toBeVisible()
  await app.invoke('redo')
  expect((await readCharacter(app, id)).notes).toBe(savedNotes)
})

test('typing with pauses in an encounter makes one log entry, and Escape keeps a note', async ({ app }) => {
  const { goro } = await startDuel(app)
  const listEdits = async () =>
    (
      await app.invoke('log.listRecent', {
        encounterId: (await app.getCampaign()).activeEncounterId,
        count: 50,
      })
    ).filter(({ data }) => data.edits)
  await app.getRow('Goro').dblclick()
  await app.getField('What the power does').focus()
  for (const word of ['lifts ', 'heavy ', 'stones']) {
    await app.page.keyboard.type(word)
    await expect
      .poll(async () => (await readCharacter(app, goro)).sheet.powerDescription)
      .toContain(word.trim())
  }
  expect(await listEdits()).toHaveLength(1)
  await app.invoke('undo')
  expect(await listEdits()).toHaveLength(0)
  await expect(app.getField('What the power does')).toHaveValue('')

  await app.getField('Secret notes').fill('Flees at half HP')
  await app.page.keyboard.press('Escape')
  await expect(app.page.getByRole('dialog')).toHaveCount(0)
  await expect.poll(async () => (await readCharacter(app, goro)).secretNotes).toBe('Flees at half HP')
})

test('text that cannot be written is reported, kept, and saved once it can be', async ({ app }) => {
  const id = await openSheet(app)
  const banner = app.page.getByRole('complementary', { name: 'Not saving' })
  const disconnectDisk = () => fs.renameSync(getCampaignDirectory(app), getCampaignDirectory(app, 'Away'))
  const reconnectDisk = () => fs.renameSync(getCampaignDirectory(app, 'Away'), getCampaignDirectory(app))
  disconnectDisk()
  await app.getField('Notes').fill('Owes Bo money')
  await expect(banner).toContainText('Text that you typed is not saved yet')
  await app.navigateTo('Board')
  reconnectDisk()
  await expect(banner).toHaveCount(0)
  await expect.poll(async () => (await readCharacter(app, id)).notes).toBe('Owes Bo money')

  await openRosterEditor(app)
  disconnectDisk()
  await app.getField('Secret notes').fill('Will not pay')
  await app.close()
  reconnectDisk()
  await app.launch()
  await expect.poll(async () => (await readCharacter(app, id)).secretNotes).toBe('Will not pay')
  await expect(app.getButton('unsaved edit')).toHaveCount(0)
})

test('quitting offers a text file when no directory can be written', async ({ app }) => {
  await openSheet(app)
  fs.renameSync(getCampaignDirectory(app), getCampaignDirectory(app, 'Away'))
  fs.writeFileSync(join(app.home, 'settings', 'campaign-state'), 'not a directory')
  const filePath = await app.mockSaveDialog('rescued.txt')
  await app.electron.evaluate(({ dialog }) => void (dialog.showMessageBox = async () => ({ response: 1 })))
  await app.getField('Notes').fill('Owes Bo money')
  await app.close()
  expect(fs.readFileSync(filePath, 'utf8')).toBe('Ada › Notes\nOwes Bo money')
})

test('a note that is too long persists across screens, reopening the campaign and a relaunch', async ({
  app,
}, testInfo) => {
  const id = await openSheet(app)
  const longNote = 'word '.repeat(20_001)
  await app.getField('Notes').fill(longNote)
  await expect(app.page.getByRole('alert')).toContainText('100000 characters at most')
  await app.page.getByRole('main').getByText('Bo', { exact: true }).click()
  await expect(app.getField('Notes')).toHaveText('Write in Markdown. Type [[ to link.')
  await app.navigateTo('Board')
  await app.getButton('1 unsaved edit').click()
  await expect(app.page.getByRole('dialog')).toContainText('Ada › Notes')
  await app.page.screenshot({ path: testInfo.outputPath('unsaved.png') })

  await app.invoke('campaign.close')
  await app.invoke('campaign.open', { directory: getCampaignDirectory(app) })
  await expect(app.getButton('1 unsaved edit')).toBeVisible()
  await relaunch(app)
  await openRosterEditor(app)
  // The editor renders only the visible part of a long line, so the text is compared through the clipboard.
  await app.getField('Notes').press('ControlOrMeta+a')
  await app.page.keyboard.press('ControlOrMeta+c')
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe(longNote)
  await app.page.keyboard.type('Shorter')
  await expect(app.getButton('unsaved edit')).toHaveCount(0)
  expect((await readCharacter(app, id)).notes).toBe('Shorter')
})

test('unsent forms and the Secret switch persist after a kill, in their own campaign only', async ({
  app,
}) => {
  await startDuel(app)
  const getSecretSwitch = () => app.getButton(/secret/i).and(app.page.locator('[aria-pressed]'))
  await getSecretSwitch().click()
  await app.getButton('Add narration').click()
  await app.getField('Narration').fill('Rain falls')
  await app.page.keyboard.press('Escape')
  await app.getField('A note or a roll').fill('Goro hides the')
  await app.navigateTo('Roster')
  await app.navigateTo('Board')
  await expect(app.getField('A note or a roll')).toHaveValue('Goro hides the')
  await app.getField('A note or a roll').fill('Goro hides the key')
  await expect.poll(() => readStoredDrafts(app)).toContain('Goro hides the key')
  await app.kill()
  await app.launch()
  await expect(getSecretSwitch()).toHaveAttribute('aria-pressed', 'true')

  await app.createCampaign('esper', 'Other')
  await expect(getSecretSwitch()).toHaveAttribute('aria-pressed', 'false')
  await expect(app.getField('A note or a roll')).toHaveValue('')
  await app.invoke('campaign.open', { directory: getCampaignDirectory(app) })
  await expect(app.getField('A note or a roll')).toHaveValue('Goro hides the key')
  await app.getField('A note or a roll').press('Enter')
  await app.getButton('Add narration').click()
  await expect(app.getField('Narration')).toHaveValue('Rain falls')
  await app.getButton('Add it').click()
  await expect(getLiveLog(app)).toContainText(/Goro hides the key.*Rain falls/s)
  await expect.poll(() => readStoredDrafts(app)).not.toMatch(/Goro hides|Rain falls/)
})

test('text is saved to its own campaign when another opens in mid-word', async ({ app }) => {
  const id = await openSheet(app)
  await app.getField('Notes').fill('Half a wor')
  await app.createCampaign('psi', 'Other')
  await app.invoke('campaign.open', { directory: getCampaignDirectory(app) })
  await expect.poll(async () => (await readCharacter(app, id)).notes).toBe('Half a wor')
})
