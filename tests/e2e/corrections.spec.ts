import {
  expectTurn,
  getLiveLog,
  getTurnPane,
  openRosterEditor,
  pressDefaultButton,
  saveAttack,
  startDuel,
  typeInto,
} from './board'
import { expect, test } from './fixture'

test('dice, a target, a sheet and past damage are corrected during an encounter', async ({ app }) => {
  const { page } = app
  const { rin } = await startDuel(app)
  await saveAttack(app, rin, { name: 'Gust' })
  await app.addCharacter('Late Lee', { coordination: 1 }, { rollMode: 'typed' })

  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await app.getButton('Gust').click()
  await pressDefaultButton(app, /^Attack/)
  await typeInto(app, 'Rin’s accuracy dice', '4 5')
  await typeInto(app, 'Goro’s dodge dice', '9 9')
  await expect(app.getRow('Goro')).toContainText('39/60')

  // Correct one of the power dice after the attack has resolved.
  await app.getButton('Change Rin’s power dice').click()
  await typeInto(app, 'Rin’s power dice', '3 5 9')
  await expect(app.getRow('Goro')).toContainText('43/60')

  // Add a combatant mid-turn, and retarget the resolved attack.
  await page.keyboard.type('add late')
  await page.keyboard.press('Enter')
  await app.enterText('Late Lee’s initiative', '1')
  await getTurnPane(app).getByRole('button', { name: 'Change', exact: true }).click()
  await page.getByRole('group', { name: 'Targets' }).getByRole('button', { name: 'Late Lee' }).click()
  await pressDefaultButton(app, 'Change it')
  await typeInto(app, 'Late Lee’s dodge dice', '6 6')
  await expect(app.getRow('Goro')).toContainText('60/60')
  await expect(app.getRow('Late Lee')).toContainText('33/50')
  await expect(getTurnPane(app)).toContainText('9: success, margin 6')
  await pressDefaultButton(app, 'End turn')

  await expectTurn(app, 'Goro')
  await app.getButton('Edit this sheet').click()
  await app.enterText('Level', '3')
  await page.keyboard.press('Escape')
  await app.enterText('Goro’s power dice', '4 4 4')
  await pressDefaultButton(app, 'End turn')
  await typeInto(app, 'Late Lee’s power dice', '6')
  await pressDefaultButton(app, 'End turn')
  await typeInto(app, 'Rin’s power dice', '3 3 4')
  await pressDefaultButton(app, 'End turn')
  await expectTurn(app, 'Goro')

  await app.getButton('Rin hits Late Lee').click()
  await app.getButton('Correct').click()
  await app.getField('Damage').fill('12')
  await expect(page.getByRole('status', { name: 'The adjustment' })).toHaveText('Late Lee: 38 HP (+5)')
  await app.getButton('Correct it').click()
  await expect(app.getRow('Late Lee')).toContainText(/38\/50.*3 stored/s)
  await expect(app.getRow('Goro')).toContainText('6 stored')
  await expectTurn(app, 'Goro')
  await expect(getLiveLog(app)).toContainText('corrects an earlier entry (Rin: attack) from round 1')

  await app.close()
  await app.launch()
  await app.getButton('Undo: Correct an entry').click()
  await expect(app.getRow('Late Lee')).toContainText('33/50')
  await app.getButton('Redo: Correct an entry').click()
  await expect(app.getRow('Late Lee')).toContainText('38/50')
})

test('the turn order is dragged, several combatants are damaged at once, and a check is rolled in secret and overruled', async ({
  app,
}) => {
  const { page } = app
  await startDuel(app, { skills: [{ name: 'Running', bonus: 4, stat: 'physical' }] })
  await app.getRow('Goro').dragTo(app.getRow('Rin'), { targetPosition: { x: 60, y: 4 } })
  await expect(page.getByRole('option').first()).toContainText('Goro')
  await expectTurn(app, 'Rin')

  await app.getRow('Goro').click()
  await app.getRow('Rin').click({ modifiers: ['Shift'] })
  await page.keyboard.type('6')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('option')).toContainText(['54/60', '44/50'])

  await app.getRow('Rin').click()
  await app.getButton('Roll a check').click()
  await app.getField('Roll in secret').check()
  await app.getField('Skill').selectOption({ label: 'Running +4' })
  await app.enterText('Rin’s check dice', '7 8')
  const result = page.getByRole('dialog').getByRole('status')
  await expect(result).toContainText(/Running: failure.*against 14/s)
  await app.getButton('Override the result').click()
  await expect(result).toContainText('Running: success')
  await page.keyboard.press('Escape')
  await expect(
    app.getButton('Rin checks Running').getByRole('img', { name: 'Players do not see this' }),
  ).toBeVisible()
})

test('a single die is retyped, and a retargeted hit moves its condition to the new target', async ({
  app,
}) => {
  const { page } = app
  const { rin } = await startDuel(app)
  await saveAttack(app, rin, { name: 'Grip', effectIds: ['hold-fast'] })
  await typeInto(app, 'Rin’s power dice', '7 10 9')
  await getTurnPane(app).locator('.die').nth(1).click()
  await typeInto(app, 'Rin’s power dice', '4')
  await expect(getTurnPane(app).getByRole('img', { name: 'Rolled 7, 4, 9' })).toBeVisible()
  await app.getButton('Grip').click()
  await pressDefaultButton(app, /^Attack/)
  await typeInto(app, 'Rin’s accuracy dice', '4 5')
  await typeInto(app, 'Goro’s dodge dice', '9 9')
  await pressDefaultButton(app, 'End turn')

  await page.keyboard.press('ControlOrMeta+j')
  await app.enterText('Who', 'Old Tam')
  await app.getRow('Old Tam').waitFor()
  await app.getButton('Rin hits Goro').click()
  await app.getButton('Correct').click()
  await app.getField('Who it happened to').first().fill('tam')
  await page.keyboard.press('Enter')
  await app.getButton('Correct it').click()
  await expect(app.getRow('Old Tam')).toContainText(/35\/50.*Held/s)
  await expect(app.getRow('Goro')).not.toContainText('Held')

  await app.runCommand('encounter.end')
  await openRosterEditor(app)
  await app.getButton('Old Tam').click()
  await app.getButton('End Held').click()
  await expect(page.getByRole('group', { name: 'Conditions' })).toBeHidden()
})
