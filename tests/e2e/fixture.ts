import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, test as base } from '@playwright/test'
import { AppDriver } from './app-driver'

/** Each test gets the real app on a fresh profile, and fails if any page reports an error. */
export const test = base.extend<{ app: AppDriver }, { display: undefined }>({
  // Gives each further worker an X server of its own, so that workers share neither the focus nor the clipboard.
  display: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use, { parallelIndex }) => {
      if (parallelIndex === 0) return use(undefined)
      const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
        stdio: ['ignore', 'pipe', 'ignore'],
      })
      const [displayNumber] = await once(server.stdout, 'data')
      process.env.DISPLAY = `:${String(displayNumber).trim()}`
      await use(undefined)
      server.kill()
    },
    { scope: 'worker', auto: true },
  ],
  // eslint-disable-next-line no-empty-pattern
  app: async ({}, use, testInfo) => {
    const app = await new AppDriver().launch()
    await use(app)
    if (testInfo.status !== testInfo.expectedStatus)
      await app.page.screenshot({ path: testInfo.outputPath('failed.png') }).catch(() => null)
    await app.dispose()
    expect(app.errors).toEqual([])
  },
})

export { expect }
