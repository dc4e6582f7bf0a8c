import { Keymap } from '@core/ipc/keymap'
import { BrowserWindow, type Input, screen, session } from 'electron'
import type { Settings } from '../settings/settings'
import { type GmWindow, reloadOnCrash } from './gm-window'
import { type AppProtocol, getBackgroundColor, getPageUrl, getWebPreferences } from './pages'
import { trackPlayersDisplay } from './player-display'

/** A separate Electron session keeps the window out of the GM's renderer process. */
const PARTITION = 'players'

interface PlayerWindowServices {
  settings: Settings
  gmWindow: GmWindow
  appProtocol: AppProtocol
}

/** Returns the action that the key press `input` is bound to. */
export function findKeyAction(settings: Settings, input: Input): string | undefined {
  const { key, code, control, meta, alt, shift } = input
  if (input.type !== 'keyDown' || input.isAutoRepeat) return undefined
  const keymap = new Keymap(settings.current.keys, {}, process.platform === 'darwin')
  return keymap.findAction({ key, code, ctrlKey: control, metaKey: meta, altKey: alt, shiftKey: shift })
}

export function openPlayersWindow({ settings, gmWindow, appProtocol }: PlayerWindowServices): BrowserWindow {
  const { protocol } = session.fromPartition(PARTITION)
  if (!protocol.isProtocolRegistered('backlash')) appProtocol.registerHandler(protocol)
  const window = new BrowserWindow({
    show: false,
    backgroundColor: getBackgroundColor(),
    webPreferences: { ...getWebPreferences('players'), partition: PARTITION },
  })
  window.removeMenu()
  trackPlayersDisplay(window, {
    screen,
    getGmBounds: () => gmWindow.requireWindow().getBounds(),
    getPreferredDisplayId: () => settings.current.playersDisplay,
    setPreferredDisplayId: (playersDisplay) => settings.update({ playersDisplay }),
  })
  window.webContents.on('before-input-event', (_event, { type, key }) => {
    if (type === 'keyDown' && (key === 'F11' || key === 'Escape'))
      window.setFullScreen(key === 'F11' && !window.isFullScreen())
  })
  reloadOnCrash(window)
  void window.loadURL(getPageUrl('players'))
  return window
}
