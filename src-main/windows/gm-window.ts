import { throwUserError } from '@core/util/errors'
import { BrowserWindow, screen } from 'electron'
import { logError } from '../platform/diagnostics'
import type { Settings } from '../settings/settings'
import { getBackgroundColor, getPageUrl, getWebPreferences, ICON_PATH } from './pages'

const CRASH_RELOAD_DELAY_MS = 300
const DEFAULT_SIZE_PIXELS = { width: 1366, height: 768 }
/** 1920×1080 at 150% leaves 672 pixels above the taskbar, and 1366×768 at 125% leaves 566. */
const MIN_SIZE_PIXELS = { minWidth: 1024, minHeight: 560 }

/** Main holds all the state, so a reloaded page loses none. */
export function reloadOnCrash(targetWindow: BrowserWindow): void {
  targetWindow.webContents.on('render-process-gone', (_event, details) => {
    void logError('A window crashed', details)
    setTimeout(() => targetWindow.isDestroyed() || targetWindow.reload(), CRASH_RELOAD_DELAY_MS)
  })
}

/** Clamps `savedBounds` to the work area of a connected display, or returns the default size. */
function computeInitialBounds(savedBounds: Electron.Rectangle | null): Partial<Electron.Rectangle> {
  if (!savedBounds) {
    const { width, height } = screen.getPrimaryDisplay().workArea
    return {
      width: Math.min(DEFAULT_SIZE_PIXELS.width, width),
      height: Math.min(DEFAULT_SIZE_PIXELS.height, height),
    }
  }
  const area = screen.getDisplayMatching(savedBounds).workArea
  const [width, height] = [Math.min(savedBounds.width, area.width), Math.min(savedBounds.height, area.height)]
  const clampPosition = (position: number, min: number, range: number): number =>
    Math.max(min, Math.min(position, min + range))
  return {
    width,
    height,
    x: clampPosition(savedBounds.x, area.x, area.width - width),
    y: clampPosition(savedBounds.y, area.y, area.height - height),
  }
}

/** Owns the GM's window, and saves its bounds in the settings. */
export class GmWindow {
  #window: BrowserWindow | null = null

  constructor(private settings: Settings) {}

  /** Null before the window opens and after it closes. */
  get current(): BrowserWindow | null {
    return this.#window
  }

  requireWindow(): BrowserWindow {
    return this.#window ?? throwUserError('The window has closed.')
  }

  openWindow(): BrowserWindow {
    const savedBounds = this.settings.current.window
    const window = new BrowserWindow({
      ...computeInitialBounds(savedBounds),
      ...MIN_SIZE_PIXELS,
      backgroundColor: getBackgroundColor(),
      webPreferences: getWebPreferences('index'),
    })
    if (savedBounds?.maximized) window.maximize()
    window.on('close', () =>
      this.settings.update({ window: { ...window.getNormalBounds(), maximized: window.isMaximized() } }),
    )
    window.on('closed', () => (this.#window = null))
    reloadOnCrash(window)
    void window.loadURL(getPageUrl('index'))
    return (this.#window = window)
  }

  /** No-op on macOS, where windows have no icon. */
  setWindowIcon(): void {
    if (process.platform !== 'darwin') this.#window?.setIcon(ICON_PATH)
  }

  focusWindow(): void {
    if (this.#window?.isMinimized()) this.#window.restore()
    this.#window?.show()
  }
}
