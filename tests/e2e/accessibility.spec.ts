import fs from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'
import { SETTINGS, visitAllScreens } from './visit-screens'

async function expectAccessible(app, viewName) {
  // An export's preview is a sandboxed frame, which axe cannot enter.
  const { violations } = await new AxeBuilder({ page: app.page })
    .options({ iframes: false })
    .setLegacyMode()
    .analyze()
  expect(
    violations.map(({ id, nodes }) => `${viewName}: ${id} at ${nodes.map(({ target }) => target)}`),
  ).toEqual([])
  const overflowCount = await app.page.evaluate(
    () =>
      [...document.querySelectorAll('.pane, .pane > .scroll')].filter(
        (pane) => pane.scrollWidth > pane.clientWidth + 1,
      ).length,
  )
  expect(overflowCount, `${viewName}: panes with horizontal overflow`).toBe(0)
}

/** Focuses each control in turn, and returns the HTML of those with no outline of at least 2px. */
function listControlsWithoutFocusRing() {
  const previousFocus = document.activeElement
  previousFocus.blur()
  const controlsWithoutRing = [
    ...document.querySelectorAll('button, input, select, textarea, summary, [tabindex="0"]'),
  ]
    .filter((control) => {
      control.focus({ focusVisible: true, preventScroll: true })
      const { outlineStyle, outlineWidth } = getComputedStyle(control)
      return control === document.activeElement && (outlineStyle === 'none' || parseFloat(outlineWidth) < 2)
    })
    .map(({ outerHTML }) => outerHTML.slice(0, 120))
  previousFocus.focus()
  return controlsWithoutRing
}

// Half of the settings cover every pair of game, theme and size.
const PAIRWISE_SETTINGS = SETTINGS.filter(
  ({ game, theme, width }) => (game === 'esper') === ((theme === 'dark') === (width === 1024)),
)

for (const configuration of PAIRWISE_SETTINGS)
  test(`every screen, empty and full, passes axe and shows a focus ring: ${Object.values(configuration).join(' ')}`, async ({
    app,
  }) => {
    await visitAllScreens(app, configuration, async (viewName) => {
      await expectAccessible(app, viewName)
      expect(await app.page.evaluate(listControlsWithoutFocusRing), viewName).toEqual([])
    })
    for (const shortcut of ['k', 'j', 'r', 't', 'i', 'e'].map((key) => `ControlOrMeta+${key}`)) {
      await app.page.keyboard.press(shortcut)
      await app.page.getByRole('dialog').waitFor()
      await expectAccessible(app, shortcut)
      await app.page.keyboard.press('Escape')
      await expect(app.page.getByRole('dialog')).toHaveCount(0)
      await expect(app.page.locator(':focus')).toHaveCount(1)
    }
  })

test('a psychic’s turn, the other dialogs, a banner and the players’ window pass axe', async ({ app }) => {
  const { page } = app
  await app.resize(1024, 560)
  await app.invoke('campaign.createSample', { game: 'psi' })
  await app.getButton('Burn 3').click()
  await app.getButton(/^2 Repair/).click()
  await expectAccessible(app, 'a new roll')
  await app.enterText('Odile Marsh’s skill die', '5')
  await expectAccessible(app, 'a skill roll')
  await app.invoke('backup.create')
  await app.mockOpenDialog(join(import.meta.dirname, '../fixtures/rosters/roster-bad-rows.csv'))
  for (const action of [
    'Adrenalin wears off',
    'New task',
    'New reminder',
    'Backups',
    'Import characters',
    'Generate NPCs',
    'Keyboard shortcuts',
  ]) {
    await page.keyboard.press('ControlOrMeta+k')
    await app.enterText('Search or command', action)
    await page.locator('dialog').waitFor()
    await expectAccessible(app, action)
    await page.keyboard.press('Escape')
    await expect(page.locator(':focus')).toHaveCount(1)
  }
  await app.runCommand('map.set', { isEnabled: true })
  await expectAccessible({ page: await openPlayerWindow(app) }, 'the players’ window')
  fs.rmSync(join(app.home, 'campaigns'), { recursive: true })
  await page.bringToFront()
  await app.getButton('End turn').click()
  await app.getButton('Try again').waitFor()
  await expectAccessible(app, 'not saving')
})

test('the focus moves to another control when the focused one is removed', async ({ app }) => {
  await app.invoke('campaign.createSample', { game: 'esper' })
  for (const [screen, button] of [
    ['Rules', 'Delete Held'],
    ['Prep', 'Remove Dockhand'],
    ['Prep', /^Map$/],
    ['Prep', /^Hide the map/],
    ['Board', /^End Tripped/],
  ]) {
    await app.navigateTo(screen)
    await app.getButton(button).first().press('Enter')
    await expect(app.getButton(button)).toHaveCount(0)
    await expect(app.page.locator(':focus-visible')).toHaveCount(1)
  }
})

test('an esper’s turn passes axe at each step', async ({ app }) => {
  await app.invoke('settings.update', { theme: 'light' })
  await app.resize(1024, 560)
  await app.invoke('campaign.createSample', { game: 'esper' })
  await app.enterText('Tobias Okoro’s power dice', '8 9')
  await expectAccessible(app, 'action list')
  await app.getButton(/^\d Long Drop/).click()
  await app.getButton('Improvise').click()
  await app.getField('The idea').fill('hold')
  await expectAccessible(app, 'action form')
  await app.page.keyboard.press('Escape')
  await app.getButton(/^1 Vesna/).click()
  await app.getButton(/^Attack/).click()
  await app.enterText('Tobias Okoro’s accuracy dice', '1 1')
  await expectAccessible(app, 'result')
  await app.navigateTo('Powers')
  for (const tab of ['Price book', 'Power tables']) {
    await app.getButton(tab).click()
    await expectAccessible(app, tab)
  }
})
