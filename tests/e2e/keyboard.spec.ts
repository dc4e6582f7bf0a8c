import {
  expectTurn,
  getLiveLog,
  getTurnPane,
  pressDefaultButton,
  saveAttack,
  startDuel,
  typeInto,
} from './board'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

/** Sends `inputs`, and asserts that there are at most `budget`. Each is a key, a chord, or a typed word or number. */
async function sendInputs(app, budget, inputs) {
  expect(inputs.length).toBeLessThanOrEqual(budget)
  for (const input of inputs) {
    if (/^[A-Z]/.test(input)) await app.page.keyboard.press(input)
    else await app.page.keyboard.type(input)
    // Main responds in order, so this waits for any command that the input sent.
    await app.invoke('log.listRecent', { encounterId: null, count: 1 })
  }
}

test('the usual tasks fit their budgets of inputs', async ({ app }) => {
  await app.createCampaign()
  const thug = await app.addCharacter('Thug', { level: 1, coordination: 30 })
  await saveAttack(app, thug, { name: 'Jab', damage: 'least' })
  await expect(app.getButton('Start a fight')).toBeFocused()

  await sendInputs(app, 1, ['Enter'])
  await sendInputs(app, 3, ['4 ', 'thug', 'Enter'])
  await expect(app.page.getByRole('option', { name: /Thug \d/ })).toHaveCount(4)
  await pressDefaultButton(app, 'Begin')
  const currentRow = app.page.getByRole('option').and(app.page.locator('[aria-current=true]'))
  const firstName = await currentRow.locator('bdi').first().innerText()

  await sendInputs(app, 2, ['-7', 'Enter'])
  await expect(currentRow).toContainText('43/50')
  await sendInputs(app, 3, ['tripped ', '3', 'Enter'])
  await expect(currentRow).toContainText(/Tripped\s*−2\s*· 3 turns/)
  await sendInputs(app, 1, ['ControlOrMeta+z'])
  await expect(currentRow).not.toContainText('Tripped')

  await sendInputs(app, 5, ['Enter', '1', '2', 'Enter', 'Enter'])
  await expect(currentRow).not.toContainText(firstName)
  await expect(getLiveLog(app)).toContainText(new RegExp(`${firstName} gathers \\d+ power.*Jab`, 's'))
})

test('four against six by keyboard alone, with the players’ window open', async ({ app }) => {
  const { page } = app
  await app.createCampaign()
  const party = ['Ada', 'Ben', 'Cy', 'Di']
  for (const name of party)
    await saveAttack(
      app,
      await app.addCharacter(name, { level: 3, coordination: 40, physical: 30 }, { role: 'pc' }),
      {
        name: 'Blast',
      },
    )
  await app.addCharacter(
    'Thug',
    {
      level: 0,
      coordination: 1,
      minion: true,
      maxHp: 20,
      weapons: [{ name: 'Club', skill: '', damage: '2' }],
    },
    { template: true },
  )
  const playerWindow = await openPlayerWindow(app)
  await page.bringToFront()

  await pressDefaultButton(app, 'Start a fight')
  await expect(app.getField('Ada’s initiative')).toBeFocused()
  await page.keyboard.press('ControlOrMeta+j')
  await typeInto(app, 'Who', '6 thug')
  await expect(app.getRow('Thug 6')).toBeVisible()
  for (const [index, name] of party.entries()) await typeInto(app, `${name}’s initiative`, `${9 - index}`)
  await pressDefaultButton(app, 'Begin')

  const playBlastTurn = async (name) => {
    await expectTurn(app, name)
    await typeInto(app, `${name}’s power dice`, '9 9 9')
    await getTurnPane(app).getByText('Blast').waitFor()
    await sendInputs(app, 3, ['1', '1', 'Enter'])
    await typeInto(app, `${name}’s accuracy dice`, '4 4')
    await pressDefaultButton(app, 'End turn')
  }
  for (const name of party) await playBlastTurn(name)
  for (let thug = 0; thug < 2; thug++) {
    await getTurnPane(app).getByText('Club').waitFor()
    await sendInputs(app, 3, ['1', '1', 'Enter'])
    // A thug hits only on a 2 or a 3, and the player then dodges.
    if (await app.getField('Ada’s dodge dice').isVisible()) await typeInto(app, 'Ada’s dodge dice', '2 2')
    await pressDefaultButton(app, 'End turn')
  }
  await playBlastTurn('Ada')
  await playBlastTurn('Ben')

  await expect(page.getByRole('option').filter({ hasText: 'Unconscious' })).toHaveCount(6)
  await expect(playerWindow.getByText('Unconscious', { exact: true })).toHaveCount(6)
  await expect(playerWindow.locator('body')).toContainText('Round 2')
  await expect(app.getField('Cy’s power dice')).toBeFocused()
  await page.keyboard.type('end the enc')
  await page.keyboard.press('Enter')
  await expect(app.getButton('Start a fight')).toBeFocused()
})

test('a key pressed just as a dialog closes keeps the focus in the palette', async ({ app }) => {
  await startDuel(app)
  await app.getButton('Edit this sheet').click()
  await app.page.locator('dialog').evaluate((dialog) => {
    dialog.close()
    dispatchEvent(
      new KeyboardEvent('keydown', {
        key: 'k',
        code: 'KeyK',
        [navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey']: true,
      }),
    )
  })
  await expect(app.page.locator('dialog')).toHaveCount(0)
  await expect(app.getField('Search or command')).toBeFocused()
})

test('undo in a text field undoes typing, and keys can be rebound', async ({ app }) => {
  const { page } = app
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await app.getField('A note or a roll').pressSequentially('The bridge')
  await page.keyboard.press('ControlOrMeta+z')
  await expect(app.getField('A note or a roll')).not.toHaveValue('The bridge')
  await expect(getTurnPane(app)).toContainText('Pool 21')

  await page.keyboard.press('Escape')
  await page.keyboard.press('Shift+?')
  await page.getByRole('dialog').getByRole('button', { name: 'Next turn' }).click()
  await page.keyboard.press('F8')
  await page.keyboard.press('Escape')
  await app.close()
  await app.launch()
  await app.page.keyboard.press('F8')
  await expectTurn(app, 'Goro')
})

test('Enter rolls for an NPC whose turn follows one that waited for typed dice', async ({ app }) => {
  const { goro } = await startDuel(app)
  await app.runCommand('character.edit', { characterId: goro, profile: { rollMode: 'app' } })
  await expect(app.getField('Rin’s power dice')).toBeFocused()
  await app.getButton('End turn').click()
  await pressDefaultButton(app, 'Roll Goro’s power dice')
  await expect(getTurnPane(app)).toContainText('Pool')
})

test('the palette undoes a step and not its own typing, and restores the focus', async ({ app }) => {
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await expect(getTurnPane(app)).toContainText('Pool 21')
  await app.getField('A note or a roll').focus()
  for (const query of ['Undo', 'Roll a check']) {
    await app.page.keyboard.press('ControlOrMeta+k')
    await app.page.keyboard.type(query)
    await app.page.keyboard.press('Enter')
    await expect(getTurnPane(app)).not.toContainText('Pool 21')
  }
  await expect(app.page.locator('dialog')).toBeVisible()
  await app.page.keyboard.press('Escape')
  await expect(app.getField('A note or a roll')).toBeFocused()
})

test('a long turn order opens scrolled to the current combatant, and renders every row', async ({ app }) => {
  await app.createCampaign()
  const thug = await app.addCharacter('Thug', {}, { template: true })
  await app.runCommand('encounter.start')
  await app.runCommand('combatant.join', { characterId: thug, count: 100 })
  await app.navigateTo('Rules')
  for (let turn = 0; turn < 80; turn++) await app.runCommand('turn.next')
  await app.navigateTo('Board')
  const rows = app.page.getByRole('listbox', { name: 'Combatants' }).getByRole('option')
  await expect(rows).toHaveCount(100)
  await expect(rows.nth(79)).toHaveAttribute('aria-current', 'true')
  await expect(rows.nth(79)).toBeInViewport({ ratio: 0.9 })
})
