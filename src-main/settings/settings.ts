import { EventEmitter } from 'node:events'
import fs from 'node:fs'
import pLimit from 'p-limit'
import { writeFileAtomic } from '../platform/atomic-write'
import { logError } from '../platform/diagnostics'
import { getDataDirectory } from '../platform/paths'
import { decodePortablePath, encodePortablePath } from '../platform/portable-path'
import { mapCampaignPaths, parseSettings, type StoredSettings } from './settings-schema'

/** The contents of settings.json: values that belong to this computer and not to a campaign. */
export class Settings extends EventEmitter<{ change: [Partial<StoredSettings>] }> {
  current = parseSettings({})
  pendingWrite: Promise<void> = Promise.resolve()
  #runSerially = pLimit(1)

  constructor(private filePath: string) {
    super()
  }

  load(): void {
    try {
      const storedSettings = parseSettings(
        JSON.parse(new TextDecoder().decode(fs.readFileSync(this.filePath))),
      )
      const decodedSettings = mapCampaignPaths(storedSettings, (path) =>
        decodePortablePath(getDataDirectory(), path),
      )
      // Two stored paths can decode to one directory.
      const recent = decodedSettings.recent.filter(
        ({ folder: directory }, index, entries) =>
          entries.findIndex((entry) => entry.folder === directory) === index,
      )
      this.current = { ...decodedSettings, recent }
    } catch {
      // A missing or unparseable file leaves the defaults: it must not block the launch.
    }
  }

  #serialize(): string {
    return JSON.stringify(
      mapCampaignPaths(this.current, (path) => encodePortablePath(getDataDirectory(), path)),
    )
  }

  update(changes: Partial<StoredSettings>): void {
    this.current = { ...this.current, ...changes }
    this.pendingWrite = this.#runSerially(() => writeFileAtomic(this.filePath, this.#serialize())).catch(
      logError,
    )
    this.emit('change', changes)
  }
}
