import { pathToFileURL } from 'node:url'
import type { Plugin } from 'vite'

const QUERY = '?nodeWorker'

/** Serves electron-vite's `?nodeWorker` imports in unit tests. The thread runs its TypeScript source through tsx. */
export const nodeWorkerPlugin: Plugin = {
  name: 'node-worker',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith(QUERY)) return null
    const entryUrl = pathToFileURL(id.slice(0, -QUERY.length)).href
    const script = `import('tsx/esm/api').then(({ register }) => (register(), import(${JSON.stringify(entryUrl)})))`
    return `import { Worker } from 'node:worker_threads'
      export default (options) => new Worker(${JSON.stringify(script)}, { ...options, eval: true })`
  },
}
