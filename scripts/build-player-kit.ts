import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { build, type Plugin, type Rolldown } from 'vite'
import { createSveltePlugins } from './svelte-plugins'

/** The kit runs with no main process, and has a size limit. */
const appModuleGuardPlugin: Plugin = {
  name: 'no-app-modules',
  enforce: 'pre',
  resolveId(source, importer) {
    if (/^zod$|\.\/stores\/|\/ipc-client$/.test(source))
      this.error(`The player kit must not load ${source}, which ${importer} imports.`)
  },
}

/** Builds src-renderer/player-kit in memory, as one HTML page that lacks only a character's data. */
export async function buildKitTemplate(projectRoot: string): Promise<string> {
  const kitDirectory = join(projectRoot, 'src-renderer/player-kit')
  const { output } = (await build({
    configFile: false,
    root: projectRoot,
    logLevel: 'silent',
    publicDir: false,
    resolve: { alias: { '@core': join(projectRoot, 'src-core') } },
    plugins: [createSveltePlugins(), appModuleGuardPlugin],
    build: {
      write: false,
      // Players' phones are often older than the app's Chromium.
      target: ['safari16.4', 'chrome111', 'firefox115'],
      assetsInlineLimit: Infinity,
      cssCodeSplit: false,
      modulePreload: false,
      reportCompressedSize: false,
      license: { fileName: 'licenses.md' },
      rollupOptions: { input: join(kitDirectory, 'main.ts') },
    },
  })) as Rolldown.RolldownOutput

  function getOutputText(extension: string): string {
    const file = output.find(({ fileName }) => fileName.endsWith(extension))
    if (!file) throw new Error(`The player kit's build has no ${extension} file.`)
    return file.type === 'chunk' ? file.code : Buffer.from(file.source).toString()
  }

  const fontLicenses = ['inter', 'space-grotesk'].map((font) =>
    readFileSync(join(projectRoot, 'node_modules/@fontsource-variable', font, 'LICENSE'), 'utf8'),
  )
  const licenses = [readFileSync(join(projectRoot, 'LICENSE'), 'utf8'), getOutputText('.md'), ...fontLicenses]
  const inlinedHtml = [
    `<style>${getOutputText('.css')}</style>`,
    `<script type="module">${getOutputText('.js').replace(/<\/(?=script)/gi, '<\\/')}</script>`,
    `<!--\n${licenses.join('\n').replace(/-{2,}/g, '-')}\n-->`,
  ].join('\n')
  return readFileSync(join(kitDirectory, 'page.html'), 'utf8').replace(
    '</head>',
    () => `${inlinedHtml}\n</head>`,
  )
}

/** Emits the kit's template as `player-kit.html` beside the main bundle. */
export const emitKitTemplate = (projectRoot: string): Plugin => ({
  name: 'emit-kit-template',
  async generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'player-kit.html', source: await buildKitTemplate(projectRoot) })
  },
})
