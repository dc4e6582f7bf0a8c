import { resolve } from 'node:path'
import { defineConfig } from 'electron-vite'
import { normalizePath, type Plugin, type Rolldown } from 'vite'
import { emitKitTemplate } from './scripts/build-player-kit'
import { createSveltePlugins } from './scripts/svelte-plugins'

const alias = { '@core': resolve('src-core') }

// The notices of the libraries that are bundled.
const license = { fileName: 'LICENSES.md' }

/** One careless import would add a third to what the window loads at each launch. */
const zodImportGuardPlugin: Plugin = {
  name: 'no-schemas',
  enforce: 'pre',
  apply: 'build',
  resolveId(source, importer) {
    if (source === 'zod') this.error(`The renderer must not load zod, which ${importer} imports.`)
  },
}

/** With one such rule anywhere, Chromium restyles a whole list whenever an item is added or removed. */
const siblingSelectorGuardPlugin: Plugin = {
  name: 'no-universal-siblings',
  apply: 'build',
  transform: {
    filter: { id: /src-renderer\/.*\.css$/, code: /\*\s*[+~]\s*[*.:\w]/ },
    handler() {
      this.error('A sibling selector must not start with `*`. Use `:not(:first-child)`.')
    },
  },
}

/**
 * Makes V8 compile every function of the launch chunks at once, and so cache them all for the next launch. The hint must be
 * the first line, and Vite puts its own code before a banner.
 */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && file.name.startsWith('gm'))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
    },
  },
}

const ENTRY_MODULES = {
  gm: resolve('src-renderer/app/main.ts'),
  players: resolve('src-renderer/player-window/main.ts'),
}

/**
 * Names a module's chunk after the windows that import it statically. By default, each module that a lazy chunk
 * shares would be a file of its own, and each file is a round trip to main at launch.
 */
function getLaunchChunkName(moduleId: string, graph: Rolldown.ChunkingContext): string | null {
  const importerIds = new Set(graph.getModuleInfo(moduleId)?.importers)
  for (const id of importerIds)
    for (const importerId of graph.getModuleInfo(id)?.importers ?? []) importerIds.add(importerId)
  const windowNames = Object.entries(ENTRY_MODULES).flatMap(([name, id]) =>
    importerIds.has(normalizePath(id)) ? name : [],
  )
  return windowNames.join('-') || null
}

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [emitKitTemplate(resolve())],
    // In an ES module, the `require` that electron-vite adds would clash with one that read-excel-file bundles.
    build: {
      target: 'node24',
      minify: true,
      license,
      rollupOptions: { input: { index: 'src-main/index.ts' }, output: { format: 'cjs' } },
    },
  },
  preload: {
    resolve: { alias },
    // A sandboxed preload must be one CommonJS file.
    build: {
      rollupOptions: {
        input: { index: 'src-main/preload/gm-window.ts', players: 'src-main/preload/player-window.ts' },
        output: { format: 'cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    resolve: { alias },
    plugins: [createSveltePlugins(), zodImportGuardPlugin, siblingSelectorGuardPlugin, compileEagerly],
    build: {
      target: 'chrome146',
      minify: true,
      license,
      assetsInlineLimit: 0,
      // The default limit is for a network.
      chunkSizeWarningLimit: 1000,
      cssCodeSplit: false,
      rollupOptions: {
        checks: { pluginTimings: false },
        output: {
          codeSplitting: {
            groups: [{ name: getLaunchChunkName, tags: ['$initial'], includeDependenciesRecursively: false }],
          },
        },
        input: { index: resolve('src-renderer/index.html'), players: resolve('src-renderer/players.html') },
      },
    },
  },
})
