import type { AppDriver } from './app-driver'

export async function openPlayerWindow(app: AppDriver) {
  // The thumbnail decoder's hidden page is also reported as a window.
  const windowOpened = app.electron.waitForEvent('window', (page) =>
    page.waitForURL(/\.html$/).then(() => page.url().endsWith('players.html')),
  )
  await app.page.keyboard.press('ControlOrMeta+Shift+p')
  const playerWindow = await windowOpened
  await playerWindow.getByRole('main').waitFor()
  return playerWindow
}
