import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { svelte } from '@sveltejs/vite-plugin-svelte'
import { normalizePath, type Plugin, type PluginOption } from 'vite'

const ICON_PREFIX = 'virtual:icon/'
const require = createRequire(import.meta.url)

/**
 * Compiles `virtual:icon/NAME` to a component whose markup is static. Lucide's own components build their
 * elements at run time, which takes a fifth of a switch of screen. base.css has the presentation attributes.
 */
const compileIcons: Plugin = {
  name: 'compile-icons',
  enforce: 'pre',
  resolveId: {
    filter: { id: new RegExp(`^${ICON_PREFIX}`) },
    handler: (source) =>
      `${normalizePath(require.resolve(`lucide-static/icons/${source.slice(ICON_PREFIX.length)}.svg`))}.svelte`,
  },
  load: {
    filter: { id: /\.svg\.svelte$/ },
    handler(id) {
      const svg = readFileSync(id.replace(/\.svelte$/, ''), 'utf8')
      const shapes = svg.replace(/^.*<svg[^>]*>|<\/svg>/gs, '').trim()
      return `<script>const { class: className = '', 'aria-label': label } = $props()</script>
        <svg class="lucide {className}" viewBox="0 0 24 24" aria-label={label} aria-hidden={!label}>${shapes}</svg>`
    },
  },
}

/** The plugins that compile the renderer's components, for the app, the player kit and the unit tests. */
export const createSveltePlugins = (): PluginOption[] => [compileIcons, svelte({ configFile: false })]
