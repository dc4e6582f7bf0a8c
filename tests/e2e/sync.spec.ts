import fs from 'node:fs'
import { join } from 'node:path'
import { AppDriver } from './app-driver'
import { getLiveLog, startDuel } from './board'
import { expect, test } from './fixture'

const getNotices = (app) => app.page.getByRole('complementary', { name: 'The campaign’s files' })

/** Plays a duel, and opens a copy that has only its campaign.json. Returns the original's directory and the copy's. */
async function openPartialCopy(app) {
  await startDuel(app)
  await app.close()
  const [source, copy] = [join(app.home, 'campaigns', 'Test'), join(app.home, 'Synced')]
  fs.cpSync(join(source, 'campaign.json'), join(copy, 'campaign.json'))
  await app.launch([copy])
  await expect(getNotices(app)).toContainText('Part of the log is missing or damaged')
  await expect(getLiveLog(app)).not.toContainText('Goro are here')
  return [source, copy]
}

test('late files are named, and the log is complete once they arrive', async ({ app }) => {
  const [source, copy] = await openPartialCopy(app)
  await app.runCommand('log.narrate', { text: 'Played meanwhile' })
  await app.getButton('Check again').click()
  await expect(getNotices(app)).toContainText('Part of the log is missing or damaged')
  fs.cpSync(source, copy, { recursive: true })
  await app.getButton('Check again').click()
  await expect(getLiveLog(app)).toContainText(/Goro are here.*Played meanwhile/s)
  await expect(getNotices(app)).toHaveCount(0)
})

test('continuing without missing files dismisses the notice permanently', async ({ app }) => {
  await openPartialCopy(app)
  await app.getButton('Continue without the missing files').click()
  await expect(getNotices(app)).toHaveCount(0)
  await app.close()
  await app.launch()
  await expect(app.getRow('Goro')).toBeVisible()
  expect((await app.invoke('storage.getStatus')).notices).toEqual([])
})

test('a second instance on one campaign is warned, but not after the first was killed', async ({ app }) => {
  await app.createCampaign()
  const directory = join(app.home, 'campaigns', 'Test')
  const second = await new AppDriver().launch([directory])
  try {
    await expect(getNotices(second)).toContainText('already open in another Backlash on this computer')
    await second.close()
    await app.kill()
    await second.launch([directory])
    await second.getCampaign()
    expect((await second.invoke('storage.getStatus')).notices).toEqual([])
  } finally {
    await second.dispose()
  }
  expect(fs.readdirSync(directory).filter((name) => name.startsWith('open-'))).toEqual([])
})
