import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { RequestInput, RequestName, RequestResponse } from '@core/ipc'
import type { Profile } from '@core/model/character'
import type { CommandInput, CommandName } from '@core/runtime/engine-registry'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'

export const projectRoot = join(import.meta.dirname, '../..')

/** Repeats `evaluate` if Playwright lost its result, as it can when it interrupts main during garbage collection. */
export async function retryLostEvaluation<T>(evaluate: () => Promise<T>, attemptCount = 5): Promise<T> {
  return evaluate().catch((error) =>
    attemptCount > 1 && /promise was garbage collected/i.test(error.message)
      ? retryLostEvaluation(evaluate, attemptCount - 1)
      : Promise.reject(error),
  )
}

/** Drives the real app in Electron, with a temporary directory as BACKLASH_HOME. */
export class AppDriver {
  electron: ElectronApplication
  page: Page
  /** Errors that any page threw or logged. */
  errors: string[] = []
  home = fs.mkdtempSync(join(tmpdir(), 'backlash-'))
  #isRunning = false
  #mainProcessId: number

  /** Runs the checkout's build, or the installed app at `executablePath`. */
  async launch(args: string[] = [], executablePath?: string) {
    this.electron = await _electron.launch({
      executablePath,
      args: executablePath ? args : [projectRoot, ...args],
      env: { ...process.env, BACKLASH_HOME: this.home },
      colorScheme: null,
    })
    this.#isRunning = true
    this.electron.on('close', () => (this.#isRunning = false))
    this.electron.context().on('weberror', (error) => this.errors.push(`${error.error().stack}`))
    this.electron
      .context()
      .on('console', (message) => message.type() === 'error' && this.errors.push(message.text()))
    this.page = await this.electron.firstWindow()
    await this.page.getByRole('main').waitFor()
    // Playwright loses an evaluation that interrupts main while it loads its handlers.
    await this.page.locator('html[data-ready]').waitFor({ state: 'attached' })
    // On Windows, `electron.process()` is the shell that started the app.
    this.#mainProcessId = await retryLostEvaluation(() => this.electron.evaluate(() => process.pid))
    return this
  }

  async kill() {
    const closed = this.electron.waitForEvent('close')
    // On Windows, Node implements this signal with TerminateProcess.
    process.kill(this.#mainProcessId, 'SIGKILL')
    await closed
  }

  async close() {
    if (this.#isRunning) await this.electron.close()
  }

  async dispose() {
    await this.close()
    // On Windows, exiting child processes hold their files for a moment.
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 10 })
  }

  async resize(width: number, height: number) {
    await retryLostEvaluation(async () => {
      const window = await this.electron.browserWindow(this.page)
      await window.evaluate((browserWindow, size) => browserWindow.setContentSize(size.width, size.height), {
        width,
        height,
      })
    })
    await this.page.waitForFunction((expectedWidth) => innerWidth === expectedWidth, width)
  }

  /** Sends an IPC request as the renderer does. Use it for setup; the behaviour under test goes through the UI. */
  async invoke<Name extends RequestName>(
    name: Name,
    input: Partial<RequestInput<Name>> = {},
  ): Promise<RequestResponse<Name>> {
    const json = await this.page.evaluate(
      ([request, body]) => window.backlash.invoke(request, body),
      [name, JSON.stringify(input)],
    )
    const result = JSON.parse(json)
    if (!result.ok) throw new Error(`${name}: ${result.message}`)
    return result.value
  }

  /** Runs a command, and returns the ids of the records that it created. */
  async runCommand<Name extends CommandName>(
    name: Name,
    input: Partial<CommandInput<Name>> = {},
    secret = false,
  ): Promise<string[]> {
    return (await this.invoke('campaign.runCommand', { name, input, secret })).createdIds
  }

  async addCharacter(name: string, sheet = {}, profile: Partial<Profile> = {}) {
    return (await this.runCommand('character.create', { profile: { name, ...profile }, sheet }))[0]
  }

  createCampaign(game = 'esper', name = 'Test') {
    return this.invoke('campaign.create', { name, game, shouldChooseDirectory: false })
  }

  async getCampaign() {
    return (await this.invoke('app.getLaunchState')).opened.campaign
  }

  /** Makes the native save dialog return the file `name` in `home`, and returns that path. */
  async mockSaveDialog(name: string) {
    const filePath = join(this.home, name)
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, filePath)
    return filePath
  }

  /** Makes the native open dialog return `path`. */
  mockOpenDialog(path: string) {
    return this.electron.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] })
    }, path)
  }

  navigateTo(screen: string) {
    return this.page.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click()
  }

  getButton(name: string | RegExp) {
    return this.page.getByRole('button', { name })
  }

  getField(name: string) {
    return this.page
      .getByLabel(name, { exact: true })
      .and(this.page.locator('input, textarea, select, [role=textbox]'))
  }

  /** Types into a field, and presses Enter. */
  async enterText(name: string, text: string) {
    await this.getField(name).fill(text)
    await this.getField(name).press('Enter')
  }

  /** Locates the turn order row of the combatant called `name`. */
  getRow(name: string) {
    return this.page
      .getByRole('listbox', { name: 'Combatants' })
      .getByRole('option')
      .filter({ has: this.page.getByText(name, { exact: true }) })
  }
}
