import type { Campaign } from '@core/model/campaign'
import { describeFsError } from '../../platform/fs-errors'
import type { CampaignStore } from './campaign-store'

const IDLE_SNAPSHOT_DELAY_MS = 20_000
const STEPS_PER_SNAPSHOT = 500
const ENCOUNTER_BACKUP_DELAY_MS = 1000
const FIRST_BACKUP_DELAY_MS = 60_000
const BACKUP_INTERVAL_MS = 15 * 60_000

/** Writes an open campaign's snapshots when play pauses, and its backups as time passes. */
export class MaintenanceScheduler {
  #idleTimer: NodeJS.Timeout
  #backupTimer: NodeJS.Timeout

  constructor(readonly store: CampaignStore) {
    this.#idleTimer = setTimeout(() => void store.saveSnapshot(), IDLE_SNAPSHOT_DELAY_MS).unref()
    this.#backupTimer = this.#scheduleBackup(FIRST_BACKUP_DELAY_MS)
  }

  #scheduleBackup(delayMs: number): NodeJS.Timeout {
    return setTimeout(() => {
      this.#backupTimer = this.#scheduleBackup(BACKUP_INTERVAL_MS)
      void this.#createBackup()
    }, delayMs).unref()
  }

  #createBackup(): Promise<void> {
    return this.store
      .createBackup()
      .catch((error) => this.store.addNotice('A backup could not be made.', describeFsError(error)))
  }

  /** Call after each step, with the state before it. */
  handleStep({ completedEncounters: previousEncounters }: Campaign): void {
    const { completedEncounters } = this.store.campaign
    const hasEncounterEnded =
      completedEncounters !== previousEncounters &&
      Object.keys(completedEncounters).some((encounterId) => !(encounterId in previousEncounters))
    this.#idleTimer.refresh()
    // The end of an encounter is a likely restore point, and play pauses there.
    if (hasEncounterEnded) {
      clearTimeout(this.#backupTimer)
      this.#backupTimer = this.#scheduleBackup(ENCOUNTER_BACKUP_DELAY_MS)
    }
    if (this.store.stepsSinceSnapshot % STEPS_PER_SNAPSHOT === 0)
      setImmediate(() => void this.store.saveSnapshot())
  }

  /** Stops the timers, and writes a final snapshot and backup. Returns the cause if the backup fails, or else null. */
  async close(): Promise<string | null> {
    clearTimeout(this.#idleTimer)
    clearTimeout(this.#backupTimer)
    await this.store.saveSnapshot()
    return this.store.createBackup().then(() => null, describeFsError)
  }
}
