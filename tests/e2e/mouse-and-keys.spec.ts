import {
  enableMap,
  expectTurn,
  getLiveLog,
  getTurnPane,
  pressDefaultButton,
  saveAttack,
  startDuel,
  typeInto,
} from './board'
import { expect, test } from './fixture'

test('after a click, Enter still activates the default button', async ({ app }) => {
  const { page } = app
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await app.getButton('Secret').click()
  await app.getButton('Give a condition').click()
  await app.enterText('Name', 'Soaked')
  await expect(app.getRow('Rin')).toContainText('Soaked')
  await pressDefaultButton(app, 'End turn')
  await expectTurn(app, 'Goro')

  await app.enterText('Goro’s power dice', '5 5')
  await app.enterText('Damage or healing', '12')
  await expect(app.getRow('Goro')).toContainText('48/60')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(app.getRow('Goro')).toContainText('60/60')
  await app.getButton(/^Damage$/).click()
  await expect(page.getByRole('alert')).toContainText('whole number')
  await app.getField('Damage or healing').press('Enter')
  await expectTurn(app, 'Rin')
  await expect(page.getByRole('alert')).toHaveCount(0)
  await app.navigateTo('Roster')
  await expect(app.getButton(/^Roster$/)).toBeFocused()
})

test('a number typed while a die is awaited is that die, and never damage', async ({ app }) => {
  const { page } = app
  await app.createCampaign('psi')
  await app.addCharacter('Ada', { psi: 5, powers: [{ name: 'Read', talent: 'natural' }] }, { role: 'pc' })
  await pressDefaultButton(app, 'Start a fight')
  await pressDefaultButton(app, 'Begin')
  await app.getButton(/^1 Read/).click()
  await app.getButton('Level 2').click()
  await expect(app.getField('Ada’s focus die')).toBeFocused()
  await app.enterText('Purpose', 'the lock')
  await expect(app.getField('Ada’s focus die')).toBeFocused()
  await app.getField('Purpose').press('Tab')
  await page.keyboard.type('13')
  await page.keyboard.press('Enter')
  await expect(getLiveLog(app)).toContainText('fails to focus Read: the lock')
  await expect(app.getRow('Ada')).toContainText('Unhurt')
})

test('palette input can name its target, and the selection returns to the current combatant', async ({
  app,
}) => {
  const { page } = app
  await startDuel(app)
  for (const query of ['goro tripped 2', 'goro on fire', 'goro unconscious']) {
    await page.keyboard.press('ControlOrMeta+k')
    await app.getField('Search or command').fill(query)
    // The palette does not preselect an option that creates a condition.
    if (query === 'goro on fire') await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Enter')
  }
  await expect(app.getRow('Goro')).toContainText(/Unconscious.*Tripped.*2 turns.*on fire/s)
  await app.getRow('Goro').click()
  await page.keyboard.press('ControlOrMeta+Enter')
  await expect(app.getRow('Rin')).toHaveAttribute('aria-selected', 'true')
})

test('palette input that begins with a combatant’s name can still be a condition for the selection', async ({
  app,
}) => {
  await startDuel(app)
  await app.runCommand('combatant.join', {
    characterId: await app.addCharacter('On Sato', { coordination: 1 }),
  })
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.getField('Search or command').fill('on fire')
  await app.page.getByRole('option', { name: 'Make Rin on fire' }).click()
  await expect(app.getRow('Rin')).toContainText('on fire')
})

test('unsent input is discarded when the turn changes', async ({ app }) => {
  const { page } = app
  await startDuel(app)
  const advanceTurn = () => page.keyboard.press('ControlOrMeta+Enter')
  await app.getField('Rin’s power dice').fill('12')
  await advanceTurn()
  await expect(app.getField('Goro’s power dice')).toHaveValue('')
  await typeInto(app, 'Goro’s power dice', '12')
  await expect(getTurnPane(app)).toContainText('Pool 12')
  await app.getField('Points to store').fill('1')
  await app.getButton('New attack').click()
  await advanceTurn()
  await app.enterText('Rin’s power dice', '4 4 4')
  await expect(app.getField('Points to store')).toHaveValue('6')
  await expect(page.getByRole('form', { name: 'New action' })).toHaveCount(0)
})

test('the log scrolls to a new entry after an old one was expanded', async ({ app }) => {
  await startDuel(app)
  for (let note = 0; note < 40; note++) await app.runCommand('log.addNote', { text: `Note ${note}` })
  await app.getButton('Encounter 1 begins').click()
  await expect(app.getButton('Note 39')).not.toBeInViewport()
  await app.enterText('Rin’s power dice', '7 5 9')
  await expect(app.getButton('Rin gathers 21')).toBeInViewport()
})

test('an attack draft persists while its effect is priced', async ({ app }) => {
  const { rin } = await startDuel(app)
  await saveAttack(app, rin, { name: 'Gust' })
  await app.navigateTo('Powers')
  await app.getField('Name').fill('Flame lance')
  await app.enterText('Add an effect', 'Zinc glow')
  await app.getButton(/Small/).click()
  await app.getButton('Price book').click()
  await app.getField('Search the effects').fill('Zinc glow')
  await app.getButton('New condition').click()
  await app.page.getByRole('dialog').getByLabel('Name').fill('Burning')
  await app.getButton('Keep it').click()
  await expect(app.getField('Inflicts').locator(':checked')).toHaveText('Burning')
  await app.getButton('Builder').click()
  await app.getButton('Add to Rin').click()
  await app.navigateTo('Board')
  await app.enterText('Rin’s power dice', '7 5 9')
  await app.getButton('Flame lance').click()
  await pressDefaultButton(app, /^Attack/)
  await expect(getTurnPane(app)).toContainText(/at Goro.*1 Zinc glow/s)
})

test('a double click approves an effect, and leaving the Map tab keeps the map on', async ({ app }) => {
  await startDuel(app)
  await app.navigateTo('Powers')
  await app.getButton('Price book').click()
  await app.getButton('New effect').click()
  await app.getButton(/^Approve$/).dblclick({ delay: 80 })
  await expect(app.getButton(/^Approve$/)).toHaveAttribute('aria-pressed', 'true')
  await app.navigateTo('Board')
  await enableMap(app)
  await app.getButton('Stat block').click()
  await expect(app.page.getByRole('region', { name: 'The map' })).toBeHidden()
  expect(Object.values((await app.getCampaign()).encounters)[0].map.isEnabled).toBe(true)
})
