import { getLiveLog, getTurnPane, pressDefaultButton, startDuel, typeInto } from './board'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

const RIFLE_SHEET = { skills: [{ name: 'Rifle', score: 12, attribute: 'deftness' }] }

test('a contest’s damage is dealt and undone, and its die is retyped a turn later', async ({ app }) => {
  const { page } = app
  await app.createCampaign('psi')
  const adaId = await app.addCharacter('Ada', { ...RIFLE_SHEET, speed: 5 }, { role: 'pc' })
  const boId = await app.addCharacter('Bo', RIFLE_SHEET, { rollMode: 'typed' })
  await app.runCommand('encounter.start')
  await app.runCommand('combatant.join', { characterId: boId })
  await app.runCommand('turn.next')
  await app.runCommand('psi.requestRoll', {
    characterId: adaId,
    request: { kind: 'skill', skillIndex: 0, opponent: { characterId: boId, skillIndex: 0 } },
    dice: '3',
  })
  await typeInto(app, 'Bo’s skill die', '9')
  await app.getButton('Effect die d4').click()
  await typeInto(app, 'Ada’s effect die', '4')
  await app.getButton('Deal 4 damage to Bo').click()
  await expect(app.getRow('Bo')).toContainText('4 damage')
  await app.getButton('Undo: Deal damage').click()
  await app.getButton('Deal 4 damage to Bo').click()
  await app.navigateTo('Log')
  await app.navigateTo('Board')
  await expect(app.getButton('Dealt 4 damage to Bo')).toHaveAttribute('aria-pressed', 'true')
  await pressDefaultButton(app, 'End turn')

  await app.getButton('Ada rolls Rifle').click()
  await app.getButton('Retype the die').click()
  await page.keyboard.type('13')
  await page.keyboard.press('Enter')
  await expect(getLiveLog(app)).toContainText('Bo wins the contest against Ada')
  await expect(app.getRow('Bo')).toContainText('Unhurt')
  await app.getButton('Bo rolls Rifle').click()
  await app.getField('As damage to the other side').check()
  await app.enterText('the late effect die', '2')
  await expect(app.getRow('Ada')).toContainText('2 damage')
})

test('a task is planned, shown to the players, corrected and archived', async ({ app }) => {
  const { page } = app
  await app.createCampaign('psi')
  await app.addCharacter('Ada', RIFLE_SHEET, { role: 'pc' })
  await app.navigateTo('Prep')
  await app.getButton('Plan the first fight').click()
  await typeInto(app, 'Name of the plan', 'The range')
  await app.getButton('Add a task').click()
  await typeInto(app, 'Task name', 'Hit the bell')
  await app.enterText('Total', '2')
  await app.getField('Shown to players').check()
  await app.getField('How long it takes with').selectOption('Rifle')
  await expect(page.getByRole('list', { name: 'Odds' })).toHaveText(/Ada\s*2\.1 rolls\s*60% to add d4/)
  await app.getButton(/^Start$/).click()
  await pressDefaultButton(app, 'Begin')
  const playerWindow = await openPlayerWindow(app)
  await app.getButton(/^1 Rifle/).click()
  await app.getField('Task').selectOption('Hit the bell')
  await app.enterText('Ada’s skill die', '5')
  await app.enterText('Ada’s effect die', '1')
  await expect(playerWindow.getByRole('list', { name: 'Progress' })).toHaveText(/Hit the bell\s*1 of 2/)
  await app.getButton(/^1 Rifle/).click()
  await expect(app.getField('Task').locator(':checked')).toHaveText('Hit the bell')
  await app.getButton('End turn').click()
  await app.getButton('Ada adds 1 to Hit the bell').click()
  await app.getButton('Correct the progress').click()
  await app.enterText('Progress', '2')
  await expect(playerWindow.getByRole('list', { name: 'Progress' })).toContainText('Done')
  await app.getButton('Archive').click()
  await expect(playerWindow.getByRole('list', { name: 'Progress' })).toBeHidden()
  await app.runCommand('encounter.end')
  await expect(app.getButton('Start The range')).toContainText('played')
})

test('a new damaging condition is saved as a preset, and healing lets a collapse check be dropped', async ({
  app,
}) => {
  const { page } = app
  const { rin, goro } = await startDuel(app)
  await app.runCommand('character.edit', { characterId: goro, sheet: { level: 0 } })
  await app.getButton('Give a condition').click()
  await app.getField('Name').fill('Burning')
  await app.getField('Damage per turn').fill('50')
  await app.getField('Save as a preset').check()
  await app.getButton(/^Give$/).click()
  await expect(app.getRow('Rin')).toContainText(/Burning\s*· 50 dmg\/turn/)
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(app.getRow('Rin')).toContainText(/0\/50.*Reeling/s)
  await app.getButton(/^\d Check/).click()
  await expect(page.getByRole('dialog', { name: 'Roll a check' })).toBeVisible()
  await page.keyboard.press('Escape')
  await app.getButton('End turn').click()
  await app.enterText('Rin’s collapse check', '9 9')
  await app.runCommand('damage.heal', { characterIds: [rin], amount: 9 })
  await app.getButton('Drop the check, and take the turn').click()
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(getTurnPane(app)).toContainText('Pool 21')
  await app.navigateTo('Rules')
  await expect(page.getByRole('region', { name: 'This campaign' })).toContainText(
    /Burning\s*50 damage a turn, until removed/,
  )
})

test('ending an encounter stores nothing, and makes a backup with a summary of its contents', async ({
  app,
}) => {
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(getTurnPane(app)).toContainText('Pool 21')
  await app.runCommand('encounter.end')
  await expect.poll(async () => (await app.invoke('backup.list')).backups.length).toBe(1)
  await app.getButton('log and summary').click()
  await expect(app.page.getByRole('region', { name: 'Entries' })).toContainText(
    /gathers 21 power\.\s*Encounter 1 ends after 1 round\./,
  )
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.enterText('Search or command', 'Backups')
  await expect(app.page.getByRole('list', { name: 'Backups' })).toContainText(
    'After “End Encounter 1” · 2 characters',
  )
})
