import { EventEmitter } from 'node:events'
import fs from 'node:fs'
import { dirname, resolve } from 'node:path'
import { getBackupsDirectory } from '../platform/paths'
import { isSameDirectory } from '../storage/archive/backup-lookup'
import type { SnapshotListener } from '../storage/files/snapshot-file'
import { openStore } from '../storage/open-store'
import { CorruptCampaignError } from '../storage/recovery/load-snapshot'
import type { CampaignSession } from './campaign-session'
import type { LongTaskRunner } from './long-task-runner'
import { openZip } from './open-zip'

/** Opens campaigns into the session. */
export class CampaignLoader extends EventEmitter<{ openFailed: [] }> {
  /** Set when a campaign with backups fails to open, until the GM dismisses it or another campaign opens. */
  openError: CorruptCampaignError | null = null

  constructor(
    private session: CampaignSession,
    private longTaskRunner: LongTaskRunner,
  ) {
    super()
    session.on('opened', () => (this.openError = null))
  }

  /** `path` is a campaign directory, its campaign.json or a zip. */
  open(path: string, onSnapshotRead?: SnapshotListener): Promise<void> {
    return this.session.runExclusive(async (setOpenStore) => {
      const isFile = fs.statSync(path, { throwIfNoEntry: false })?.isFile()
      if (isFile && /\.zip$/i.test(path)) {
        const store = await openZip(this.session, this.longTaskRunner, path)
        return store ? setOpenStore(store) : undefined
      }
      const directory = resolve(isFile ? dirname(path) : path)
      if (this.session.currentStore && isSameDirectory(directory, this.session.currentStore.directory.path))
        return
      try {
        await setOpenStore(await openStore(directory, getBackupsDirectory(), { onSnapshotRead }))
      } catch (error) {
        if (!(error instanceof CorruptCampaignError)) throw error
        this.openError = error
        this.emit('openFailed')
      }
    })
  }

  /** Reads the open campaign again, to find files that have synced since. */
  reload(acceptMissingFiles: boolean): Promise<void> {
    return this.session.runExclusive(async (setOpenStore) => {
      const { path } = this.session.store.directory
      await setOpenStore(null)
      const store = await openStore(path, getBackupsDirectory(), { acceptMissingFiles })
      store.log.verifySections(store.log.sections)
      await setOpenStore(store)
    })
  }
}
