import { AxeBuilder } from '@axe-core/playwright'
import { getLiveLog, getTurnPane, pressDefaultButton, typeInto } from './board'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

async function runPaletteInput(app, text) {
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.enterText('Search or command', text)
}

async function expectNoAxeViolations(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect(violations.map(({ id, nodes }) => `${id} at ${nodes.map(({ target }) => target)}`)).toEqual([])
}

for (const game of ['esper', 'psi'])
  test(`a planned ${game} scene runs on a clock, becomes a fight, and leads to the next plan`, async ({
    app,
  }) => {
    const { page } = app
    await app.createCampaign(game)
    await app.addCharacter('Ada', {}, { role: 'pc', rollMode: 'app' })
    await app.addCharacter('Witness')
    await app.navigateTo('Prep')
    await app.getButton('Plan a scene').click()
    await typeInto(app, 'Name of the plan', 'Interview')
    await app.enterText('Add to the plan', 'Witness')
    await expect(page.getByRole('group', { name: 'Witness' })).toBeVisible()
    await expect(app.getField('Side')).toHaveCount(0)
    await expect(page.getByRole('region', { name: 'Forecast' })).toHaveCount(0)
    await app.getButton('Add a clock').click()
    await typeInto(app, 'Clock name', 'Betrayal')
    await app.enterText('Segments', '4')
    await app.enterText('Label for players', 'Bells')
    await app.getButton('Add a reminder').click()
    await typeInto(app, 'Reminder', 'The guards come')
    await app.enterText('Round', '1')
    await expectNoAxeViolations(page)
    await app.runCommand('plan.create', { name: 'Ambush' })

    await app.navigateTo('Board')
    await app.getButton('Start Interview').click()
    await expect(page.getByRole('heading', { name: 'Cast' })).toBeVisible()
    await expect(page.getByRole('region', { name: 'Initiative' })).toHaveCount(0)
    const playerScreen = (await openPlayerWindow(app)).getByRole('main')
    await page.bringToFront()

    const clockFace = page.getByRole('spinbutton', { name: 'Betrayal' })
    const expectProgress = (text) => expect(clockFace).toHaveAttribute('aria-valuetext', text)
    await clockFace.dblclick()
    await expectProgress('2 of 4')
    await runPaletteInput(app, 'betrayal +2')
    await expectProgress('Full: 4 of 4')
    await page.keyboard.press('ControlOrMeta+Shift+k')
    await expect(clockFace).toBeFocused()
    for (const key of ['-', 'ArrowDown']) await page.keyboard.press(key)
    await expectProgress('2 of 4')
    await page.keyboard.press('ControlOrMeta+z')
    await expect(getLiveLog(app)).not.toContainText('goes back to 2 of 4')
    await expectProgress('3 of 4')
    await expect(playerScreen).not.toContainText('Bells')
    await page.getByRole('button', { name: 'Clocks', exact: true }).click()
    await page
      .getByRole('listitem', { name: 'Betrayal' })
      .getByRole('button', { name: 'Show to players' })
      .click()
    await expect(playerScreen).toContainText('Bells')

    await page.keyboard.press('ControlOrMeta+Shift+r')
    await getTurnPane(app)
      .getByRole('button', { name: /^Begin/ })
      .click()
    await expect(page.getByRole('alert', { name: 'Due reminders' })).toContainText('Round 1: The guards come')
    await expectNoAxeViolations(page)
    await expect(playerScreen).not.toContainText(/Betrayal|guards|Interview/)
    await getTurnPane(app).getByRole('button', { name: 'Dismiss' }).click()
    await expect(page.getByRole('alert', { name: 'Due reminders' })).toHaveCount(0)

    await app.runCommand('encounter.end')
    await expect(clockFace).toHaveCount(0)
    await pressDefaultButton(app, 'Next: Ambush')
    await expect(page.getByRole('heading', { name: 'Line-up' })).toBeVisible()
  })
