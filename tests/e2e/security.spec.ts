import { once } from 'node:events'
import fs from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { AppDriver } from './app-driver'
import { startDuel } from './board'
import { exportLog } from './export-helpers'
import { expect, test } from './fixture'
import { openPlayerWindow } from './player-window'

test('a whole run on a fresh profile makes no network request', async () => {
  const app = new AppDriver()
  const netLog = join(app.home, 'net.json')
  // No host name resolves, so a request by the app could not leave this machine.
  await app.launch([`--log-net-log=${netLog}`, '--host-resolver-rules=MAP * ~NOTFOUND'])
  for (const game of ['psi', 'esper']) {
    await app.invoke('campaign.createSample', { game })
    await app.getField('A note or a roll').pressSequentially('mispeled wrods ')
    for (const screen of ['Roster', 'Prep', 'Log', 'Rules', 'Board']) await app.navigateTo(screen)
  }
  await exportLog(app, { format: 'pdf' })
  await openPlayerWindow(app)
  await app.close()
  const text = fs.readFileSync(netLog, 'utf8')
  await app.dispose()
  const { logEventTypes } = JSON.parse(`${text.split('\n')[0].replace(/,$/, '')}}`).constants
  const types = [...text.matchAll(/"type":(\d+)\}[,\]]*$/gm)].map(([, type]) => Number(type))
  const loggedTypeNames = Object.keys(logEventTypes).filter((name) => types.includes(logEventTypes[name]))
  expect(loggedTypeNames.length).toBeGreaterThan(0)
  expect(
    loggedTypeNames.filter((name) => /URL_REQUEST|REQUEST_ALIVE|HOST_RESOLVER|SOCKET|UDP|TCP/.test(name)),
  ).toEqual([])
})

test('a page cannot reach a server, a file, Node, a permission or another window', async ({ app }) => {
  let requestCount = 0
  const server = createServer((_request, response) => response.end(`${++requestCount}`)).listen(
    0,
    '127.0.0.1',
  )
  await once(server, 'listening')
  const url = `http://127.0.0.1:${server.address().port}/`
  await app.createCampaign()
  fs.writeFileSync(join(app.home, 'private.png'), 'private')
  const linkName = `${'a'.repeat(32)}.png`
  fs.mkdirSync(join(app.home, 'campaigns/Test/assets'))
  const linkPath = join(app.home, 'campaigns/Test/assets', linkName)
  // A file symlink needs a privilege on Windows. A junction is the link that any user can create there.
  if (process.platform === 'win32') fs.symlinkSync(app.home, linkPath, 'junction')
  else fs.symlinkSync(join(app.home, 'private.png'), linkPath)

  const pageResults = await app.page.evaluate(async (url) => {
    document.body.append(
      Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }),
    )
    new Image().src = url
    const fetched = await fetch(url).then(
      () => true,
      () => false,
    )
    const { state } = await navigator.permissions.query({ name: 'geolocation' })
    return { fetched, state, opened: window.open(url), node: typeof require, ran: 'ran' in window }
  }, url)
  expect(pageResults).toEqual({
    fetched: false,
    state: 'denied',
    opened: null,
    node: 'undefined',
    ran: false,
  })

  // The session also blocks these, independently of the Content Security Policy.
  const paths = [
    `images/${linkName}`,
    `thumbnails/${linkName}`,
    'images/..%2f..%2f..%2fprivate.png',
    '..%2fmain%2findex.js',
    '../main/index.js',
    'index.html',
  ]
  const statuses = await app.electron.evaluate(
    ({ net }, urls) =>
      Promise.all(
        urls.map((url) =>
          net.fetch(url).then(
            ({ status }) => status,
            () => 'blocked',
          ),
        ),
      ),
    [url, ...paths.map((path) => `backlash://app/${path}`)],
  )
  expect(statuses).toEqual(['blocked', 404, 404, 404, 404, 404, 200])

  await app.page.evaluate((url) => void (location.href = url), url)
  await expect(app.invoke('campaign.open', { directory: app.home })).rejects.toThrow('not a recent campaign')
  await expect(app.invoke('backup.restore', { path: join(app.home, 'private.png') })).rejects.toThrow(
    'That backup is gone',
  )
  await expect(app.invoke('log.listRecent', { encounterId: '../x', count: 1 })).rejects.toThrow('not an id')
  await expect(app.invoke('constructor')).rejects.toThrow('does not know')
  expect([app.page.url(), requestCount]).toEqual(['backlash://app/index.html', 0])
  server.close()
  app.errors = app.errors.filter((error) => !/Content Security Policy/.test(error))
})

test('IPC requests from any window but the GM’s are rejected', async ({ app }) => {
  const response = await app.electron.evaluate(async ({ app, BrowserWindow }) => {
    const other = new BrowserWindow({
      show: false,
      webPreferences: { preload: `${app.getAppPath()}/out/preload/index.cjs` },
    })
    await other.loadURL('about:blank')
    return other.webContents.executeJavaScript(`backlash.invoke('app.getLaunchState', '{}')`)
  })
  expect(response).toContain('Only the GM’s window may send requests')
})

test('markup in names and notes stays text on every screen', async ({ app }) => {
  const markup =
    '<img src="http://127.0.0.1:9/a.png" onerror="window.ran = 1"><script>window.ran = 1</script>'
  const { rin } = await startDuel(app)
  const notes = `**Bold** ${markup} ![map](http://127.0.0.1:9/b.png) [link](javascript:alert(1))`
  await app.runCommand('character.edit', { characterId: rin, profile: { name: markup, notes } })
  await app.runCommand('log.narrate', { text: markup })
  await app.runCommand('plan.create', { name: markup, notes })
  for (const screen of ['Board', 'Log', 'Roster', 'Prep']) {
    await app.navigateTo(screen)
    await expect(app.page.getByRole('main')).toContainText(markup)
    if (screen === 'Roster' || screen === 'Prep')
      await expect(app.page.locator('strong', { hasText: 'Bold' })).toBeVisible()
    // Note links have no href, and the editor's cursor spacer is an image with no source.
    await expect(app.page.getByRole('main').locator('[src], [href], [onerror], script')).toHaveCount(0)
    expect(await app.page.evaluate(() => window.ran)).toBeUndefined()
  }
})
