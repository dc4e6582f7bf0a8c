import fs from 'node:fs'
import { join } from 'node:path'
import { addEffect, expectTurn, getTurnPane, pressDefaultButton, typeInto } from './board'
import { exportLog } from './export-helpers'
import { expect, test } from './fixture'

async function createCharacter(app, buttonName, name, sheet) {
  await app.page.getByRole('button', { name: buttonName, exact: true }).first().click()
  await expect(app.getField('Name')).toHaveValue(/^New /)
  await typeInto(app, 'Name', name)
  for (const [field, value] of Object.entries(sheet)) await app.enterText(field, `${value}`)
}

async function expectState(app, name, hp, stored = 0) {
  await expect(app.getRow(name)).toContainText(`${hp}/`)
  if (stored) await expect(app.getRow(name)).toContainText(`${stored} stored`)
  else await expect(app.getRow(name)).not.toContainText('stored')
}

async function rollPower(app, name, dice, pool) {
  await typeInto(app, `${name}’s power dice`, dice)
  await expect(getTurnPane(app).getByText(`Pool ${pool}`, { exact: true })).toBeVisible()
}

async function declareAttack(app, { fields = {}, effectNames = [] }, accuracy) {
  await app.getButton('New attack').click()
  for (const [field, value] of Object.entries(fields)) await app.getField(field).fill(`${value}`)
  for (const effectName of effectNames) await addEffect(app, effectName)
  await expect(app.getButton(`Accuracy ${accuracy}`)).toBeVisible()
  await app.getButton(/^Attack/).click()
}

test('the worked example plays from a new campaign, survives a process kill, and exports its log', async ({
  app,
}) => {
  await app.getButton('New campaign').click()
  await typeInto(app, 'Name', 'Worked: a/b')
  await app.navigateTo('Roster')
  await createCharacter(app, 'Player character', 'Rin', { Physical: 10, Coordination: 12, Level: 3 })
  await createCharacter(app, 'NPC', 'Goro', { Physical: 6, Coordination: 10, Level: 2 })
  await app.page.getByRole('group', { name: 'Dice' }).getByRole('button', { name: 'Real dice' }).click()

  await app.navigateTo('Board')
  await pressDefaultButton(app, 'Start a fight')
  await app.getButton('Add combatants').click()
  await typeInto(app, 'Who', 'goro')
  await app.enterText('Rin’s initiative', '6')
  await typeInto(app, 'Goro’s initiative', '3')
  await pressDefaultButton(app, 'Begin')

  await rollPower(app, 'Rin', '7 5 9', 21)
  await declareAttack(app, { fields: { Range: 4, Amount: 6 }, effectNames: ['Shaped tool'] }, 14)
  await typeInto(app, 'Rin’s accuracy dice', '4 5')
  await typeInto(app, 'Goro’s dodge dice', '3 4')
  await expect(getTurnPane(app)).toContainText(/margin 5.*Hit.*6 damage.*margin 3.*of 8 left/s)
  await pressDefaultButton(app, 'End turn')
  await expectState(app, 'Goro', 24)
  await expectState(app, 'Rin', 50, 4)
  await rollPower(app, 'Goro', '9,0', 19)
  await pressDefaultButton(app, 'End turn')
  await expectState(app, 'Goro', 24, 9)

  await rollPower(app, 'Rin', '10 9 10', 30)
  await expect(getTurnPane(app)).toContainText('Overflow: 3 damage')
  await declareAttack(app, { fields: { Area: 2, Amount: 16 }, effectNames: ['Hard edge', 'Echo'] }, 17)
  await typeInto(app, 'Rin’s accuracy dice', '6 6')
  await expect(app.getField('Goro’s dodge dice')).toBeFocused()
  await app.kill()
  await app.launch()
  await expectTurn(app, 'Rin')
  await expect(app.getButton('Undo: Roll accuracy dice')).toBeEnabled()
  await typeInto(app, 'Goro’s dodge dice', '8 5')
  await app.getButton('Stop 2').click()
  await expectState(app, 'Goro', 10, 1)
  await app.getButton('End turn').click()
  await expectState(app, 'Rin', 47, 4)
  await rollPower(app, 'Goro', '6 4', 11)
  await declareAttack(app, {}, 12)
  await typeInto(app, 'Goro’s accuracy dice', '5 4')
  await typeInto(app, 'Rin’s dodge dice', '2 7')
  await expect(getTurnPane(app)).toContainText('Dodged')
  await pressDefaultButton(app, 'End turn')
  await expectState(app, 'Goro', 10)

  await rollPower(app, 'Rin', '2 1 8', 0)
  await expect(getTurnPane(app)).toContainText('Backlash: 15 damage')
  await expectState(app, 'Rin', 32)
  await pressDefaultButton(app, 'End turn')
  await rollPower(app, 'Goro', '3 5', 8)
  await declareAttack(app, {}, 12)
  await typeInto(app, 'Goro’s accuracy dice', '10 9')
  await expect(getTurnPane(app)).toContainText('critical failure')
  await pressDefaultButton(app, 'End turn')

  await rollPower(app, 'Rin', '4 4 6', 14)
  await declareAttack(app, {}, 15)
  await typeInto(app, 'Rin’s accuracy dice', '1 2')
  await typeInto(app, 'Goro’s dodge dice', '5 5')
  await expect(getTurnPane(app)).toContainText(/spectacular success, margin 12.*margin 0/s)
  await expectState(app, 'Goro', '−4')
  await pressDefaultButton(app, 'End turn')
  await typeInto(app, 'Goro’s collapse check', '4 5')
  await expect(app.getRow('Goro')).toContainText('Unconscious')
  await expectState(app, 'Rin', 32)

  const log = (await exportLog(app, { audience: 'gm' })).replaceAll('\\', '')
  // A turn's passage comes before its working.
  const expectedFragments = [
    ['Round 1', 'for 6 damage', 'stores 4 of the 8', '7 + 5 + 9 = 21', '4 + 5 = 9', 'against 14', 'margin 5'],
    ['3 + 4 = 7', 'margin 3', '13 = 4 range + 3 Shaped tool + 6 damage', 'Goro: 24 HP'],
    ['stores 9 of the 19', '9 + 10 = 19'],
    ['Round 2', 'for 14 damage', 'stores 4 of the 9', '29 + 4 stored: pool 30, and 3 overflow', 'Rin: 47 HP'],
    ['against 17', '8 + 5 = 13', 'spends 8 to stop 2', 'Goro: 10 HP'],
    ['Rin dodges', '10 + 1 stored: pool 11', 'against 12', '2 + 7 = 9'],
    ['Round 3', '11 + 4 stored: backlash for 15', 'Rin: 32 HP', 'gathers 8 power', 'critical failure'],
    ['Round 4', 'gathers 14 power', 'for 14 damage', 'Goro falls unconscious', 'against 15', 'margin 12'],
    ['margin 0', 'Goro: −4 HP', 'against 6'],
  ].flat()
  let offset = 0
  for (const fragment of expectedFragments) {
    offset = log.indexOf(fragment, offset)
    expect(offset, `“${fragment}” after the previous fragment`).toBeGreaterThan(-1)
  }
})

test('invalid input shows an error beside its field, and changes nothing', async ({ app }) => {
  const alert = app.page.getByRole('alert')
  fs.mkdirSync(join(app.home, 'empty'))
  await app.mockOpenDialog(join(app.home, 'empty'))
  await app.getButton('Open a campaign').click()
  await expect(alert).toContainText(/no campaign/i)
  await app.getButton('Play the esper sample').click()
  await expectTurn(app, 'Tobias Okoro')
  const previousCampaign = await app.getCampaign()

  for (const [dice, message] of [
    ['', 'Type what was rolled'],
    ['4 11', 'not 11'],
    ['4 5 6', 'takes 2 dice, not 3'],
  ]) {
    await app.enterText('Tobias Okoro’s power dice', dice)
    await expect(getTurnPane(app).getByRole('alert')).toContainText(message)
  }
  await app.getButton('Edit this sheet').click()
  const sheet = app.page.getByRole('dialog')
  for (const [field, text, message] of [
    ['Name', ' ', 'cannot be blank'],
    ['Level', '7', 'from 0 to 5'],
    ['Max HP', 'lots', 'Maximum HP must be'],
  ]) {
    await app.enterText(field, text)
    await expect(sheet.getByRole('alert').filter({ hasText: message })).toBeVisible()
  }
  expect(await app.getCampaign()).toEqual(previousCampaign)
})
