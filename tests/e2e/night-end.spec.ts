import { AxeBuilder } from '@axe-core/playwright'
import { getLiveLog, startDuel } from './board'
import { expect, test } from './fixture'

async function expectNoAxeViolations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target)}`)).toEqual([])
}

test('a night that ends in a fight is previewed, undone and ended again, and keeps its edited recap', async ({
  app,
}) => {
  const { page } = app
  const dialog = page.getByRole('dialog')
  const preview = page.getByRole('region', { name: 'What will change' })
  const recap = page.getByRole('document', { name: 'Recap' })
  const { rin } = await startDuel(app)
  await app.getButton('Begin night').click()
  await expectNoAxeViolations(page)
  await app.enterText('New night’s name (GM only)', 'The docks')
  await expect(getLiveLog(app)).toContainText('The docks begins.')

  await app.runCommand('damage.apply', { characterIds: [rin], amount: 25 })
  await page.keyboard.press('ControlOrMeta+d')
  await expect(getLiveLog(app).getByLabel('Starred')).toHaveCount(1)
  await page.keyboard.press('ControlOrMeta+z')
  await expect(getLiveLog(app)).toBeVisible()
  await expect(getLiveLog(app).getByLabel('Starred')).toHaveCount(0)
  await getLiveLog(app).getByRole('button', { name: 'Rin takes 25 damage' }).focus()
  await app.runCommand('log.narrate', { text: 'The crane falls.' })
  await page.keyboard.press('ControlOrMeta+d')
  await expect(getLiveLog(app).getByRole('button', { name: /Starred Rin takes 25/ })).toBeVisible()

  await app.getButton('End night').click()
  await app.getField('Points each').fill('x')
  await expect(dialog.getByRole('alert')).toContainText('Points must be')
  await app.getField('Points each').fill('2')
  await app.getField('Days passed').fill('1')
  await expect(preview).toContainText('1 day passes.')
  // Nobody in the paused fight rests unless the GM ticks them.
  await expect(preview).not.toContainText('rests')
  await page.keyboard.press('Escape')
  await app.getButton('End night').click()
  await app.getField('25/50 HP').check()
  await expect(preview).toContainText('Rin: 35 HP (+10)')
  await expectNoAxeViolations(page)
  await app.getField('Points each').press('Enter')

  await expect(recap).toContainText(/★ Rin takes 25 damage\.\s*The crane falls\.\s*Play stopped in round 1\./)
  await expect(recap).toContainText('Rin earns 2 points.')
  await expectNoAxeViolations(page)
  await dialog.getByRole('button', { name: 'Edit' }).click()
  await expect(app.getField('Text of the recap')).toBeFocused()
  await page.keyboard.type('It rained. ')
  await app.getButton('Done').click()
  await expect(app.getRow('Rin')).toContainText('35/50')
  await page.keyboard.press('ControlOrMeta+e')
  await expect(app.getField('Preview')).toHaveValue(/The crane falls.*Rin earns 2 points/s)
  await page.keyboard.press('Escape')

  await app.getButton('Undo: End The docks').click()
  await expect(app.getRow('Rin')).toContainText('25/50')
  await app.runCommand('log.narrate', { text: 'Goro flees.' })
  await app.getButton('End night').click()
  await app.getButton(/^End the night/).click()
  await expect(recap).toContainText('It rained.')
  await app.getButton('Open the new draft').click()
  await expect(page.getByRole('document', { name: 'Game night 1 (new draft)' })).toContainText('Goro flees.')
})

test('a pending roll blocks ending the fight, and the form offers to pause it', async ({ app }) => {
  // The psi sample opens on a burn decision.
  await app.invoke('campaign.createSample', { game: 'psi' })
  await app.getButton('End night').click()
  await app.getButton('End it').click()
  await expect(app.page.getByRole('dialog')).toContainText('burns Psi first')
  await app.getButton('Pause instead').click()
  await app.getButton(/^End the night/).click()
  await expect(app.page.getByRole('document', { name: 'Recap' })).toContainText('Play stopped in round 1.')
})
