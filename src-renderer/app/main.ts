import '../styles'
import { mount } from 'svelte'
import { esperView } from '../games/esper/view'
import { psiView } from '../games/psi/view'
import { mainReady, reportFirstPaint } from '../lib/after-paint'
import { registerActionProvider } from '../stores/actions'
import { registerGameView } from '../stores/game-view'
import { shortcuts } from '../stores/shortcuts.svelte'
import { iterateActions } from './actions'
import App from './App.svelte'
import { installRepeatGuard } from './repeat-guard'
import { initializeRenderer } from './startup'

// Mounting before the fonts load would lay out the board twice, first with the system font.
const fonts = ['Inter', 'Space Grotesk'].map((name) => document.fonts.load(`1em '${name} Latin'`))

registerGameView('esper', esperView)
registerGameView('psi', psiView)
registerActionProvider(iterateActions)
installRepeatGuard()
await Promise.all([initializeRenderer(), Promise.allSettled(fonts)]).finally(reportFirstPaint)
mount(App, { target: document.body })

void mainReady.then(async () => {
  addEventListener('focus', () => shortcuts.refreshLayout())
  // The keyboard layout can change without a focus change, and every shortcut starts with a modifier.
  addEventListener('keydown', ({ key, repeat }) => {
    if (!repeat && ['Control', 'Meta', 'Alt'].includes(key)) void shortcuts.refreshLayout()
  })
  await shortcuts.refreshLayout()
  document.documentElement.dataset.ready = ''
})
