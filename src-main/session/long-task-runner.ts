import { EventEmitter } from 'node:events'
import type { LongTaskStatus } from '@core/ipc/files'
import type { BrowserWindow } from 'electron'
import type { ProgressCallback } from '../storage/files/campaign-files'

/** The long task that is running. Call `run` inside `CampaignSession.runExclusive`, which allows one at a time. */
export class LongTaskRunner extends EventEmitter<{ change: [] }> {
  status: LongTaskStatus | null = null
  #controller = new AbortController()

  constructor(private getGmWindow: () => BrowserWindow | null) {
    super()
  }

  #updateStatus(changes: Partial<LongTaskStatus>): void {
    this.status &&= { ...this.status, ...changes }
    this.emit('change')
  }

  /**
   * Runs `operation`, whose first progress report shows `label`. Returns null if the GM cancels. From that report on,
   * closing the window is deferred until the operation ends, and dropped if it fails, so that the error is seen.
   */
  async run<T>(
    label: string,
    operation: (onProgress: ProgressCallback, signal: AbortSignal) => Promise<T>,
  ): Promise<T | null> {
    const { signal } = (this.#controller = new AbortController())
    const window = this.getGmWindow()
    const deferClose = (event: Electron.Event): void => {
      if (!this.status) return
      event.preventDefault()
      this.#updateStatus({ isClosePending: true })
    }
    window?.on('close', deferClose)
    try {
      const result = await operation((fraction) => {
        signal.throwIfAborted()
        const percent = Math.floor(fraction * 100)
        if (percent === this.status?.percent) return
        this.status ??= { label, percent, isClosePending: false }
        this.#updateStatus({ percent })
      }, signal).catch((error) => (signal.aborted ? null : Promise.reject(error)))
      if (this.status?.isClosePending) setImmediate(() => this.getGmWindow()?.close())
      return result
    } finally {
      window?.off('close', deferClose)
      this.status = null
      this.emit('change')
    }
  }

  cancelTask(): void {
    this.#controller.abort()
  }
}
