import { EventEmitter } from 'node:events'
import type { CampaignUpdate, OpenCampaignState } from '@core/ipc/campaign'
import { RECENT_EVENT_COUNT } from '@core/log/recent-events'
import type { Campaign } from '@core/model/campaign'
import { throwUserError } from '@core/util/errors'
import type { Patch } from 'immer'
import pLimit from 'p-limit'
import type { LocalStateRepository } from '../settings/local-state'
import type { ProgressCallback } from '../storage/files/campaign-files'
import type { JournalLine } from '../storage/files/format'
import { markCampaignOpen } from '../storage/files/instance-marker'
import { iterateInSlices } from '../storage/notes/time-slice'
import { type CampaignStore, JournalWriteError } from '../storage/store/campaign-store'
import { type LineFields, toLineFields } from '../storage/store/line-fields'
import { MaintenanceScheduler } from '../storage/store/maintenance'
import {
  iteratePatchJson,
  type PatchChunks,
  PATCHES_PER_CHUNK,
  type SerializedStep,
} from '../storage/store/serialized-step'

type StoreWrite = (store: CampaignStore) => JournalLine

/** Owns the open campaign's store, its maintenance timers and its instance marker. */
export class CampaignSession extends EventEmitter<{
  opened: [OpenCampaignState | null]
  /** `previousState.characters` may already have been patched. */
  update: [update: CampaignUpdate, previousState: Campaign]
  /** One chunk of the patches of a large step that is about to be written. */
  patchesStaged: [chunkIndex: number, json: string]
  statusChanged: []
  /** A step that moved a note was undone or redone. The listener moves the files from `path` to `newPath`. */
  noteMoveRequested: [NonNullable<JournalLine['noteMove']>]
}> {
  #store: CampaignStore | null = null
  #maintenance: MaintenanceScheduler | null = null
  #removeMarker: (() => Promise<void>) | null = null
  #runSerially = pLimit(1)
  /** The last step whose journal write failed. A retry reuses its dice. */
  #failedWrite: StoreWrite | null = null

  /** Why no step is accepted now, or null if steps are. */
  #blockReason: string | null = null

  constructor(private localStates: LocalStateRepository) {
    super()
  }

  get currentStore(): CampaignStore | null {
    return this.#store
  }

  get store(): CampaignStore {
    return this.#store ?? throwUserError('No campaign is open.')
  }

  get openState(): OpenCampaignState | null {
    if (!this.#store) return null
    const { campaign, directory, undoHistory, log } = this.#store
    return {
      campaign,
      directory: directory.path,
      history: undoHistory.labels,
      localState: this.localStates.getState(campaign.id),
      recentEvents: log.listRecent(campaign.activeEncounterId, RECENT_EVENT_COUNT),
    }
  }

  /** Serializes operations that open or close a campaign, so that no directory has two writers. */
  runExclusive<T>(
    operation: (setOpenStore: (store: CampaignStore | null) => Promise<void>) => Promise<T>,
  ): Promise<T> {
    return this.#runSerially(() =>
      operation((store) => this.#setOpenStore(store)).finally(() => (this.#blockReason = null)),
    )
  }

  /** Rejects steps until the `runExclusive` operation that calls this ends or opens a store. `reason` is a sentence. */
  blockSteps(reason: string): void {
    this.#blockReason = reason
  }

  assertStepsNotBlocked(): void {
    if (this.#blockReason) throwUserError(`${this.#blockReason} Try again in a moment.`)
  }

  /** A closing store's notices are never shown, so a backup failure is stored for the next opening. */
  async #finishMaintenance(maintenance: MaintenanceScheduler | null): Promise<void> {
    if (!maintenance) return
    const backupError = await maintenance.close()
    await this.localStates.updateState(maintenance.store.campaign.id, { backupError })
  }

  #reportBackupError(store: CampaignStore): void {
    const { backupError } = this.localStates.getState(store.campaign.id)
    if (!backupError) return
    store.addNotice('A backup could not be made when this campaign was last closed.', backupError)
    void this.localStates.updateState(store.campaign.id, { backupError: null })
  }

  async #setOpenStore(store: CampaignStore | null): Promise<void> {
    const [maintenance, removeMarker] = [this.#maintenance, this.#removeMarker]
    if (store) this.#reportBackupError(store)
    this.#removeMarker = store && markCampaignOpen(store)
    this.#store = store?.on('statusChanged', () => this.emit('statusChanged')) ?? null
    this.#maintenance = store && new MaintenanceScheduler(store)
    this.#failedWrite = null
    this.#blockReason = null
    this.emit('opened', this.openState)
    this.emit('statusChanged')
    await this.#finishMaintenance(maintenance)
    await removeMarker?.()
  }

  /** Writes the snapshot and the backup before exit. It emits no `opened`, so the next launch reopens the campaign. */
  shutDown(): Promise<void> {
    return this.runExclusive(async () => {
      await this.#finishMaintenance(this.#maintenance)
      await this.#removeMarker?.()
    })
  }

  /** Runs `write`, then emits `update`. With `keepForRetry`, `retryWrite` repeats it if the journal write fails. */
  writeStep(write: StoreWrite, { keepForRetry = true } = {}): JournalLine {
    const { store } = this
    this.assertStepsNotBlocked()
    const previousState = store.campaign
    let line
    try {
      line = write(store)
    } catch (error) {
      if (error instanceof JournalWriteError && keepForRetry) this.#failedWrite = write
      throw error
    }
    this.#publishStep(line, previousState)
    return line
  }

  /** Writes a large step without blocking the event loop. Call `blockSteps` before the step is computed. */
  async writeSerializedStep(step: SerializedStep, onProgress: ProgressCallback): Promise<void> {
    const { store } = this
    const previousState = store.campaign
    const parsedChunks = { patches: [] as Patch[][], inverse: [] as Patch[][] }
    const chunkCount = step.patches.length + step.inverse.length
    for (const key of ['patches', 'inverse'] as const)
      for await (const [chunkIndex, chunk] of iterateInSlices(step[key].entries())) {
        onProgress((parsedChunks.patches.length + parsedChunks.inverse.length) / chunkCount)
        const json = new TextDecoder().decode(chunk)
        if (key === 'patches') this.emit('patchesStaged', chunkIndex, json)
        parsedChunks[key].push(JSON.parse(json))
      }
    const parsedStep = { ...step, patches: parsedChunks.patches.flat(), inverse: parsedChunks.inverse.flat() }
    const line = await store.commitSerialized(toLineFields(parsedStep), step, () => onProgress(1))
    this.#publishStep(line, previousState, true)
  }

  /** Like `writeSerializedStep`, for a large step whose patches are already in memory. */
  async writeLargeStep(fields: LineFields, onProgress: ProgressCallback): Promise<JournalLine> {
    const { store } = this
    const previousState = store.campaign
    const chunks: PatchChunks = { patches: [], inverse: [] }
    const patchCount = fields.patches.length + fields.inverse.length
    for (const key of ['patches', 'inverse'] as const)
      for await (const json of iterateInSlices(iteratePatchJson(fields[key]))) {
        onProgress(
          Math.min(1, ((chunks.patches.length + chunks.inverse.length) * PATCHES_PER_CHUNK) / patchCount),
        )
        if (key === 'patches') this.emit('patchesStaged', chunks.patches.length, json)
        chunks[key].push(new TextEncoder().encode(json))
      }
    const line = await store.commitSerialized(fields, chunks, () => onProgress(1))
    this.#publishStep(line, previousState, true)
    return line
  }

  #publishStep(line: JournalLine, previousState: Campaign, isStaged = false): void {
    const { store } = this
    this.#failedWrite = null
    this.#maintenance?.handleStep(previousState)
    const { activeEncounterId } = store.campaign
    const update: CampaignUpdate = {
      patches: line.patches,
      ...(isStaged && { isStaged }),
      history: store.undoHistory.labels,
      addedEvents: line.added,
      removedEventIds: line.removed.map(({ id }) => id),
      ...(activeEncounterId !== previousState.activeEncounterId && {
        recentEvents: store.log.listRecent(activeEncounterId, RECENT_EVENT_COUNT),
      }),
    }
    this.emit('update', update, previousState)
    if (line.noteMove && (line.undoes ?? line.redoes) !== undefined)
      this.emit('noteMoveRequested', line.noteMove)
  }

  /** Forces a snapshot, then repeats the step whose write failed, if any. */
  async retryWrite(): Promise<void> {
    await this.store.saveSnapshot(true)
    if (this.#failedWrite) this.writeStep(this.#failedWrite)
    if (this.store.writeError) throwUserError(`It still cannot be saved. ${this.store.writeError}`)
  }
}
