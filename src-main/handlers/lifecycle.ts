import { availableParallelism } from 'node:os'
import { resolve } from 'node:path'
import { app, dialog, Menu } from 'electron'
import { reportError } from '../platform/diagnostics'
import { guardWindows } from '../windows/guards'
import { registerAppScheme } from '../windows/pages'
import { registerLaunchHandlers } from './launch'
import { registerPreferenceHandlers } from './preferences'
import type { MainServices } from './services'
import { registerStartupHandlers } from './startup'
import { saveTextBeforeExit } from './unwritten-text'

/** Returns the campaign path in `argv`, or null. When run from source, the first positional argument is the app. */
export function parsePathArgument(argv: readonly string[]): string | null {
  const [pathArgument] = argv
    .slice(1)
    .filter((argument) => !argument.startsWith('-'))
    .slice(process.defaultApp ? 1 : 0)
  return pathArgument ? resolve(pathArgument) : null
}

/** Starts and quits the app, and handles uncaught errors and paths that the operating system asks it to open. */
export class AppLifecycle {
  #isQuitting = false
  #hasTakenInitialPath = false

  constructor(
    private services: MainServices,
    private initialPath: string | null,
  ) {}

  #showError(error: unknown): void {
    const message = reportError(error)
    if (this.services.gmWindow.current) this.services.router.sendToRenderer('errorOccurred', message)
    else if (!this.#isQuitting) {
      dialog.showErrorBox('Backlash', message)
      app.exit(1)
    }
  }

  #openExternalPath(path: string | null): void {
    const { gmWindow, loader } = this.services
    // A second instance that starts while this one is still saving exits, so this one must relaunch for it.
    if (this.#isQuitting)
      app.relaunch({ args: [...(process.defaultApp ? [app.getAppPath()] : []), ...(path ? [path] : [])] })
    else if (!this.#hasTakenInitialPath) this.initialPath = path ?? this.initialPath
    else if (path) loader.open(path).catch((error) => this.#showError(error))
    gmWindow.focusWindow()
  }

  #takeInitialPath(): string | null {
    this.#hasTakenInitialPath = true
    return this.initialPath ?? this.services.settings.current.reopen
  }

  async #quitApp(): Promise<void> {
    const { session, settings, localStates } = this.services
    this.#isQuitting = true
    await Promise.allSettled([session.shutDown(), settings.pendingWrite])
    await saveTextBeforeExit(localStates)
    app.exit()
  }

  #registerListeners(): void {
    const showError = (error: unknown): void => this.#showError(error)
    process.on('uncaughtException', showError).on('unhandledRejection', showError)
    app.on('second-instance', (_event, _argv, _workingDirectory, data) =>
      this.#openExternalPath((data as { path: string | null }).path),
    )
    app.on('open-file', (event, path) => {
      event.preventDefault()
      this.#openExternalPath(path)
    })
    // Only `#quitApp` exits, after the snapshot and the backup are written.
    app.on('window-all-closed', () => undefined)
    app.on('will-quit', (event) => event.preventDefault())
  }

  /** Must be called before Electron's `ready` event. */
  async startApp(): Promise<void> {
    const { services } = this
    registerAppScheme()
    guardWindows()
    this.#registerListeners()
    services.settings.load()
    // Prevents Electron from building its default menu.
    Menu.setApplicationMenu(null)
    // With few cores Chromium would use one raster thread, which delays the first paint.
    if (availableParallelism() < 4) app.commandLine.appendSwitch('num-raster-threads', '2')
    // The app makes no network request, so a process for the network service would only cost memory and launch time.
    app.commandLine.appendSwitch('enable-features', 'NetworkServiceInProcess2')
    await app.whenReady()
    services.appProtocol.registerHandler()
    services.router.listenForRequests()
    registerPreferenceHandlers(services)
    // A placeholder reserves the menu bar's height until the real menu is built, after the first paint.
    Menu.setApplicationMenu(Menu.buildFromTemplate([{ label: '&File', submenu: [] }]))
    services.gmWindow.openWindow().on('closed', () => this.#quitApp())
    registerLaunchHandlers(services, () => this.#takeInitialPath())
    registerStartupHandlers(services)
  }
}
