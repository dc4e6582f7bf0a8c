import { app } from 'electron'

/** The origin of the pages under `npm run dev`. */
export const devServerUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

const EXTERNAL_URL_PATTERNS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file:///*']

/** Blocks navigation, new windows, permission requests and network access for every page. */
export function guardWindows(): void {
  // Chromium would otherwise ask the network for a proxy.
  app.commandLine.appendSwitch('no-proxy-server')
  app.on('session-created', (session) => {
    // It would also fetch spelling dictionaries at launch.
    session.setSpellCheckerLanguages([])
    session.setSpellCheckerEnabled(false)
    session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false))
    session.setPermissionCheckHandler(() => false)
    session.webRequest.onBeforeRequest({ urls: EXTERNAL_URL_PATTERNS }, ({ url }, callback) =>
      callback({ cancel: !devServerUrl || new URL(url).host !== new URL(devServerUrl).host }),
    )
  })
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-navigate', (event) => event.preventDefault())
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
  })
}
