import { invokeMain, subscribeToMainEvent } from './ipc-client'

/** A hidden window never paints. */
const PAINT_TIMEOUT_MS = 1000
const IDLE_TIMEOUT_MS = 300

/** Resolves when the main process has loaded every service. Before that it handles only first-paint requests. */
export const mainReady = new Promise<unknown>((resolve) => subscribeToMainEvent('ready', resolve))

/** Reports the first paint. The main process defers its CPU-heavy service loading until then. */
export function reportFirstPaint(): void {
  void new Promise((resolve) => {
    setTimeout(resolve, PAINT_TIMEOUT_MS)
    new PerformanceObserver(
      (entries) => entries.getEntriesByName('first-contentful-paint').length > 0 && resolve(null),
    ).observe({ type: 'paint', buffered: true })
  }).then(() => invokeMain('window.reportPainted', {}))
}

/** Runs `callback` in an idle moment, but never during the launch. Returns a function that cancels it. */
export function runWhenIdle(callback: () => unknown): () => void {
  let isCancelled = false
  void mainReady.then(() =>
    requestIdleCallback(() => isCancelled || callback(), { timeout: IDLE_TIMEOUT_MS }),
  )
  return () => void (isCancelled = true)
}
