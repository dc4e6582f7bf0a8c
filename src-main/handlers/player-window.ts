import { type PlayerScreenStatus, playerWindowApi, type ShowSubject } from '@core/ipc/players'
import { listViewImages, type PlayerView } from '@core/player-view/player-view'
import type { BrowserWindow } from 'electron'
import { PlayerScreen } from '../session/player-screen'
import { findKeyAction, openPlayersWindow } from '../windows/player-window'
import type { NotebookSession } from './notes'
import type { MainServices } from './services'

/** Keeps the preview's rendering out of the frame in which the GM's action is drawn. */
const PREVIEW_DELAY_MS = 120

/** Opens and closes the players' window, and sends it the player view after every change. */
export function registerPlayerWindowHandlers(services: MainServices, notebooks: NotebookSession): void {
  const { session, router, appProtocol } = services
  const playerScreen = new PlayerScreen(session)
  let window: BrowserWindow | null = null
  let view: PlayerView | null = null
  let lastSentJson = ''
  let statusTimer: NodeJS.Timeout | undefined

  const getStatus = (): PlayerScreenStatus => ({
    isOpen: window !== null,
    isBlank: playerScreen.isBlank,
    view,
  })

  function sendStatus(): void {
    clearTimeout(statusTimer)
    statusTimer = undefined
    router.sendToRenderer('playerScreenChanged', getStatus())
  }

  function sendView(): void {
    view = window && playerScreen.buildView()
    const json = JSON.stringify(view)
    if (json === lastSentJson) return
    appProtocol.playerImageNames = new Set(view ? listViewImages(view) : [])
    window?.webContents.send('view', json)
    lastSentJson = json
    statusTimer ??= setTimeout(sendStatus, PREVIEW_DELAY_MS)
  }

  function resendView(): void {
    lastSentJson = ''
    sendView()
  }

  function toggleBlank(): void {
    playerScreen.toggleBlank()
    sendView()
    sendStatus()
  }

  function openWindow(): void {
    window = openPlayersWindow(services)
    window.webContents.on('did-finish-load', resendView)
    // The window keeps the focus after the GM drags it to another display.
    window.webContents.on('before-input-event', (_event, input) => {
      if (findKeyAction(services.settings, input) === 'players.blank') toggleBlank()
    })
    window.on('closed', () => {
      window = null
      playerScreen.dismissHandout()
      sendView()
      sendStatus()
    })
    sendStatus()
  }

  async function showSubject(subject: ShowSubject): Promise<void> {
    if (subject.kind === 'entry') return playerScreen.showEntry(subject)
    if (subject.kind === 'portrait')
      return playerScreen.showHandout({
        name: 'playerView.showPortrait',
        input: { characterId: subject.characterId },
      })
    const { buildHandout } = await import('../session/build-handout')
    await notebooks.runWrite('That could not be shown.', async (notebook) => {
      const input = await buildHandout(session.store, notebook, subject)
      playerScreen.showHandout({ name: 'playerView.showHandout', input })
    })
  }

  session.on('opened', resendView)
  // Deferred, so that the GM's window receives its response first.
  session.on('update', () => window && setImmediate(sendView))
  router.registerHandlers(playerWindowApi, {
    'players.getStatus': getStatus,
    'players.toggle': () => (window ? window.close() : openWindow()),
    async 'players.show'({ subject }) {
      await showSubject(subject)
      if (!window) openWindow()
      resendView()
    },
    'players.toggleBlank': toggleBlank,
    'players.dismissHandout'() {
      playerScreen.dismissHandout()
      sendView()
    },
    'players.turnPage'({ delta }) {
      playerScreen.turnPage(delta)
      sendView()
    },
  })
}
