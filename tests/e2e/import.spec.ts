import fs from 'node:fs'
import { join } from 'node:path'
import { expect, test } from './fixture'

async function openImportDialog(app, fileName, content) {
  const path = join(app.home, fileName)
  fs.writeFileSync(path, content)
  await app.mockOpenDialog(path)
  await app.getButton('Import characters').click()
}

const listCharacters = async (app) => Object.values((await app.getCampaign()).characters)
const getGroup = (app, name) => app.page.getByRole('group', { name, exact: true })

test.beforeEach(async ({ app }) => {
  await app.createCampaign()
  await app.navigateTo('Roster')
})

test('problems and the button are in view at any window size, and problem rows can be left out', async ({
  app,
}) => {
  const extraHeadings = Array.from({ length: 30 }, (_, index) => `Extra ${index}`)
  const rows = Array.from({ length: 400 }, (_, index) => `Guard ${index},${index % 4 ? 1 : 'high'}`)
  await openImportDialog(
    app,
    'cast.csv',
    [['Name', 'Level', ...extraHeadings].join(), ...rows, 'Total,300'].join('\n'),
  )
  const window = await app.electron.browserWindow(app.page)
  const minimumSize = await window.evaluate((browserWindow) => browserWindow.getMinimumSize())
  for (const [width, height] of [[1366, 768], minimumSize]) {
    await app.resize(width, height)
    await expect(getGroup(app, 'Problems').getByRole('row').nth(1)).toBeInViewport({ ratio: 0.95 })
    await expect(app.getButton('Import 400 characters')).toBeInViewport({ ratio: 0.95 })
  }
  await app.page.getByLabel('Leave out 100 rows with a problem').click()
  await app.getButton('Import 300 characters').click()
  await expect(app.page.getByText('100 rows were left out.')).toBeVisible()
  expect(await listCharacters(app)).toHaveLength(300)
})

test('an update lists its changes before it makes them', async ({ app }) => {
  await openImportDialog(app, 'cast.csv', 'Name,Level,Status\nKen,1,alive')
  await app.getButton('Import 1 character').click()
  await openImportDialog(app, 'cast.csv', 'Name,Level,Status\nKen,2,dead')
  await app.getButton(/^Update$/).click()
  await expect(getGroup(app, 'Changes').getByRole('cell')).toHaveText([
    ...['Ken', 'Secret notes', 'Status: alive', 'Status: dead'],
    ...['Ken', 'Level', '1', '2'],
  ])
  expect(await listCharacters(app)).toMatchObject([{ secretNotes: 'Status: alive', sheet: { level: 1 } }])
  await app.page.getByRole('dialog').getByRole('button', { name: 'Import 1 character' }).click()
  await expect(app.page.getByText('0 added, 1 updated')).toBeVisible()
  expect(await listCharacters(app)).toMatchObject([{ secretNotes: 'Status: dead', sheet: { level: 2 } }])
})

test('the separator can be changed', async ({ app }) => {
  await openImportDialog(app, 'cast.csv', 'Wer;Was, wo, wann\nAda;Koch, Hafen, nachts')
  await app.getField('Separator').selectOption('Semicolon')
  await app.getField('Field for Wer').selectOption('Name')
  await app.getButton('Import 1 character').click()
  await expect(app.page.getByRole('group', { name: 'Ada’s stat block', exact: true })).toBeVisible()
})

test('a Markdown file is offered by the file dialog, and one of its tables can be picked', async ({
  app,
}) => {
  const path = join(app.home, 'cast.md')
  fs.writeFileSync(path, '# Allies\n| Name |\n|-|\n| **Ada** |\n\n# Foes\n| Name |\n|-|\n| [[Bo]] |\n')
  await app.electron.evaluate(({ dialog }, path) => {
    dialog.showOpenDialog = async (_window, { filters }) => ({
      filePaths: filters[0].extensions.includes('md') ? [path] : [],
    })
  }, path)
  await app.getButton('Import characters').click()
  await expect(app.getButton('Import 2 characters')).toBeVisible()
  await app.getField('Table').selectOption('Foes (line 7)')
  await app.getButton('Import 1 character').click()
  await expect(app.page.getByRole('group', { name: 'Bo’s stat block', exact: true })).toBeVisible()
})

test('a slow import can be cancelled, and a large one is listed whole and undone in one step', async ({
  app,
}) => {
  const csv = ['Name', ...Array.from({ length: 2500 }, (_, index) => `Guard ${index}`)].join('\n')
  await openImportDialog(app, 'cast.csv', csv)
  // Withholds one request from the worker thread, so that the first import stalls.
  await app.electron.evaluate(() => {
    const { prototype } = process.getBuiltinModule('worker_threads').Worker
    const { postMessage } = prototype
    prototype.postMessage = function (message) {
      if (message[0] === 'buildStep') prototype.postMessage = postMessage
      else postMessage.call(this, message)
    }
  })
  await app.getButton('Import 2500 characters').click()
  const dialog = app.page.getByRole('dialog')
  await expect(dialog.getByRole('progressbar', { name: 'Importing characters' })).toBeVisible()
  await app.getButton('Cancel').click()
  await expect(dialog).toHaveCount(0)
  await expect(app.page.getByRole('alert')).toHaveCount(0)
  expect(await listCharacters(app)).toEqual([])

  await openImportDialog(app, 'cast.csv', csv)
  await app.getButton('Import 2500 characters').click()
  await expect(dialog).toHaveCount(0)
  await app.getField('Search the roster').fill('Guard 99999')
  await app.getButton('Show everyone').click()
  await expect(app.getField('Search the roster')).toHaveValue('')
  await app.getField('Search the roster').fill('Guard 2499')
  await expect(app.page.locator('[aria-label="Characters"] .item')).toHaveCount(1)
  await app.invoke('undo')
  expect(await listCharacters(app)).toEqual([])
})
