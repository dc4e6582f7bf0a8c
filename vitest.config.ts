import { resolve } from 'node:path'
import { defineConfig } from 'vitest/config'
import { createSveltePlugins } from './scripts/svelte-plugins.ts'
import { nodeWorkerPlugin } from './tests/support/node-worker-plugin.ts'

export default defineConfig({
  resolve: { alias: { '@core': resolve('src-core'), electron: resolve('tests/support/electron-stub.ts') } },
  test: {
    testTimeout: 120_000,
    // The default leaves one core idle, which on a 2-core machine doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        plugins: [nodeWorkerPlugin],
        test: {
          name: 'node',
          include: ['src-{core,main}/**/*.test.ts', 'tests/**/*.test.ts'],
          isolate: false,
        },
      },
      {
        extends: true,
        plugins: [createSveltePlugins()],
        resolve: { conditions: ['browser'] },
        test: {
          name: 'renderer',
          include: ['src-renderer/**/*.test.ts'],
          environment: './tests/support/client-environment.ts',
        },
      },
    ],
  },
})
