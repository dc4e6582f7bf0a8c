import fs from 'node:fs'
import { basename } from 'node:path'
import { wrapFsError } from '../platform/fs-errors'
import { getBackupsDirectory, getCampaignsDirectory } from '../platform/paths'
import { readCampaignId } from '../storage/archive/backup-lookup'
import { BackupSet } from '../storage/archive/backups'
import { extractZip } from '../storage/archive/zip'
import { findUnusedDirectory } from '../storage/files/file-names'
import { openStore } from '../storage/open-store'
import type { CampaignStore } from '../storage/store/campaign-store'
import type { CampaignSession } from './campaign-session'
import type { LongTaskRunner } from './long-task-runner'
import { reportMissingImages } from './missing-images'

/** The directory of another copy of `store`'s campaign that has been opened on this computer. */
function findOtherCopy(
  session: CampaignSession,
  { campaign, directory: campaignDirectory }: CampaignStore,
): string | undefined {
  const directories = BackupSet.listAll(getBackupsDirectory())
    .filter(({ campaignId }) => campaignId === campaign.id)
    .map(({ metadata }) => metadata?.folder)
  return [session.currentStore?.directory.path, ...directories].find(
    (directory) =>
      directory && directory !== campaignDirectory.path && readCampaignId(directory) === campaign.id,
  )
}

/** Extracts a zip into a new campaign directory and opens it. Returns null if the GM cancels. */
export function openZip(
  session: CampaignSession,
  longTaskRunner: LongTaskRunner,
  zipPath: string,
): Promise<CampaignStore | null> {
  const zipName = basename(zipPath)
  const directory = findUnusedDirectory(getCampaignsDirectory(), zipName.slice(0, -'.zip'.length))
  return longTaskRunner.run(`Opening ${zipName}`, async (onProgress) => {
    await wrapFsError(`${zipName} was not opened.`, extractZip(zipPath, directory, onProgress))
    const store = await openStore(directory, getBackupsDirectory()).catch((error) => {
      fs.rmSync(directory, { recursive: true })
      throw error
    })
    const otherCopy = findOtherCopy(session, store)
    if (otherCopy)
      store.addNotice(
        `${zipName} was opened as a second copy of this campaign, with its own backups.`,
        `This copy is in ${directory}`,
        `The other, in ${otherCopy}, is unchanged.`,
      )
    reportMissingImages(store, zipName)
    return store
  })
}
