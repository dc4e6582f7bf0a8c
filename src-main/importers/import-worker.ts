import { on } from 'node:events'
import type { Campaign } from '@core/model/campaign'
import { throwUserError } from '@core/util/errors'
import { generateId } from '../platform/random'
import type { ProgressCallback } from '../storage/files/campaign-files'
import type { CampaignStore } from '../storage/store/campaign-store'
import type { ThreadMessage } from './import-thread'
import createThread from './import-thread?nodeWorker'
import type { RosterImport } from './roster-import'

type MethodResult<Method extends keyof RosterImport> = Awaited<ReturnType<RosterImport[Method]>>

const CHARACTERS_PER_MESSAGE = 2000

/** Main's handle on a `RosterImport` in a worker thread. Its calls must not overlap. */
export class ImportWorker {
  readonly id = generateId()
  #logSignal = new Int32Array(new SharedArrayBuffer(4))
  #thread = createThread({ workerData: this.#logSignal })
  #controller = new AbortController()
  #sentCampaign: Campaign | null = null

  constructor(private store: CampaignStore) {
    this.#thread.unref()
    this.#thread.on('error', (error) => this.#controller.abort(error))
  }

  get isTerminated(): boolean {
    return this.#controller.signal.aborted
  }

  /** Ends the thread, and rejects the call in progress. */
  terminateThread(): void {
    this.#controller.abort()
    void this.#thread.terminate()
  }

  async callMethod<Method extends keyof RosterImport>(
    method: Method,
    args: Parameters<RosterImport[Method]>,
    onProgress?: ProgressCallback,
  ): Promise<MethodResult<Method>> {
    const messages = on(this.#thread, 'message', { signal: this.#controller.signal })
    this.#thread.postMessage([method, args])
    for await (const [message] of messages as AsyncIterable<[ThreadMessage<MethodResult<Method>>]>) {
      if (message.type === 'result') return message.value
      if (message.type === 'userError') throwUserError(message.message, message.field)
      if (message.type === 'progress') onProgress?.(message.fraction)
      else this.#sendEvents(message.encounterId)
    }
    throw new Error(`The import thread did not answer ${method}`)
  }

  #sendEvents(encounterId: string | null): void {
    try {
      this.#thread.postMessage(this.store.log.listEvents(encounterId))
    } catch (error) {
      // The thread would wait for the events indefinitely.
      this.terminateThread()
      throw error
    }
    Atomics.store(this.#logSignal, 0, 1)
    Atomics.notify(this.#logSignal, 0)
  }

  /** Copies the campaign's state to the thread, unless it is unchanged since the last copy. */
  async sendCampaign(): Promise<void> {
    const { campaign } = this.store
    if (campaign === this.#sentCampaign) return
    const characters = Object.values(campaign.characters)
    await this.callMethod('setCampaign', [{ ...campaign, characters: {} }])
    while (characters.length > 0)
      await this.callMethod('addCharacters', [JSON.stringify(characters.splice(0, CHARACTERS_PER_MESSAGE))])
    this.#sentCampaign = campaign
  }
}
