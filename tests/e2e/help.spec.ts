import fs from 'node:fs'
import { join } from 'node:path'
import { projectRoot } from './app-driver'
import { expect, test } from './fixture'

test('the Help menu opens the manual and About, and the View menu lists every screen', async ({
  app,
}, testInfo) => {
  const { page } = app
  const clickMenuItem = (id) =>
    app.electron.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id)
  const listViewLabels = () =>
    app.electron.evaluate(({ Menu }) =>
      Menu.getApplicationMenu().items.flatMap(({ submenu }) =>
        submenu.items.filter(({ id }) => id?.startsWith('screen.')).map(({ label }) => label),
      ),
    )
  await clickMenuItem('help.about')
  await expect(page.getByRole('dialog')).toContainText(
    `Version ${JSON.parse(fs.readFileSync(join(projectRoot, 'package.json'), 'utf8')).version}`,
  )
  await clickMenuItem('help.manual')
  await app.getField('Search the manual').fill('burn assistant')
  await page.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name: 'The psi game' }).click()
  await expect
    .poll(() =>
      page
        .getByRole('article')
        .getByRole('img')
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0)
  await page.screenshot({ path: testInfo.outputPath('manual.png') })
  await page.getByRole('link', { name: 'Its rules' }).click()
  await expect(page.getByRole('article').getByRole('heading', { level: 1 })).toHaveText('The psi game: rules')
  await page.keyboard.press('Escape')

  for (const game of ['esper', 'psi']) {
    await app.createCampaign(game, game)
    await page.getByRole('heading', { name: game, exact: true }).waitFor()
    const screens = await page.getByRole('navigation', { name: 'Screens' }).locator('.tab').allInnerTexts()
    await expect.poll(listViewLabels).toEqual(screens)
  }
})
