import { expectTurn, getLiveLog, getTurnPane, pressDefaultButton, typeInto } from './board'
import { expect, test } from './fixture'

test('an auto-rolled shot takes 3 inputs, and a contested one with real dice can be retyped later', async ({
  app,
}, testInfo) => {
  const { page } = app
  const createGunSheet = (speed, skill = 'Rifle') => ({
    speed,
    armour: 1,
    skills: [{ name: 'Rifle', score: 14, attribute: 'deftness' }],
    weapons: [{ name: 'Carbine', skill, damage: 'd6+2', addsEffectDie: false }],
  })
  await app.createCampaign('psi')
  // Ada's weapon names no skill, so her attack starts on her first one.
  await app.addCharacter('Ada', createGunSheet(4, ''), { role: 'pc' })
  await app.addCharacter('Bram', { speed: 2, armour: 3 }, { role: 'pc' })
  const rookId = await app.addCharacter('Rook', createGunSheet(5))
  await app.runCommand('encounter.start')
  await app.runCommand('combatant.join', { characterId: rookId })
  await app.runCommand('turn.next')
  await expectTurn(app, 'Rook')

  await page.keyboard.press('1')
  await expect(page.getByRole('group', { name: 'Targets' })).toContainText(
    /Ada\s+70% · 3\.1 damage.*Bram\s+70% · 1\.8 damage/s,
  )
  await page.keyboard.press('Enter')
  await page.screenshot({ path: testInfo.outputPath('targets.png') })
  await page.keyboard.press('2')
  await pressDefaultButton(app, 'Roll Rook’s skill die')
  await expect(getLiveLog(app)).toContainText(/Rook attacks Bram with Carbine: (miss|hit for|hit, but)/)
  await pressDefaultButton(app, 'End turn')

  await expectTurn(app, 'Ada')
  await page.keyboard.press('1')
  await app.getField('Rook’s defence').selectOption('Speed 5')
  await app.getField('Range and cover').fill('-2')
  await page.screenshot({ path: testInfo.outputPath('attack-form.png') })
  await app.enterText('Ada’s skill die', '4')
  await app.enterText('Rook’s defence die', '12')
  await typeInto(app, 'the damage of Carbine', '5')
  await expect(getTurnPane(app)).toContainText('6 damage to Rook')
  await page.screenshot({ path: testInfo.outputPath('attack-card.png') })
  await pressDefaultButton(app, 'End turn')

  await getLiveLog(app).getByText('Ada attacks Rook with Carbine: hit for 6 damage, a light wound.').click()
  await app.getButton(/the defence roll/).click()
  await typeInto(app, 'the defence roll', '2')
  await expect(getLiveLog(app)).toContainText('Ada attacks Rook with Carbine: miss.')
  await expect(app.getRow('Rook')).toContainText('Unhurt')
})
