import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { _electron, chromium } from '@playwright/test'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { build } from 'vite'
import { computeMedian, measureLatency, repeatMeasurement } from './timing'

/** Builds the baseline app into `outDir`, and returns the path of its main script. */
export async function buildBaseline(outDir: string) {
  const root = join(import.meta.dirname, 'baseline')
  await build({
    root,
    base: './',
    configFile: false,
    logLevel: 'warn',
    plugins: [svelte({ configFile: false })],
    build: { outDir, emptyOutDir: true },
  })
  fs.copyFileSync(join(root, 'main.js'), join(outDir, 'main.mjs'))
  return join(outDir, 'main.mjs')
}

/** Milliseconds from starting the process to the first paint, which must show `selector`. The debugger attaches only after `attachDelayMs`. */
export async function measureLaunch(args: string[], env: object, selector: string, attachDelayMs: number) {
  const startTime = Date.now()
  const child = spawn(
    process.env.ELECTRON_EXEC_PATH,
    [...args, '--no-sandbox', '--remote-debugging-port=0'],
    {
      env: { ...process.env, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  )
  const exited = once(child, 'exit')
  let output = ''
  child.stderr.on('data', (text) => (output += text))
  try {
    await sleep(attachDelayMs)
    while (!/ws:\S+/.test(output) && child.exitCode === null) await sleep(100)
    const browser = await chromium.connectOverCDP(/ws:\S+/.exec(output)[0])
    const [context] = browser.contexts()
    // The app may also have a blank page that makes thumbnails.
    const page =
      context.pages().find((candidate) => !candidate.url().endsWith('/blank.html')) ??
      (await context.waitForEvent('page'))
    // Both apps draw nothing until they can be used.
    await page.waitForSelector(selector)
    const painted = await page.waitForFunction(
      () => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0]?.startTime,
    )
    const time = (await painted.jsonValue()) - startTime
    await browser.close()
    return time
  } finally {
    child.kill()
    await exited
  }
}

/** The working set of all of an app's processes, in MB. */
export const measureWorkingSet = (electron) =>
  electron.evaluate(
    ({ app }) => app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0) / 1024,
  )

/** Median milliseconds of the baseline app's click, which indicates the machine's current speed. */
export async function measureBaselineClick(baselinePath: string) {
  const electron = await _electron.launch({
    args: [join(import.meta.dirname, 'baseline/saving.js')],
    env: { ...process.env, BASELINE_DIRECTORY: dirname(baselinePath) },
  })
  try {
    const page = await electron.firstWindow()
    await page.waitForSelector('button')
    const measureClick = () =>
      measureLatency(page, { startEvent: 'click', selector: 'button' }, () => page.click('button'))
    return computeMedian(await repeatMeasurement(measureClick))
  } finally {
    await electron.close()
  }
}
