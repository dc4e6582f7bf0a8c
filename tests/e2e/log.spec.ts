import fs from 'node:fs'
import { join } from 'node:path'
import { MATCH_ALL_QUERY } from '@core/log/query'
import { playWorkedExample } from '../support/duel-fixture'
import { MARKERS, playWithSecrets } from '../support/secrets'
import { startDuel } from './board'
import { exportLog, readPdfText } from './export-helpers'
import { expect, test } from './fixture'

test('the worked example’s PDF contains its numbers', async ({ app }) => {
  const { testCampaign } = playWorkedExample()
  const { createStore } = await import('../../src-main/storage/open-store')
  const store = await createStore(join(app.home, 'worked'), join(app.home, 'backups'), testCampaign.campaign)
  store.commit({
    ...testCampaign.steps[0],
    campaign: testCampaign.campaign,
    patches: [],
    addedEvents: testCampaign.events,
  })
  await app.mockOpenDialog(store.directory.path)
  await app.getButton('Open a campaign').click()
  await app.getRow('Rin').waitFor()
  const text = await exportLog(app, { audience: 'gm', format: 'pdf' })
  for (const expectedText of [
    '4 + 5 = 9 on 2d10, real dice, against 14',
    'pool 30, and 3 over',
    'backlash for 15',
    'Rin: 32 HP',
    'Goro: −4 HP',
  ])
    expect(text).toContain(expectedText)
})

test('the log is searched and reworded, and players get no secret in a PDF, the clipboard or a sheet', async ({
  app,
}) => {
  const { page } = app
  await app.createCampaign()
  const { rin } = await playWithSecrets(app.runCommand.bind(app))
  await app.navigateTo('Log')
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText(/zzboss\s*6\s*7/)
  await app.getField('Search the log').fill('slam')
  await expect(page.getByRole('region', { name: 'Entries' }).locator('.entry')).toHaveCount(1)
  await app.getButton('zzboss hits Rin').click()
  await expect(page.getByRole('region', { name: 'Entries' })).toContainText('against 86')
  await app.getButton('Reword').click()
  await app.getField('Players read').fill('Something heavy lands.')
  await app.getButton('Reword it').click()
  await app.getField('Search the log').fill('')

  const pdf = await exportLog(app, { format: 'pdf' })
  await page.keyboard.press('ControlOrMeta+e')
  await app.getButton('BBCode').click()
  await app.getButton('Copy').click()
  await expect(page.getByText('Copied')).toBeVisible()
  for (const text of [pdf, await app.electron.evaluate(({ clipboard }) => clipboard.readText())]) {
    expect(text).toContain('Something heavy lands.')
    expect(text).not.toMatch(MARKERS)
  }

  const file = await app.mockSaveDialog('paper.pdf')
  await app.invoke('print.sheets', { characterIds: [rin], audience: 'players' })
  expect(await readPdfText(file)).toMatch(/^Rin(?!.*zz).*Coordination 30/)
  await app.navigateTo('Powers')
  await app.getButton('Price book').click()
  await app.getButton(/Print/).click()
  await expect.poll(() => readPdfText(file)).toContain('Shove')
})

test('a failed export shows an error, and leaves the existing path unchanged', async ({ app }) => {
  await startDuel(app)
  const existingPath = await app.mockSaveDialog('taken.md')
  fs.mkdirSync(existingPath)
  fs.writeFileSync(join(existingPath, 'mine'), 'as it was')
  await app.page.keyboard.press('ControlOrMeta+e')
  await app.getButton('Save as').click()
  await expect(app.page.getByRole('alert')).toContainText('could not be written, and is as it was')
  expect(fs.readFileSync(join(existingPath, 'mine'), 'utf8')).toBe('as it was')
  expect(fs.readdirSync(app.home).filter((name) => name.startsWith('taken'))).toEqual(['taken.md'])
})

test('a search of the whole campaign finds what was written, reworded or undone since the last one', async ({
  app,
}) => {
  await startDuel(app)
  const searchLog = async (text) =>
    (await app.invoke('log.getPage', { query: { ...MATCH_ALL_QUERY, text }, offset: 0, count: 9 })).events
  /** Searches twice, so that the second search uses the token index that the first one built. */
  const countMatches = async (text) => (await searchLog('nothing'), await searchLog(text)).length
  expect(await countMatches('ZÜRICH')).toBe(0)
  await app.runCommand('log.addNote', { text: 'Off to Zurich' })
  const [{ encounterId, id }] = await searchLog('ZÜRICH')
  await app.runCommand('encounter.end')
  expect(await countMatches('geneva')).toBe(0)
  await app.runCommand('log.reword', { encounterId, eventId: id, publicText: 'Off to Geneva' })
  expect(await countMatches('geneva')).toBe(1)
  await app.invoke('undo')
  expect([await countMatches('geneva'), await countMatches('zurich')]).toEqual([0, 1])
})

test('the export dialog lists the titles that players read, and one click uses the GM’s own', async ({
  app,
}) => {
  await app.createCampaign()
  for (const name of ['The docks', 'Kenji betrays the party']) {
    await app.runCommand('encounter.start', { name })
    await app.runCommand('encounter.end')
  }
  await app.navigateTo('Log')
  await app.page.keyboard.press('ControlOrMeta+e')
  await app.getButton('The campaign').last().click()
  const preview = app.getField('Preview')
  await expect(preview).toHaveValue(/Encounter 1 begins.*Encounter 2 ends/s)
  await app.getButton('Use this name: The docks').click()
  await app.getField('Players’ title for Kenji betrays the party').fill('A quiet dinner')
  await expect(preview).toHaveValue(/The docks begins.*A quiet dinner ends/s)
  await expect(preview).not.toHaveValue(/Kenji/)
})

test('a correction’s preview allows for later healing', async ({ app }) => {
  await app.createCampaign()
  const characterId = await app.addCharacter('Rin', {}, { role: 'pc' })
  await app.runCommand('encounter.start')
  await app.runCommand('damage.apply', { characterIds: [characterId], amount: 10 })
  await app.runCommand('damage.heal', { characterIds: [characterId], amount: 10 })
  await app.runCommand('damage.apply', { characterIds: [characterId], amount: 5 })
  await app.getButton('Rin takes 10 damage').click()
  await app.getButton('Correct').click()
  await app.getField('Damage').fill('12')
  await expect(app.page.getByRole('status', { name: 'The adjustment' })).toHaveText('Rin: 43 HP (−2)')
  await app.getField('Damage').fill('2')
  await expect(app.page.getByRole('status', { name: 'The adjustment' })).toContainText('Only the log changes')
  await app.getButton('Correct it').click()
  await expect(app.page.getByRole('log')).toContainText('Rin: 48 HP (−2)')
  await expect(app.getRow('Rin')).toContainText('45/50')
})

test('a folded entry is reachable, and a night is copied as Discord messages', async ({ app }) => {
  await startDuel(app)
  await app.getButton(/Goro are here/).click()
  await app.getButton('Goro joins').click()
  await expect(app.getButton('Reword')).toBeVisible()
  await app.runCommand('night.begin', { name: 'The traitor' })
  for (const label of ['First', 'Second'])
    await app.runCommand('log.narrate', { text: `*${label}* @everyone${' word'.repeat(250)}` })
  await app.navigateTo('Log')
  await app.page
    .getByRole('region', { name: 'Encounters' })
    .getByRole('button', { name: 'The traitor' })
    .click()
  await expect(app.page.getByRole('region', { name: 'Entries' })).not.toContainText('are here')
  await app.page.keyboard.press('ControlOrMeta+e')
  await app.getButton('Discord').click()
  await app.getButton('Copy message 2').click()
  await expect
    .poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^> \*Second\* @\u200beveryone word/)
})
