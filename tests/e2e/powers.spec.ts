import { createBuild } from '../support/duel-fixture'
import {
  addEffect,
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

test('an improvised effect is priced during a turn beside similar rulings, and a shortcut keeps it', async ({
  app,
}) => {
  const { page } = app
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '7 5 9')
  await app.getButton('Improvise').waitFor()
  await page.keyboard.press('2')
  await typeInto(app, 'The idea', 'Flight over the fence')
  await expect(page.getByRole('list', { name: 'Similar rulings' })).toContainText(
    /small\s+deviation, 1 pt for Air.*large\s+deviation, 5 pt for Fire/s,
  )
  await page.keyboard.press('2')
  await expect(getTurnPane(app)).toContainText('approved for this once')
  await expect(page.getByRole('group', { name: 'Points' })).toContainText(
    /18 damage\s*3 Flight over the fence/,
  )
  await page.keyboard.press('ControlOrMeta+b')
  await expect(getTurnPane(app)).toContainText('is in the book')
  await pressDefaultButton(app, /^Attack/)
  await typeInto(app, 'Rin’s accuracy dice', '4 5')
  await typeInto(app, 'Goro’s dodge dice', '9 9')
  await expect(app.getRow('Goro')).toContainText('42/60')
  await expect(getLiveLog(app)).toContainText(
    'Flight over the fence is a medium benefit at 3 points for Air, this once',
  )
  const keptEffect = Object.values((await app.getCampaign()).gameData.effects).at(-1)
  expect(keptEffect).toMatchObject({ status: 'approved', power: 'Air', size: 'medium' })
})

test('the builder converts yards and prices a new effect, and a turn reuses a ruling that was allowed once', async ({
  app,
}) => {
  const { page } = app
  const { rin } = await startDuel(app)
  await app.navigateTo('Powers')
  await app.getField('Name').fill('Gust')
  await app.getField('Range in yards').focus()
  await page.keyboard.type('25')
  await expect(app.getField('Range')).toHaveValue('3')
  await app.getField('Area').fill('2')
  await expect(app.getField('Range in yards')).toHaveValue('30')
  await expect(app.getField('Area in square yards')).toHaveValue('20')
  await app.getField('Add an effect').fill('Flight of leaves')
  await page.getByRole('option', { name: 'Put a price on' }).click()
  await expect(page.getByRole('list', { name: 'Similar rulings' })).toContainText('1 pt for Air')
  await page.keyboard.press('Enter')
  await page.keyboard.press('3')
  await expect(app.getButton('Drop Flight of leaves')).toBeVisible()
  await app.getButton('Add to Rin').click()
  await expect(app.getButton(/^Gust/)).toContainText('10 pt + damage')

  await app.runCommand('esper.improvise', { name: 'Dust devil', size: 'medium' })
  await app.runCommand('turn.next')
  await app.runCommand('turn.next')
  await app.navigateTo('Board')
  await app.enterText('Rin’s power dice', '7 5 9')
  await app.getButton(/Gust/).click()
  await addEffect(app, 'Dust devil')
  await app.getButton(/^Attack/).click()
  await expect(app.getField('Rin’s accuracy dice')).toBeVisible()
  const { turn } = Object.values((await app.getCampaign()).encounters)[0]
  expect(turn.characterId).toBe(rin)
  expect(turn.state.actions[0].cost).toContainEqual({ label: 'Dust devil', value: 3 })
})

test('the builder shows exact odds, and a new price applies to saved attacks but not to log entries', async ({
  app,
}) => {
  const { page } = app
  const { rin, goro } = await startDuel(app)
  await app.navigateTo('Powers')
  await app.getField('Name').fill('Gust')
  await app.getField('Range').fill('4')
  await addEffect(app, 'Shove')
  await app.getField('Amount').fill('25')
  const odds = page.getByRole('region', { name: 'Odds' })
  await expect(odds).toContainText(/Points needed\s*30.*Chance to hit\s*66%.*fresh roll\s*<1%/s)
  await app.getField('Amount').fill('6')
  await app.getButton('Add to Rin').click()
  await expect(app.getButton(/^Gust/)).toContainText('5 pt + damage')

  await app.runCommand('esper.rollPower', { dice: '7 5 9' })
  const [build] = (await app.getCampaign()).characters[rin].sheet.attacks
  const [actionId] = await app.runCommand('esper.declareAction', { kind: 'attack', build, targetIds: [goro] })
  await app.runCommand('esper.roll', { roll: 'accuracy', characterId: rin, actionId, dice: '10 10' })
  await app.runCommand('turn.next')

  await app.getButton('Price book').click()
  await app.getField('Search the effects').fill('shove')
  await page.getByRole('region', { name: 'Effects' }).getByText('Shove').click()
  await app.enterText('Custom cost', '-2')
  await expect(page.getByRole('alert')).toContainText('A price must be a whole number')
  await app.enterText('Custom cost', '4')
  await expect(page.getByRole('status').filter({ hasText: 'changed price' })).toContainText(
    'Rin: Gust, 5 → 8',
  )
  await app.navigateTo('Board')
  await app.getButton('Rin misses Goro with Gust').click()
  await expect(getLiveLog(app)).toContainText('11 = 4 range + 1 Shove + 6 damage')
})

test('mental Attack, Suggestion and Control are each resolved and logged', async ({ app }) => {
  const { page } = app
  const { rin } = await startDuel(app)
  for (const mode of ['attack', 'suggestion', 'control'])
    await saveAttack(app, rin, { name: `My ${mode}`, mode, damage: 'least' })
  const chooseAttack = async (name) => {
    await typeInto(app, 'Rin’s power dice', '3 3 3')
    await app.getButton(name).click()
  }
  const rollContest = async (expectedResistance, dice) => {
    await app.getButton(/^Attack/).click()
    await typeInto(app, 'Rin’s accuracy dice', '5 5')
    await expect(app.getButton(`Dodge ${expectedResistance}`)).toBeVisible()
    await typeInto(app, 'Goro’s dodge dice', dice)
  }
  const advanceRound = async () => {
    await app.getButton('End turn').click()
    await expectTurn(app, 'Goro')
    await page.keyboard.press('ControlOrMeta+Enter')
  }

  await chooseAttack('My attack')
  await app.getField('The order').fill('Drop the knife')
  await app.getButton(/^Attack/).click()
  await expect(page.getByRole('alert')).toContainText('one simple action')
  await app.getField('Simple, with no active power').check()
  await rollContest(6, '2 2')
  await expect(getLiveLog(app)).toContainText('Rin forces Goro to obey.')
  await advanceRound()

  await chooseAttack('My suggestion')
  await app.getButton('Outrageous').click()
  await rollContest(14, '2 2')
  await expect(getLiveLog(app)).toContainText('Goro resists Rin’s suggestion.')
  await app.getField('Forewarned from now on').check()
  await advanceRound()
  await chooseAttack('My suggestion')
  await app.getButton('Subtle').click()
  await rollContest(11, '9 9')
  await advanceRound()

  await chooseAttack('My control')
  await rollContest(10, '9 9')
  await expect(getTurnPane(app)).toContainText('Control 1 of 5')
  await expect(app.getRow('Goro')).toContainText('60/60')
  await app.runCommand('encounter.end')
  await openRosterEditor(app)
  for (const name of ['Rin', 'Goro']) {
    await page.keyboard.press('ControlOrMeta+k')
    await typeInto(app, 'Search or command', name)
    await expect(app.getField('Name')).toHaveValue(name)
    await expect(app.getField('Control of Rin over Goro')).toHaveValue('1')
    await page.keyboard.press('Escape')
  }
})

test('a table ruling is changed beside its rule, logged, and reset', async ({ app }) => {
  await startDuel(app)
  await app.navigateTo('Rules')
  await app.getField('Search the rules').fill('short range')
  await app.enterText('Short range in yards', '8')
  await app.getButton('Reset: Short range in yards').click()
  await expect(app.getField('Short range in yards')).toHaveValue('5')
  await app.navigateTo('Board')
  await expect(getLiveLog(app)).toContainText(/now 8 \(was 5\).*now 5 \(was 8\)/s)
})

test('an ambiguous total asks whether it was a backlash, and a pool override keeps its damage', async ({
  app,
}) => {
  const { page } = app
  await startDuel(app)
  await typeInto(app, 'Rin’s power dice', '11')
  const dialog = page.getByRole('dialog', { name: 'Was that 11 a backlash?' })
  await expect(dialog).toBeVisible()
  await page.keyboard.press('Enter')
  await page.keyboard.press('2')
  await expect(getTurnPane(app)).toContainText('Pool 11')
  await app.getButton('Change Rin’s power dice').click()
  await app.enterText('Rin’s power dice', '12')
  await expect(page.getByRole('dialog')).toBeVisible()
  await page.keyboard.press('1')
  await expect(app.getRow('Rin')).toContainText('38/50')
  await app.getButton('Change the pool').click()
  await app.enterText('the pool', '9')
  await expect(getTurnPane(app)).toContainText(/Pool 9.*Backlash: 12 damage/s)
  await app.getButton(/^Waive the damage/).click()
  await expect(app.getRow('Rin')).toContainText('50/50')
})

test('number keys choose the defence of two targets in turn', async ({ app }) => {
  const { rin, goro } = await startDuel(app)
  const ann = await app.addCharacter('Ann')
  await app.runCommand('combatant.join', { characterId: ann })
  const targetIds = [goro, ann]
  for (const characterId of targetIds)
    await app.runCommand('track.set', { characterId, tracks: { stored: 12 } })
  await app.runCommand('esper.rollPower', { dice: '7 5 9' })
  const [actionId] = await app.runCommand('esper.declareAction', {
    kind: 'attack',
    build: createBuild({ area: 1 }),
    targetIds,
    dodgeDeniedIds: targetIds,
  })
  await app.runCommand('esper.roll', { roll: 'accuracy', characterId: rin, actionId, dice: '4 5' })
  const getRow = (name) => getTurnPane(app).getByRole('group', { name })
  for (const [name, key] of [
    ['Goro', '0'],
    ['Ann', '3'],
    ['Goro', '1'],
  ]) {
    await expect(getRow(name)).toContainText('0–3')
    await app.page.keyboard.press(key)
    await expect(getRow(name).getByRole('button', { pressed: true })).toHaveText(key)
  }
  await expect(getRow('Ann')).toContainText('17 damage')
})

test('a minion knocked out by its own overflow is offered no action', async ({ app }) => {
  const { goro } = await startDuel(app)
  await app.runCommand('character.edit', { characterId: goro, sheet: { minion: true, maxHp: 3 } })
  await app.runCommand('track.set', { characterId: goro, tracks: { stored: 9 } })
  await app.runCommand('turn.next')
  await app.enterText('Goro’s power dice', '7 7')
  await expect(getTurnPane(app)).toContainText('Goro has fallen')
  await expect(getTurnPane(app).getByRole('group', { name: 'Actions' })).toBeHidden()
})

test('a renamed power keeps its effects until the sheet unlinks it, and an effect can be GM-only', async ({
  app,
}) => {
  const { page } = app
  const { rin } = await startDuel(app)
  await saveAttack(app, rin, { name: 'Glide', effectIds: ['flight-on-the-wind'] })
  await openRosterEditor(app)
  await app.getButton(/^Rin Player/).click()
  await app.enterText('Power', 'Wind')
  await expect(page.getByRole('main')).toContainText('Uses the effects that are priced for Air.')
  await app.getButton('It is a different power').click()
  await expect(page.getByText('These saved attacks can no longer be used.')).toBeVisible()
  for (const button of (await app.getButton('Dismiss').all()).reverse()) await button.click()

  await app.navigateTo('Powers')
  await app.getButton('Price book').click()
  await app.getField('Search the effects').fill('Hold fast')
  await expect(app.getField('Inflicts').locator('option:checked')).toHaveText('Held')
  await app.getField('Inflicts').selectOption({ label: 'Stunned' })
  await app.getButton(/^GM only$/).click()
  await expect
    .poll(async () => (await app.getCampaign()).gameData.effects['hold-fast'])
    .toMatchObject({ visibility: 'gm', condition: { kindId: 'stunned' } })
  await app.navigateTo('Rules')
  await app.getField('Search the rules').fill('range')
  await expect(page.getByRole('main')).toContainText('longer rulebook')
})
