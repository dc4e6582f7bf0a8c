import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { trackPlayersDisplay } from '../../src-main/windows/player-display'

const createDisplay = (id) => ({ id, workArea: { x: id * 2000, y: 0, width: 1920, height: 1080 } })
const [LAPTOP, PROJECTOR, TELEVISION] = [0, 1, 2].map(createDisplay)

/** Models macOS: a full-screen transition takes time, and `setBounds` is ignored until the window is windowed. */
class MacWindow extends EventEmitter {
  bounds = LAPTOP.workArea
  fullScreenDisplayIds = []
  #isFullScreen = false
  #isInTransition = false
  isDestroyed = () => false
  isVisible = () => true
  isFullScreen = () => this.#isFullScreen
  getBounds = () => this.bounds
  setBounds(bounds) {
    if (!this.#isFullScreen && !this.#isInTransition) this.moveTo(bounds)
  }
  moveTo(bounds) {
    this.bounds = bounds
    this.emit('move')
  }
  setFullScreen(isFullScreen) {
    this.#isInTransition = true
    if (isFullScreen) this.fullScreenDisplayIds.push(Math.floor(this.bounds.x / 2000))
    setTimeout(() => {
      this.#isFullScreen = isFullScreen
      this.#isInTransition = false
      this.emit('move')
      this.emit(isFullScreen ? 'enter-full-screen' : 'leave-full-screen')
    }, 500)
  }
}

function createDesktop(displays) {
  const window = new MacWindow()
  const screen = Object.assign(new EventEmitter(), {
    getAllDisplays: () => displays,
    getDisplayMatching: ({ x }) => displays.find(({ id }) => id === Math.floor(x / 2000)) ?? LAPTOP,
  })
  const desktop = {
    window,
    preferredId: null,
    connect(display) {
      displays = [...displays, display]
      screen.emit('display-added')
    },
    disconnect(display) {
      displays = displays.filter((candidate) => candidate !== display)
      window.moveTo(LAPTOP.workArea)
      screen.emit('display-removed')
    },
  }
  trackPlayersDisplay(window, {
    screen,
    getGmBounds: () => LAPTOP.workArea,
    getPreferredDisplayId: () => desktop.preferredId,
    setPreferredDisplayId: (id) => (desktop.preferredId = id),
  })
  return desktop
}

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

test.each([0, 200, 700, 5000])(
  'a projector that reconnects after %i ms gets the window back',
  async (delay) => {
    const desktop = createDesktop([LAPTOP, PROJECTOR])
    await vi.runAllTimersAsync()
    desktop.disconnect(PROJECTOR)
    await vi.advanceTimersByTimeAsync(delay)
    desktop.connect(PROJECTOR)
    await vi.runAllTimersAsync()
    expect(new Set(desktop.window.fullScreenDisplayIds)).toEqual(new Set([PROJECTOR.id]))
    expect(desktop.window.isFullScreen()).toBe(true)
    expect(desktop.preferredId).toBe(PROJECTOR.id)
  },
)

test('the window moves to a remaining display, and is windowed when only the GM’s is left', async () => {
  const desktop = createDesktop([LAPTOP, PROJECTOR, TELEVISION])
  await vi.runAllTimersAsync()
  desktop.disconnect(PROJECTOR)
  await vi.runAllTimersAsync()
  desktop.disconnect(TELEVISION)
  await vi.runAllTimersAsync()
  expect(desktop.window.fullScreenDisplayIds).toEqual([PROJECTOR.id, TELEVISION.id])
  expect(desktop.window.isFullScreen()).toBe(false)
  expect(desktop.window.bounds).toEqual({ x: 40, y: 40, width: 1100, height: 680 })
})

test('the display that the GM drags the window to becomes the preferred one', async () => {
  const desktop = createDesktop([LAPTOP, PROJECTOR, TELEVISION])
  await vi.runAllTimersAsync()
  desktop.window.moveTo(TELEVISION.workArea)
  expect(desktop.preferredId).toBe(TELEVISION.id)
})
