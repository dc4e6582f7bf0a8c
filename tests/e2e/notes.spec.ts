import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

const VAULT = {
  '.obsidian/app.json': '{}',
  'Home.md':
    '---\r\ntags: [arc]\r\n---\r\nAsk [[kenji]] about [[City/Docks|the docks]] and [[The Baron]].\r\n\r\n- [ ] Find the key\r\n',
  'City/Docks.md': `${'Filler.\n\n'.repeat(120)}A zeppelin is moored here.\n`,
  'Rumours.md':
    '| d4 | Rumour |\n| - | - |\n| 1-4 | Ask a [[Witnesses\\|witness]] |\n\nThey bring 1d1+2 friends.\n',
  'Witnesses.md': '| d6 | Who |\n| - | - |\n| 1+ | a lamplighter |\n',
}

const getNotePath = (app, path) => join(app.home, 'campaigns/Test/notes', path)
const readNote = (app, path) => fs.readFileSync(getNotePath(app, path), 'utf8')
const getReadingView = (app) => app.page.getByRole('main').getByRole('document')
const getEditor = (app) => app.page.getByRole('textbox', { name: 'Text of the note' })
const openNote = (app, name) =>
  app.page.getByRole('region', { name: 'Notebook' }).getByRole('button', { name, exact: true }).click()

/** Creates a campaign with the NPC Kenji, imports `VAULT`, and shows its home note. */
async function importVault(app) {
  await app.createCampaign()
  const kenjiId = await app.addCharacter('Kenji')
  for (const [path, text] of Object.entries(VAULT)) {
    const filePath = join(app.home, 'vault', path)
    fs.mkdirSync(dirname(filePath), { recursive: true })
    fs.writeFileSync(filePath, text)
  }
  await app.page.keyboard.press('ControlOrMeta+7')
  await app.mockOpenDialog(join(app.home, 'vault'))
  await app.getButton('Import a folder or vault').click()
  await expect(app.page.getByRole('dialog')).toContainText('4 notes and 0 images came in')
  await app.getButton('Done').click()
  await openNote(app, 'Home')
  return kenjiId
}

test('a vault is imported, followed, rolled on, edited from both sides, and restored from a backup', async ({
  app,
}) => {
  const { page } = app
  await importVault(app)
  expect(readNote(app, 'Home.md')).toBe(VAULT['Home.md'])
  await app.invoke('backup.create')

  await getReadingView(app).getByText('kenji').click()
  await expect(
    page.getByRole('main', { name: 'Roster' }).getByRole('group', { name: 'Kenji’s stat block' }),
  ).toBeVisible()
  await page.getByRole('region', { name: 'Linked from' }).getByRole('button', { name: 'Home' }).click()
  await expect(app.getField('Name of the note')).toHaveValue('Home')

  await openNote(app, 'Rumours')
  await getReadingView(app)
    .getByRole('button', { name: /Roll d4|Roll 1d4/ })
    .click()
  await expect(getReadingView(app)).toContainText('a lamplighter')
  await getReadingView(app).getByText('1d1+2').click()
  await app.navigateTo('Board')
  await expect(page.getByRole('log')).toContainText(
    /Rumours \(\d\): Ask a witness → Witnesses \(\d\): a lamplighter.*1d1\+2 \(Rumours\): 3/s,
  )
  const players = await openPlayerWindow(app)
  await expect(players.getByRole('main')).not.toContainText(/lamplighter|Rumours|1d1/)

  await app.navigateTo('Notes')
  await openNote(app, 'Home')
  fs.writeFileSync(getNotePath(app, 'Home.md'), 'Changed outside.')
  await expect(getReadingView(app)).toContainText('Changed outside.')
  await app.getButton(/^Edit$/).click()
  await getEditor(app).press('ControlOrMeta+End')
  await page.keyboard.type(' Typed inside?')
  fs.writeFileSync(getNotePath(app, 'Home.md'), 'Changed outside again.')
  const listHomeTexts = () =>
    fs
      .readdirSync(getNotePath(app, ''))
      .filter((name) => /^Home.*\.md$/.test(name))
      .map((name) => readNote(app, name))
      .sort()
  await expect.poll(listHomeTexts).toEqual(['Changed outside again.', 'Changed outside. Typed inside?'])

  const { backups } = await app.invoke('backup.list')
  await app.invoke('backup.restore', { path: backups[0].path })
  expect(readNote(app, 'Home.md')).toBe(VAULT['Home.md'])
  await app.navigateTo('Notes')
  await openNote(app, 'Home')
  await expect(getReadingView(app)).toContainText('Find the key')
})

test('links survive renames, a link to nothing makes an NPC, and a deleted note comes back', async ({
  app,
}) => {
  const { page } = app
  const kenjiId = await importVault(app)
  await getReadingView(app).getByRole('checkbox').check()
  await expect.poll(() => readNote(app, 'Home.md')).toBe(VAULT['Home.md'].replace('[ ]', '[x]'))

  await getReadingView(app).getByText('the docks').click()
  await app.enterText('Name of the note', 'Harbour')
  await expect.poll(() => readNote(app, 'Home.md')).toContain('Harbour|the docks]]')
  await app.getButton('More for this note').click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await expect.poll(() => fs.existsSync(getNotePath(app, 'City/Harbour.md'))).toBe(false)
  await app.getButton('More for the notebook').click()
  await page.getByRole('menuitem', { name: 'Deleted notes' }).click()
  await app.getButton('Restore').click()
  await expect(app.getField('Name of the note')).toHaveValue('Harbour')

  await app.runCommand('character.edit', { characterId: kenjiId, profile: { name: 'Kenji Mori' } })
  await openNote(app, 'Home')
  await getReadingView(app).getByText('kenji').hover()
  await expect(page.getByRole('group', { name: 'Kenji Mori’s stat block' })).toBeVisible()
  await getReadingView(app).getByText('The Baron').click()
  await app.getButton('Create the NPC').click()
  await expect(app.getField('Name')).toHaveValue('The Baron')
})

test('a note is made from a link, its heading and name are changed, and undo moves it back', async ({
  app,
}) => {
  const { page } = app
  const kenjiId = await importVault(app)
  const selectMenuItem = (id) =>
    app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  const getSheetNotes = async () => (await app.getCampaign()).characters[kenjiId].notes
  await getReadingView(app).getByText('The Baron').click()
  await app.getButton('Create the note').click()
  await expect(getEditor(app)).toBeFocused()
  await page.keyboard.insertText('## Debts\nHe owes the bank.')
  await selectMenuItem('undo')
  await expect(getEditor(app)).not.toContainText('He owes')
  await selectMenuItem('redo')
  await expect(getEditor(app)).toContainText('He owes')
  await app.getButton(/^Read$/).click()

  await app.runCommand('character.edit', { characterId: kenjiId, profile: { notes: '[[The Baron#Debts]]' } })
  await app.getButton(/^Edit$/).click()
  await getEditor(app).press('ControlOrMeta+Home')
  for (const key of ['End', ...Array(5).fill('Backspace'), ...'Bills']) await page.keyboard.press(key)
  await page.keyboard.press('ArrowDown')
  await expect.poll(getSheetNotes).toBe('[[The Baron#Bills]]')
  for (const key of ['ArrowUp', 'End', ...Array(5).fill('Backspace'), ...'Loans'])
    await page.keyboard.press(key)
  await app.getButton(/^Read$/).click()
  await expect.poll(getSheetNotes).toBe('[[The Baron#Loans]]')

  await app.enterText('Name of the note', 'The Count')
  await expect.poll(getSheetNotes).toBe('[[The Count#Loans]]')
  await app.getButton('Undo: Rename The Baron to The Count').click()
  await expect(app.getField('Name of the note')).toHaveValue('The Baron')
  expect(await getSheetNotes()).toBe('[[The Baron#Loans]]')
  expect(readNote(app, 'Home.md')).toBe(VAULT['Home.md'])
  await selectMenuItem('redo')
  await expect(app.getField('Name of the note')).toHaveValue('The Count')

  await app.getButton(/^New note$/).click()
  await expect(app.getField('Name of the note')).toHaveValue('New note')
  await page.keyboard.press('Enter')
  await expect(getEditor(app)).toBeFocused()
  await page.keyboard.type('Typed')
  await expect.poll(() => readNote(app, 'New note.md')).toBe('Typed')
  await app.getButton('More for this note').click()
  await page.getByRole('menuitem', { name: 'Delete' }).click()
  await app.getButton('More for the notebook').click()
  await page.getByRole('menuitem', { name: 'Deleted notes' }).click()
  await app.getButton('Empty the trash').click()
  await app.getButton('Delete permanently').click()
  await expect(page.getByRole('dialog')).toContainText('There are no deleted notes')
})

test('a notebook’s first note takes the focus, and the arrow keys move through the tree', async ({ app }) => {
  await app.createCampaign('psi')
  await app.navigateTo('Notes')
  await app.getButton('Write a note').click()
  await expect(app.getField('Name of the note')).toBeFocused()
  await app.invoke('notes.create', { directoryPath: '', name: 'Weir' })
  await app.getButton(/^Weir$/).press('ArrowUp')
  await expect(app.page.locator('[data-path="New note.md"]')).toBeFocused()
})

test('the palette opens a note at the match, and a tag lists its notes', async ({ app }) => {
  await importVault(app)
  await app.getButton(/^Edit$/).click()
  await expect(getEditor(app)).toBeFocused()
  await app.page.keyboard.type('Now ')
  await expect.poll(() => readNote(app, 'Home.md')).toBe(VAULT['Home.md'].replace('Ask', 'Now Ask'))
  await app.getButton('#arc').first().click()
  await expect(app.page.getByRole('region', { name: 'Notebook' }).locator('.item')).toHaveText([/Home/])
  await app.navigateTo('Board')
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.page.keyboard.type('zeppelin')
  await expect(app.page.getByRole('option').first()).toContainText('Docks')
  await app.page.keyboard.press('Enter')
  await expect(getReadingView(app).getByText('A zeppelin is moored')).toBeInViewport()

  // Read and Edit keep the scroll position.
  await app.navigateTo('Notes')
  await app.getField('Search the notes').fill('zeppelin')
  await app.page.getByRole('region', { name: 'Notebook' }).getByRole('button', { name: 'Docks' }).click()
  await expect(getReadingView(app).getByText('A zeppelin is moored')).toBeInViewport()
  await getReadingView(app).evaluate((view) => (view.scrollTop = view.scrollHeight / 2))
  await app.getButton(/^Edit$/).click()
  await expect(getEditor(app)).toBeFocused()
  await app.page.keyboard.type('Middle ')
  await app.getButton(/^Read$/).click()
  await expect(getReadingView(app).getByText('Middle Filler')).toBeInViewport()
  await expect(getReadingView(app).getByText('A zeppelin is moored')).not.toBeInViewport()
  await expect(getReadingView(app).getByText('Filler').first()).not.toBeInViewport()
})

test('plans are reordered by key and by drag, and Start offers to resume', async ({ app }) => {
  await app.createCampaign()
  const [gameNightId] = await app.runCommand('night.save', { name: 'Friday' })
  for (const name of ['Ambush', 'Chase'])
    await app.runCommand('plan.create', { name, gameNightId, notes: 'A **twist**' })
  await app.navigateTo('Prep')
  const rows = app.page.getByRole('region', { name: 'Game nights' }).locator('.item')
  await rows.getByText('Chase').click()
  await app.page.keyboard.press('Alt+ArrowUp')
  await expect(rows).toHaveText(['Friday', 'Chase', 'Ambush'])
  await rows.nth(2).dragTo(rows.first(), { targetPosition: { x: 20, y: 2 } })
  await expect(rows).toHaveText(['Ambush', 'Friday', 'Chase'])

  await app.getButton(/^Start$/).click()
  await app.page.getByRole('region', { name: 'Reference' }).getByRole('button', { name: 'Notes' }).click()
  await expect(app.page.getByRole('document').locator('strong')).toHaveText('twist')
  await app.runCommand('encounter.resume', { id: null })
  await app.navigateTo('Prep')
  await app.getButton(/^Start$/).click()
  await app.getButton('Resume it').click()
  await expect(app.page.getByRole('region', { name: 'Live log' })).toContainText('Chase begins')
  expect(Object.keys((await app.getCampaign()).encounters)).toHaveLength(1)
})

test('the palette lists a note with the typed title before fuzzy matches of actions', async ({ app }) => {
  await app.createCampaign()
  await app.invoke('notes.create', { directoryPath: '', name: 'Port', text: 'Cranes.' })
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.getField('Search or command').fill('port')
  const options = app.page.getByRole('dialog').getByRole('option')
  await expect(options.first()).toHaveText(/^\s*Port\b/)
  await expect(options.filter({ hasText: /Export|Import/ }).first()).toBeVisible()
})
