import { expect, test } from './fixture'

/** Reports an uncaught error, which is shown as a persistent notice. Returns the notices' locator. */
const showErrorNotice = async (app) => {
  await app.page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: new Error('Test error') })))
  return app.page.getByRole('complementary', { name: 'Notices' })
}

async function expectBelow(notices, content) {
  const [noticesBox, contentBox] = [await notices.boundingBox(), await content.boundingBox()]
  expect(noticesBox.y).toBeGreaterThanOrEqual(contentBox.y + contentBox.height)
}

test('a persistent notice overlaps no screen', async ({ app }) => {
  await app.createCampaign()
  const notices = await showErrorNotice(app)
  for (const screen of ['Board', 'Roster', 'Powers', 'Prep', 'Log', 'Rules']) {
    await app.navigateTo(screen)
    await expectBelow(notices, app.page.getByRole('main'))
    await expectBelow(notices, app.page.getByRole('navigation', { name: 'Screens' }))
  }
  await app.getButton('Dismiss').click()
  await expect(notices).toHaveCount(0)
})

test('a persistent notice is shown in the open dialog, and in the window after it closes', async ({
  app,
}) => {
  await app.createCampaign()
  await app.getButton('Keyboard shortcuts').click()
  const notices = await showErrorNotice(app)
  const dialog = app.page.getByRole('dialog')
  await expect(dialog.getByRole('alert')).toBeVisible()
  await expectBelow(notices, dialog.locator('.scroll'))
  await app.page.keyboard.press('Escape')
  await expect(dialog).toHaveCount(0)
  await expectBelow(notices, app.page.getByRole('main'))
})

test('undoing a command dismisses its notice, and keeps an error notice', async ({ app }) => {
  await app.createCampaign()
  await app.navigateTo('Rules')
  const notices = await showErrorNotice(app)
  await app.getButton('Delete Stunned').click()
  await expect(notices).toContainText('Stunned is now only a label')
  await app.getButton(/^Undo/).click()
  await expect(notices).not.toContainText('Stunned is now only a label')
  await expect(notices.getByRole('alert')).toBeVisible()
})

test('in the smallest window, a message stays beside Undo, and a long one is listed below the screen', async ({
  app,
}) => {
  await app.createCampaign()
  await app.resize(1024, 600)
  const undoButton = app.getButton(/^Undo/)
  for (const wordCount of [1, 12, 8])
    await app.addCharacter(
      'Wren the '
        .repeat(wordCount)
        .slice(0, wordCount * 7)
        .trim(),
    )
  await undoButton.click()
  const toastBox = await app.page
    .getByRole('complementary', { name: 'Messages' })
    .getByRole('status')
    .boundingBox()
  expect(toastBox.x + toastBox.width).toBeLessThanOrEqual((await undoButton.boundingBox()).x)
  expect(toastBox.y + toastBox.height).toBeLessThanOrEqual((await app.page.getByRole('main').boundingBox()).y)
  await undoButton.click()
  await expectBelow(app.page.getByRole('complementary', { name: 'Notices' }), app.page.getByRole('main'))
})
