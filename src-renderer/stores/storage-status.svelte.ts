import type { LongTaskStatus, StorageStatus } from '@core/ipc/files'
import { invokeMain, subscribeToMainEvent } from '../lib/ipc-client'

/** A task that ends sooner shows no progress, which would only shift the layout twice. */
export const TASK_DISPLAY_DELAY_MS = 400

/** The latest `StorageStatus` from the main process. */
class StorageState {
  status: StorageStatus = $state.raw({
    writeError: null,
    notices: [],
    isIncomplete: false,
    openError: null,
    task: null,
  })

  #isTaskVisible = $state(false)
  #taskTimer: ReturnType<typeof setTimeout> | undefined

  get visibleTask(): LongTaskStatus | null {
    return this.#isTaskVisible ? this.status.task : null
  }

  #setStatus(status: StorageStatus): void {
    if (!status.task) {
      clearTimeout(this.#taskTimer)
      this.#isTaskVisible = false
    } else if (!this.status.task)
      this.#taskTimer = setTimeout(() => (this.#isTaskVisible = true), TASK_DISPLAY_DELAY_MS)
    this.status = status
  }

  async subscribe(): Promise<void> {
    subscribeToMainEvent('storageStatusChanged', (status) => this.#setStatus(status))
    const result = await invokeMain('storage.getStatus', {})
    if (result.ok) this.#setStatus(result.value)
  }
}

export const storageState = new StorageState()
