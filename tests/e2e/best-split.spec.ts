import { getTurnPane, saveAttack, startDuel } from './board'
import { expect, test } from './fixture'

test('one key applies the best split, in a turn and in the builder', async ({ app }, testInfo) => {
  const { page } = app
  const bestSplit = page.getByRole('group', { name: 'Best split' })
  const { rin, goro } = await startDuel(app)
  await saveAttack(app, rin, { name: 'Gust', damage: 3 })
  await app.runCommand('damage.apply', { characterIds: [goro], amount: 48 })
  await app.enterText('Rin’s power dice', '7 8 9')
  await app.getButton(/^1 Gust/).click()
  await expect(bestSplit).toContainText(
    /Most damage: range 0, area 3, damage 21.*Best chance to drop: range 0, area 12, damage 12/s,
  )
  await expect(bestSplit).toContainText(
    /Over two turns: [\d.]+ damage by attacking, [\d.]+ by charging first\./,
  )
  await page.keyboard.press('Control+Shift+X')
  await expect(bestSplit.getByRole('button', { pressed: true })).toContainText('Most damage')
  await page.screenshot({ path: testInfo.outputPath('turn.png') })
  await page.keyboard.press('Control+Shift+X')
  await expect(bestSplit.getByRole('button', { pressed: true })).toContainText('Best chance to drop')
  await page.keyboard.press('Enter')
  await app.enterText('Rin’s accuracy dice', '3 3')
  await app.enterText('Goro’s dodge dice', '9 9')
  await expect(getTurnPane(app)).toContainText('12 damage')

  await app.navigateTo('Powers')
  await app.getButton(/^Gust/).click()
  await app.getField('Pool').fill('20')
  await app.getField('Distance (yd)').fill('45')
  await expect(bestSplit).toContainText('range 5')
  await page.keyboard.press('Control+Shift+X')
  await page.screenshot({ path: testInfo.outputPath('builder.png') })
  await expect
    .poll(async () => (await app.getCampaign()).characters[rin].sheet.attacks[0])
    .toMatchObject({ range: 5, damage: 'rest' })
})
