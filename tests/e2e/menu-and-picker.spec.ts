import AxeBuilder from '@axe-core/playwright'
import { expectTurn, startDuel } from './board'
import { expect, test } from './fixture'

test('a menu has roles, takes arrow keys, and returns the focus', async ({ app }) => {
  const { page } = app
  await startDuel(app)
  const trigger = app.getButton('More for the selected')
  const items = page.getByRole('menu', { name: 'More for the selected' }).getByRole('menuitem')
  await trigger.press('Enter')
  await expect(trigger).toHaveAttribute('aria-expanded', 'true')
  await expect(items.first()).toBeFocused()
  expect(
    (await new AxeBuilder({ page }).setLegacyMode().include('[role=menu]').analyze()).violations,
  ).toEqual([])
  await page.keyboard.press('ArrowDown')
  await expect(items.nth(1)).toBeFocused()
  await page.keyboard.press('ArrowUp')
  await page.keyboard.press('ArrowUp')
  await expect(items.last()).toBeFocused()
  await page.keyboard.press('Escape')
  await expect(items).toHaveCount(0)
  await expect(trigger).toBeFocused()

  await page.keyboard.press('ArrowDown')
  await items.filter({ hasText: 'Change side' }).press('Enter')
  await expect(page.locator('dialog :focus')).toHaveCount(1)
  await page.keyboard.press('Escape')
  await expect(trigger).toBeFocused()
})

test('a menu closes on its button, an outside click, Tab or a shortcut, and runs a clicked item', async ({
  app,
}) => {
  const { page } = app
  await startDuel(app)
  const trigger = app.getButton('More for this encounter')
  const menu = page.getByRole('menu')
  for (const dismiss of [
    () => trigger.click(),
    () => page.getByRole('heading', { level: 1 }).click(),
    () => page.keyboard.press('Tab'),
    () => page.keyboard.press('ControlOrMeta+k'),
  ]) {
    await trigger.click()
    await expect(menu).toBeInViewport({ ratio: 1 })
    await dismiss()
    await expect(menu).toHaveCount(0)
  }
  await expect(app.getField('Search or command')).toBeFocused()
  await page.keyboard.press('Escape')
  await trigger.click()
  await menu.getByRole('menuitem', { name: 'Next turn' }).click()
  await expectTurn(app, 'Goro')
})

test('a picker wraps with the arrows, resets on typing, and leaves Home to the text', async ({ app }) => {
  const { page } = app
  await startDuel(app)
  await page.keyboard.press('ControlOrMeta+k')
  const field = app.getField('Search or command')
  const options = page.getByRole('listbox', { name: 'Search or command' }).getByRole('option')
  const expectHighlighted = async (option) => {
    await expect(option).toHaveAttribute('aria-selected', 'true')
    await expect(field).toHaveAttribute('aria-activedescendant', await option.getAttribute('id'))
  }
  await expectHighlighted(options.first())
  await page.keyboard.press('ArrowUp')
  await expectHighlighted(options.last())
  await page.keyboard.type('ext turn')
  await expectHighlighted(options.first())
  await page.keyboard.press(process.platform === 'darwin' ? 'Meta+ArrowLeft' : 'Home')
  await page.keyboard.type('n')
  await expect(field).toHaveValue('next turn')
  await options.first().click()
  await expectTurn(app, 'Goro')
})
