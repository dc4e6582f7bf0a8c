import { createEmptyBuild } from '@core/games/esper/price-book/builds'
import type { AppDriver } from './app-driver'
import { expect } from './fixture'

export const getTurnPane = (app: AppDriver) => app.page.getByRole('region', { name: 'Turn', exact: true })
export const getLiveLog = (app: AppDriver) => app.page.getByRole('log')

export const saveAttack = (app: AppDriver, characterId: string, buildOverrides: object) =>
  app.runCommand('esper.saveAttack', { characterId, attack: { ...createEmptyBuild(), ...buildOverrides } })

/** Waits until `field` has the focus, types `text`, and presses Enter. */
export async function typeInto(app: AppDriver, field: string, text: string) {
  await expect(app.getField(field)).toBeFocused()
  await app.page.keyboard.type(text)
  await app.page.keyboard.press('Enter')
}

/** Waits until `button` in the turn pane has the focus, and presses Enter. */
export async function pressDefaultButton(app: AppDriver, button: string | RegExp) {
  await expect(getTurnPane(app).getByRole('button', { name: button })).toBeFocused()
  await app.page.keyboard.press('Enter')
}

export const expectTurn = (app: AppDriver, name: string) =>
  expect(app.getRow(name)).toHaveAttribute('aria-current', 'true')

export async function addEffect(app: AppDriver, name: string) {
  await app.enterText('Add an effect', name)
  await expect(app.getButton(`Drop ${name}`)).toBeVisible()
}

/** Starts an encounter of Rin against Goro, at Rin's turn. Both have typed dice. Returns their ids. */
export async function startDuel(app: AppDriver, rinSheet = {}) {
  await app.createCampaign()
  const rin = await app.addCharacter(
    'Rin',
    { coordination: 12, mental: 14, level: 3, power: 'Air', ...rinSheet },
    { role: 'pc' },
  )
  const goro = await app.addCharacter('Goro', { physical: 12, level: 2 }, { rollMode: 'typed' })
  await app.runCommand('encounter.start')
  await app.runCommand('combatant.join', { characterId: goro })
  await app.runCommand('initiative.roll', { characterId: rin, dice: '6' })
  await app.runCommand('initiative.roll', { characterId: goro, dice: '3' })
  await app.runCommand('turn.next')
  return { rin, goro }
}

/** Opens the roster, and switches from the stat block to the editable sheet. */
export async function openRosterEditor(app: AppDriver) {
  await app.navigateTo('Roster')
  await app.getButton(/^Edit$/).click()
}

export async function enableMap(app: AppDriver) {
  await app.getButton(/^Map$/).click()
  await app.getButton('Show the map').click()
}
