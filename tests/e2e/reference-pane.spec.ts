import fs from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { type AppDriver, projectRoot } from './app-driver'
import { getLiveLog, getTurnPane } from './board'
import { expect, test } from './fixture'

const getReferencePane = (app: AppDriver) => app.page.getByRole('region', { name: 'Reference' })

const GAMES = [
  {
    game: 'esper',
    sheet: { mental: 9, skills: [{ name: 'Perception', bonus: 3, stat: 'mental' }] },
    statButton: 'Mental 9',
    statField: 'Perception stat',
    stat: 'mental',
  },
  {
    game: 'psi',
    sheet: { will: 5, skills: [{ name: 'Perception', score: 12, attribute: 'will' }] },
    statButton: 'Will 5',
    statField: 'Perception attribute',
    stat: 'will',
  },
]

for (const { game, sheet, statButton, statField, stat } of GAMES) {
  test(`${game}: the acting NPC’s stats and secret notes take 0 inputs, and a click rolls`, async ({
    app,
  }) => {
    await app.resize(1366, 768)
    await app.createCampaign(game)
    const juno = await app.addCharacter('Juno', sheet, { role: 'pc' })
    const goro = await app.addCharacter('Goro', sheet, { secretNotes: 'Flees at **half** HP', notes: 'Tall' })
    await app.runCommand('encounter.start')
    await app.runCommand('combatant.join', { characterId: goro })
    await app.runCommand('initiative.roll', { characterId: juno, dice: '1' })
    await app.runCommand('order.move', { characterId: goro, beforeId: juno })
    await app.runCommand('turn.next')

    const pane = getReferencePane(app)
    await expect(getTurnPane(app).getByRole('heading', { name: 'Goro' })).toBeVisible()
    await expect(pane.getByRole('button', { name: statButton })).toBeInViewport({ ratio: 1 })
    await expect(pane.getByText('Flees at half HP')).toBeInViewport({ ratio: 1 })
    await expect(pane.getByRole('textbox')).toHaveCount(0)

    await app.page.keyboard.press('ControlOrMeta+Shift+S')
    await pane.getByRole('button', { name: /^Perception/ }).click()
    await expect(getLiveLog(app)).toContainText(/Goro \w+ Perception/)
    await app.page.keyboard.press('ControlOrMeta+Shift+S')

    await app.getRow('Juno').click()
    await expect(pane.getByText('Flees at half HP')).toBeHidden()
    await pane.getByRole('button', { name: /^Perception/ }).click()
    await expect(app.page.getByRole('dialog').locator('input[data-roll-control]')).toBeFocused()
    await app.page.keyboard.type('7\n')
    await expect(getLiveLog(app)).toContainText(/Juno \w+ Perception: success/)
    const events = (await app.invoke('app.getLaunchState')).opened.recentEvents
    const rollEvents = events.filter(({ kind }) => kind === 'check' || kind === 'skill')
    expect(rollEvents.map(({ audience }) => audience)).toEqual(['gm', 'all'])
  })

  test(`${game}: a check for four player characters takes 11 inputs`, async ({ app }) => {
    const { keyboard } = app.page
    await app.createCampaign(game)
    for (const name of ['Ada', 'Bo', 'Cy']) await app.addCharacter(name, sheet, { role: 'pc' })
    await app.addCharacter('Juno', {}, { role: 'pc' })
    await expect(app.getRow('Juno')).toBeVisible()

    const inputs = ['party ', 'perception', '\n', '5', '\n', '12', '\n', '13', '\n', '18', '\n']
    expect(inputs).toHaveLength(11)
    for (const input of inputs) await keyboard.type(input, { delay: 20 })
    await expect(getLiveLog(app)).toContainText('Perception check: Ada and Bo succeed; Cy and Juno fail.')
    await expect(app.page.getByRole('dialog')).toBeHidden()

    // Juno lacks the skill, so she rolls the stat that it has on the other sheets. Enter never rolls her dice.
    await keyboard.type('juno perception\n', { delay: 20 })
    await expect(app.getField('Without the skill')).toHaveValue(stat)
    await keyboard.press('Enter')
    await expect(app.page.getByRole('dialog')).toContainText('Juno: Type what was rolled.')
    const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()
    expect(violations).toEqual([])
    await keyboard.type('4\n')
    await expect(getLiveLog(app)).toContainText('Juno checks Perception: success.')

    // A skill that nobody has is offered after the new condition of that name.
    await keyboard.type('juno juggling', { delay: 20 })
    await app.page.getByRole('option', { name: 'Roll Juggling for Juno' }).click()
    await expect(app.getField('Without the skill')).toBeFocused()
    await expect(app.getField('Skill')).toHaveValue('Juggling')
    await keyboard.press('Escape')

    await app.getRow('Ada').click()
    await app.getRow('Bo').click({ modifiers: ['Shift'] })
    await keyboard.press('ControlOrMeta+R')
    await expect(app.getField('Skill')).toBeFocused()
    await keyboard.type('Perception\n18\n18\n')
    await expect(getLiveLog(app)).toContainText('nobody succeeds; Ada and Bo fail.')

    // An unknown skill asks for its stat first, and a digit typed there goes to the first dice field.
    await keyboard.type('party juggling\n', { delay: 20 })
    await expect(app.getField('Without the skill')).toBeFocused()
    await keyboard.type('18')
    await expect(app.getField('Ada’s dice')).toHaveValue('18')
    await keyboard.press('Escape')

    await app.getRow('Juno').click()
    await keyboard.press('ControlOrMeta+I')
    await app.getButton('Add a skill').click()
    await app.enterText('Skill name', 'Perception')
    await expect(app.getField(statField)).toHaveValue(stat)
  })
}

test('notes open on the board, follow links, go back, and keep their pins', async ({ app }) => {
  await app.createCampaign()
  const notesDirectory = join((await app.invoke('app.getLaunchState')).opened.directory, 'notes')
  fs.mkdirSync(notesDirectory, { recursive: true })
  fs.writeFileSync(join(notesDirectory, 'Harbour.md'), 'Fog, and the [[Lighthouse]].')
  fs.writeFileSync(join(notesDirectory, 'Lighthouse.md'), 'Kept by [[Goro]].')
  await app.addCharacter('Rin', {}, { role: 'pc' })
  await app.addCharacter('Goro', {}, { secretNotes: 'He put out the lamp.' })
  const [gameNightId] = await app.runCommand('night.save', { name: 'Friday', notes: 'Order pizza.' })
  const [planId] = await app.runCommand('plan.create', {
    name: 'Ambush',
    notes: 'At the [[Harbour]].',
    gameNightId,
  })
  await app.runCommand('plan.start', { planId })

  let pane = getReferencePane(app)
  await app.page.keyboard.press('Alt+2')
  await expect(pane).toContainText(/Ambush.*At the Harbour.*Friday.*Order pizza/s)
  await pane.locator('.note-link:not(.unresolved)', { hasText: 'Harbour' }).click()
  await pane.getByText('Lighthouse').click()
  await app.getButton('Pin this note').click()
  await pane.getByText('Goro').click()
  await expect(pane).toContainText('He put out the lamp.')
  await app.page.keyboard.press('Alt+2')
  await app.getButton(/^Back$/).click()
  await expect(pane).toContainText('Fog, and the Lighthouse.')

  await app.page.keyboard.press('ControlOrMeta+Shift+F')
  await expect(getTurnPane(app)).toBeHidden()
  const { violations } = await new AxeBuilder({ page: app.page }).setLegacyMode().analyze()
  expect(violations).toEqual([])
  await app.page.keyboard.press('Escape')
  await expect(getTurnPane(app)).toBeVisible()

  await app.getButton('Open in the notebook').click()
  await app.page
    .getByRole('main', { name: 'Notes' })
    .getByRole('document')
    .getByText('Lighthouse')
    .first()
    .click()
  await app.enterText('Name of the note', 'Beacon')
  await expect.poll(() => fs.existsSync(join(notesDirectory, 'Beacon.md'))).toBe(true)
  await app.navigateTo('Board')
  await expect(pane.getByRole('button', { name: 'Beacon' })).toBeVisible()

  await app.close()
  await app.launch()
  pane = getReferencePane(app)
  await app.page.keyboard.press('ControlOrMeta+K')
  await app.page.keyboard.type('fog')
  await app.page.getByRole('option', { name: /^Harbour/ }).click()
  await expect(pane).toContainText('Fog, and the')
  await pane.getByRole('button', { name: 'Beacon' }).click()
  await expect(pane).toContainText('Kept by Goro.')
})

test('an improvised NPC is level 0, a portrait is in the order and on its token, and the roster is for reading', async ({
  app,
}) => {
  await app.createCampaign()
  await app.mockOpenDialog(join(projectRoot, 'build/icon.png'))
  await app.addCharacter('Rin', {}, { role: 'pc', portrait: await app.invoke('image.choose') })
  await app.runCommand('encounter.start')
  await app.page.keyboard.press('ControlOrMeta+J')
  await app.page.keyboard.type('Witness')
  await app.page.getByRole('option', { name: /^New NPC:/ }).click()
  await app.page.keyboard.press('Escape')
  await app.getRow('Witness').click()
  await expect(getReferencePane(app)).toContainText(/Witness\s*Level 0/)

  await expect(app.getRow('Rin').locator('img')).toHaveJSProperty('complete', true)
  await app.page.keyboard.press('ControlOrMeta+Shift+M')
  await expect(app.page.getByRole('img', { name: /^Rin at/ }).locator('image')).toHaveAttribute(
    'href',
    /thumbnails/,
  )

  await app.navigateTo('Roster')
  const sheetPane = app.page.getByRole('region', { name: 'Sheet' })
  await expect(sheetPane.getByRole('group', { name: 'Rin’s stat block' })).toBeVisible()
  await expect(sheetPane.getByRole('textbox')).toHaveCount(0)
  await app.page.keyboard.press('ControlOrMeta+I')
  await expect(app.getField('Name')).toHaveValue('Rin')
})
