import { expectTurn, getLiveLog, getTurnPane, startDuel, typeInto } from './board'
import { expect, test } from './fixture'

/** Clicks twice at one point, and lets the first click take effect in between, as it does at a person's speed. */
async function doubleClickSlowly(app, locator) {
  await locator.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await locator.boundingBox()
  await app.page.mouse.move(x + width / 2, y + height / 2)
  for (const clickCount of [1, 2]) {
    await app.page.mouse.down({ clickCount })
    await app.page.mouse.up({ clickCount })
    await app.getCampaign()
  }
}

/** Holds a key down for several auto-repeats. */
async function holdKey(app, key) {
  for (let count = 0; count < 4; count++) {
    await app.page.keyboard.down(key)
    await app.getCampaign()
  }
  await app.page.keyboard.up(key)
}

async function startThreeCombatantEncounter(app) {
  await app.createCampaign()
  await app.runCommand('encounter.start')
  for (const [name, coordination] of [
    ['Ada', 19],
    ['Bo', 10],
    ['Cy', 1],
  ]) {
    const characterId = await app.addCharacter(name, { level: 0, coordination })
    await app.runCommand('combatant.join', { characterId })
    await app.runCommand('initiative.set', { characterId, value: coordination })
  }
  await app.runCommand('turn.next')
}

async function submitQuery(app, query) {
  await app.page.keyboard.press('ControlOrMeta+k')
  await app.enterText('Search or command', query)
}

test('a double click or a held key ends one turn, and removes one combatant', async ({ app }) => {
  await startThreeCombatantEncounter(app)
  await doubleClickSlowly(app, getTurnPane(app).getByRole('button', { name: /End turn/ }))
  await expectTurn(app, 'Bo')
  await app.page.keyboard.down('ControlOrMeta')
  await holdKey(app, 'Enter')
  await app.page.keyboard.up('ControlOrMeta')
  await expectTurn(app, 'Cy')
  await app.getRow('Ada').click()
  await holdKey(app, 'Delete')
  await expect(app.page.getByRole('listbox', { name: 'Combatants' }).getByRole('option')).toHaveCount(2)
})

test('a double click deletes one record, and leaves open the dialog that it opens', async ({ app }) => {
  await app.createCampaign()
  for (const name of ['Ada', 'Bo', 'Cy', 'Di']) await app.addCharacter(name)
  const countRecords = async () => {
    const { characters, gameData, conditionKinds } = await app.getCampaign()
    return [characters, gameData.effects, conditionKinds].map((records) => Object.keys(records).length)
  }
  const [characterCount, effectCount, conditionCount] = await countRecords()
  await app.navigateTo('Roster')
  await doubleClickSlowly(app, app.getButton(/^Delete$/))
  await app.getButton(/^Delete$/).focus()
  await holdKey(app, 'Enter')
  await doubleClickSlowly(app, app.getButton('Generate NPCs'))
  await expect(app.page.getByRole('dialog')).toBeVisible()
  await app.page.keyboard.press('Escape')
  await app.navigateTo('Powers')
  await app.page.getByText('Price book', { exact: true }).click()
  await doubleClickSlowly(app, app.getButton('Delete this effect'))
  await app.navigateTo('Rules')
  await doubleClickSlowly(app, app.getButton(/^Delete /).first())
  expect(await countRecords()).toEqual([characterCount - 2, effectCount - 1, conditionCount - 1])

  await doubleClickSlowly(app, app.getButton(/^Undo/))
  expect(await countRecords()).toEqual([characterCount - 2, effectCount, conditionCount])
})

test('the palette reads near misses as damage, and a search changes nothing', async ({ app }) => {
  const { rin, goro } = await startDuel(app)
  const initialCampaign = await app.getCampaign()
  for (const query of ['xyzzy', 'nobody -5', 'zz -2d6', 'goro xyzzy', 'xyzzy 3'])
    await submitQuery(app, query)
  expect(await app.getCampaign()).toEqual(initialCampaign)

  for (const query of ['gorro -5', 'rin-4', 'goro -2d1']) await submitQuery(app, query)
  const { characters } = await app.getCampaign()
  expect([characters[rin].tracks.wounds, characters[goro].tracks.wounds]).toEqual([4, 7])
  expect([characters[rin].conditions, characters[goro].conditions]).toEqual([{}, {}])

  await app.enterText('A note or a roll', '1d20+4 perception')
  await expect(getLiveLog(app)).toContainText('The GM rolls 1d20+4 (perception)')
  await app.enterText('A note or a roll', 'roll 2d10')
  await expect(getLiveLog(app)).toContainText('The GM rolls 2d10:')
})

test('a roster filter is cleared when another campaign opens', async ({ app }) => {
  await app.createCampaign()
  await app.addCharacter('Ada')
  await app.navigateTo('Roster')
  const list = app.page.getByRole('region', { name: 'Characters' })
  await list.locator('input').first().fill('ada')
  await app.createCampaign('psi', 'Other')
  await app.addCharacter('Bo')
  await app.navigateTo('Roster')
  await expect(list.getByText('Bo', { exact: true })).toBeVisible()
})

test('the name of a combatant who joins late is not truncated', async ({ app }, testInfo) => {
  await startDuel(app)
  await app.runCommand('combatant.join', {
    characterId: await app.addCharacter('Wilhelmina Okonkwo', {}, { role: 'pc' }),
  })
  const name = app.page.getByRole('region', { name: 'Initiative' }).locator('.combatant-label')
  await expect(name).toContainText('Wilhelmina Okonkwo')
  await app.page.screenshot({ path: testInfo.outputPath('latecomer.png') })
  expect(
    await name.evaluate((element) => element.scrollWidth <= element.clientWidth && element.clientWidth > 120),
  ).toBe(true)
})

test('an improvised idea persists after Escape, and its action draft after leaving the board', async ({
  app,
}) => {
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await app.getButton('Improvise').click()
  await app.getField('The idea').fill('Blow out the lamps')
  await app.navigateTo('Roster')
  await app.navigateTo('Board')
  await expect(app.getField('The idea')).toHaveValue('Blow out the lamps')
  await app.getField('The idea').press('Escape')
  await expect(app.getField('The idea')).toHaveCount(0)
  await app.page.keyboard.press('ControlOrMeta+p')
  await expect(app.getField('The idea')).toHaveValue('Blow out the lamps')
})
