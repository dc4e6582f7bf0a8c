import { getLiveLog, getTurnPane, typeInto } from './board'
import { exportLog } from './export-helpers'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

test('the worked scene, from a blank sheet through a restart to its exported log', async ({ app }) => {
  const { page } = app
  const burnAssistant = page.getByRole('group', { name: 'Burn assistant' })
  await app.getButton('New campaign').click()
  await page.getByRole('radio', { name: 'The psi game' }).check()
  await app.enterText('Name', 'The vault')
  await app.getButton('Go to the roster').click()
  await app.getButton('Add the first character').click()
  await typeInto(app, 'Name', 'Ada')
  for (const [field, value] of Object.entries({ Psi: 4, Mechanical: 8, Health: 4 }))
    await app.enterText(field, `${value}`)
  await app.getButton('Add a skill').click()
  await typeInto(app, 'Skill name', 'Repair')
  for (const [scoreText, expectedMessage] of [
    ['20 [-3]', 'cannot be negative'],
    ['15 [4]', 'must be 20, not 15'],
  ]) {
    await app.enterText('Repair score', scoreText)
    await expect(page.getByRole('alert')).toContainText(expectedMessage)
  }
  await app.enterText('Repair score', '36')
  await app.getButton('Add a power').click()
  await typeInto(app, 'Power name', 'Read machines')
  await expect(app.getField('Repair score')).toHaveValue('20 [16]')

  await app.navigateTo('Board')
  await app.getButton('Start a fight').click()
  await app.getButton(/^Begin(?!\s+night)/).click()
  await app.getButton(/^2 Repair/).click()
  await typeInto(app, 'Ada’s skill die', '21')
  await expect(getTurnPane(app).getByRole('alert')).toContainText('1 to 20, not 21')
  await app.enterText('Ada’s skill die', '13')
  await expect(getTurnPane(app)).toContainText('effect 7 (good)')
  await app.getButton('Throw in 16 control').click()
  await expect(getTurnPane(app)).toContainText(/effect 23 \(excellent\).*Effect die d4\+4/s)

  await app.getButton(/^1 Read machines/).click()
  await app.getButton('Level 3').click()
  await expect(page.getByRole('region', { name: 'New roll' })).toContainText('60%')
  await app.enterText('Ada’s focus die', '11')
  await typeInto(app, 'Ada’s level die', '9')
  await expect(burnAssistant.getByRole('button')).toContainText([
    /Level 2\s*Psi 4 left/,
    /Burn 2\s*Level 3.*Psi 2 left\s*56% dazed\s*19% stunned/s,
  ])
  await page.keyboard.press('2')
  await expect(app.getRow('Ada')).toContainText(/Psi 2\/4\s*2 checks owed/)
  await app.getButton('End turn').click()

  await app.getButton(/^1 Read machines focus 10/).click()
  await typeInto(app, 'Ada’s focus die', '12')
  await burnAssistant.waitFor()
  await page.keyboard.press('1')
  await expect(app.getRow('Ada')).toContainText(/Psi 1\/4\s*3 checks owed/)
  await app.kill()
  await app.launch()
  await app.getButton('Adrenalin wears off').click()
  await typeInto(app, 'Ada’s Health checks', '2 11 6')
  await expect(app.getRow('Ada')).toContainText(/Psi 1\/4\s*Fatigued and dazed/)

  const log = (await exportLog(app)).replaceAll('\\', '')
  // A turn is one paragraph, followed by the working of its rolls.
  const expectedFragments = [
    'effect 23 (excellent)',
    'reaches level 3',
    '9 − 4 − 3 = 2',
    'Psi 2 is left, with 2 checks owed',
    '13 on 1d20, real dice, against 20',
    'effect 7 (good)',
    '11 on 1d20, real dice, against 12',
    '9 on 1d20',
    'level 2',
    'Psi 1 is left, with 3 checks owed',
    'fatigued and dazed',
    '12 on 1d20, real dice, against 10',
    '2, 11, 6, real dice, each +3',
    'The worst: 14',
  ]
  let offset = 0
  for (const fragment of expectedFragments)
    expect((offset = log.indexOf(fragment, offset)), `“${fragment}” in order`).toBeGreaterThan(-1)
})

/** Starts a scene with Ada and Bo, and begins Ada's turn. */
async function startScene(app, sheet = {}) {
  await app.createCampaign('psi')
  const skills = [{ name: 'Rifle', score: 9, attribute: 'deftness' }]
  const powers = [{ name: 'Read machines', talent: 'mechanical' }]
  const adaId = await app.addCharacter(
    'Ada',
    { psi: 4, mechanical: 8, health: 4, speed: 5, skills, powers, ...sheet },
    { role: 'pc' },
  )
  const boId = await app.addCharacter('Bo', { skills }, { role: 'pc' })
  await app.runCommand('encounter.start')
  await app.runCommand('turn.next')
  return { adaId, boId }
}

test('a failed focus is retyped, given its level roll and a burn, and the burn is corrected', async ({
  app,
}) => {
  const { page } = app
  const { adaId } = await startScene(app)
  const [actionId] = await app.runCommand('psi.requestRoll', {
    characterId: adaId,
    request: { kind: 'use', powerIndex: 0, level: 3 },
    dice: '15',
  })
  await app.runCommand('psi.burn', { actionId, roll: 'focus', burnCount: 0 })
  await app.runCommand('turn.next')

  await app.getButton('Ada fails to focus').click()
  await app.getButton('Retype the die').click()
  await typeInto(app, 'the die', '5')
  await app.enterText('the late level die', '9')
  await app.getButton('Ada focuses').click()
  await app.getButton('reaches level 2, which falls short').click()
  await app.getButton('Psi burned: 0').click()
  await typeInto(app, 'the Psi burned for it', '2')
  await expect(getLiveLog(app)).toContainText('reaches level 3 by burning Psi, which is enough')
  await expect(app.getRow('Ada')).toContainText(/Psi 2\/4\s*2 checks owed/)

  await app.getButton('Ada burns 2 Psi').click()
  await app.getButton(/^Correct$/).click()
  await expect(app.getField('Checks owed')).toBeHidden()
  await app.getField('Psi burned').fill('1')
  await expect(page.getByRole('status', { name: 'The adjustment' })).toHaveText(
    'Ada has Psi 3 (+1) · Ada owes 1 check',
  )
  await app.getButton('Correct it').click()
  await expect(getLiveLog(app)).toContainText('reaches level 2, which falls short')
  await expect(app.getRow('Ada')).toContainText(/Psi 3\/4\s*1 check owed/)

  await app.runCommand('turn.next')
  await app.getButton('Attribute check').click()
  await expect(app.getField('Attribute').getByRole('option', { name: 'Psi' })).toHaveText('Psi 3')
})

test('the players’ window names no private task, and shows a contest’s winner only after the turn', async ({
  app,
}) => {
  const { adaId, boId } = await startScene(app, { unaware: true })
  const [taskId] = await app.runCommand('clock.save', { kind: 'task', name: 'Disarm the bomb', goal: 10 })
  const playersWindow = (await openPlayerWindow(app)).locator('body')
  const [taskActionId] = await app.runCommand('psi.requestRoll', {
    characterId: adaId,
    request: { kind: 'skill', skillIndex: 0, taskId },
    dice: '2',
  })
  await app.runCommand('psi.roll', { actionId: taskActionId, roll: 'effect', dice: '3' })
  await expect(playersWindow).toContainText('Ada adds 3 to a task.')
  await app.getButton(/^Clocks$/).click()
  await app.page
    .getByRole('listitem', { name: 'Disarm the bomb' })
    .getByRole('button', { name: 'Edit' })
    .click()
  await app.getField('Shown to players').check()
  await app.getButton(/^Save$/).click()
  await expect(playersWindow).toContainText('Ada adds 3 to Disarm the bomb.')

  const request = { kind: 'skill', skillIndex: 0, opponent: { characterId: boId, skillIndex: 0 } }
  const [actionId] = await app.runCommand('psi.requestRoll', { characterId: adaId, request, dice: '7' })
  await app.runCommand('psi.roll', { actionId, roll: 'second', dice: '4' })
  await expect(playersWindow).toContainText('Bo rolls Rifle: success.')
  const expectedText = await playersWindow.textContent()
  await app.runCommand('psi.setPassivePower', { actionId, powerIndex: 0 })
  await app.runCommand('psi.roll', { actionId, roll: 'passive', dice: '4' })
  await expect(getTurnPane(app)).toContainText('Secret passive psi decides this contest')
  expect(await playersWindow.textContent()).toBe(expectedText)
  await expect(playersWindow).not.toContainText('wins')
  await app.runCommand('turn.next')
  await expect(playersWindow).toContainText('Ada wins the contest against Bo.')
  await expect(playersWindow).not.toContainText(/effect|Read machines/)
})
