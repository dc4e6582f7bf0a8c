import { once } from 'node:events'
import type { BrowserWindow, Display, Rectangle, Screen } from 'electron'
import pLimit from 'p-limit'

const MARGIN_PIXELS = 40
const WINDOWED_SIZE_PIXELS = { width: 1100, height: 680 }
/** A window manager may never confirm a full-screen transition. */
const TRANSITION_TIMEOUT_MS = 3000

interface DisplayContext {
  screen: Screen
  getGmBounds(): Rectangle
  getPreferredDisplayId(): number | null
  setPreferredDisplayId(displayId: number): void
}

/** On macOS the transition is asynchronous, and `setBounds` has no effect until it ends. */
async function setFullScreen(window: BrowserWindow, isFullScreen: boolean): Promise<void> {
  if (window.isFullScreen() === isFullScreen) return
  const eventName = isFullScreen ? 'enter-full-screen' : 'leave-full-screen'
  const transition = once(window, eventName, { signal: AbortSignal.timeout(TRANSITION_TIMEOUT_MS) })
  window.setFullScreen(isFullScreen)
  await transition.catch(() => null)
}

const getWindowedBounds = ({ workArea }: Display): Rectangle => ({
  x: workArea.x + MARGIN_PIXELS,
  y: workArea.y + MARGIN_PIXELS,
  width: Math.min(WINDOWED_SIZE_PIXELS.width, workArea.width - 2 * MARGIN_PIXELS),
  height: Math.min(WINDOWED_SIZE_PIXELS.height, workArea.height - 2 * MARGIN_PIXELS),
})

/** Shows `window` full screen on a display other than the GM's, or windowed if there is none, as displays change. */
export function trackPlayersDisplay(window: BrowserWindow, context: DisplayContext): void {
  const { screen } = context
  const runSerially = pLimit(1)
  const getCurrentDisplayId = (): number => screen.getDisplayMatching(window.getBounds()).id
  const findPreferredDisplay = (): Display | undefined =>
    screen.getAllDisplays().find(({ id }) => id === context.getPreferredDisplayId())

  async function positionWindow(): Promise<void> {
    if (!window.isDestroyed()) await setFullScreen(window, false)
    if (window.isDestroyed()) return
    // Read after the transition, during which the displays may have changed again.
    const gmDisplay = screen.getDisplayMatching(context.getGmBounds())
    const target =
      findPreferredDisplay() ?? screen.getAllDisplays().find(({ id }) => id !== gmDisplay.id) ?? gmDisplay
    window.setBounds(getWindowedBounds(target))
    if (!window.isVisible()) window.showInactive()
    if (target.id === gmDisplay.id || getCurrentDisplayId() !== target.id) return
    if (!findPreferredDisplay()) context.setPreferredDisplayId(target.id)
    await setFullScreen(window, true)
  }

  const schedulePositioning = (): void => void runSerially(positionWindow)
  screen.on('display-removed', schedulePositioning).on('display-added', schedulePositioning)
  window.on('closed', () =>
    screen.off('display-removed', schedulePositioning).off('display-added', schedulePositioning),
  )
  window.on('move', () => {
    // A move during positioning, or while the preferred display is unplugged, is not the GM's choice.
    if (runSerially.activeCount + runSerially.pendingCount > 0 || !findPreferredDisplay()) return
    const displayId = getCurrentDisplayId()
    if (displayId !== context.getPreferredDisplayId()) context.setPreferredDisplayId(displayId)
  })
  schedulePositioning()
}
