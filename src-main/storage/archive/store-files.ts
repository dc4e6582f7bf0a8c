// The files of an open campaign, for a zip, a copy or a backup. Steps written while they are read do not affect them.
import { formatCampaignSummary } from '@core/queries/campaign-summary'
import {
  type CampaignFiles,
  listCampaignFiles,
  POSTS_FILE,
  type ProgressCallback,
} from '../files/campaign-files'
import { FORMAT_VERSION } from '../files/format'
import { listNoteFiles } from '../notes/archive-notes'
import type { CampaignStore } from '../store/campaign-store'

/** Every file but the notebook's. */
function listStateFiles(store: CampaignStore): CampaignFiles {
  const { directory, undoHistory, log, images, format } = store
  const postBytes = directory.read(POSTS_FILE)
  const postFiles: CampaignFiles = postBytes ? [[POSTS_FILE, () => postBytes]] : []
  const state = store.copyState()
  return [
    ...postFiles,
    ...listCampaignFiles(state, undoHistory.last, log.copy(), images.listFiles(state), format),
  ]
}

export const listStoreFiles = (store: CampaignStore): CampaignFiles => [
  ...listNoteFiles(store.directory.path, store.backups),
  ...listStateFiles(store),
]

/** Use `CampaignStore.createBackup`, which keeps a snapshot from being written meanwhile. */
export async function writeStoreBackup(store: CampaignStore, onProgress?: ProgressCallback): Promise<void> {
  const { campaign, undoHistory, log, directory } = store
  const isLegacy = store.format < FORMAT_VERSION
  const summary = isLegacy
    ? `Before the upgrade to format ${FORMAT_VERSION}`
    : formatCampaignSummary(campaign, undoHistory.labels.undo)
  const { last } = undoHistory
  const failedPaths = await store.backups.createBackup(
    {
      files: listStateFiles(store),
      // A distinct id stops a partial backup from counting as the complete one at the same step.
      journalPosition: log.isIncomplete ? { ...last, id: `${last.id}-partial` } : last,
      campaign: { name: campaign.name, folder: directory.path },
      summary: log.isIncomplete ? `Part of the log is missing · ${summary}` : summary,
      isLegacy,
    },
    onProgress,
  )
  if (failedPaths.length > 0)
    store.addNotice(
      'Some notes could not be read for the backup.',
      ...failedPaths.map((path) => `notes/${path}`),
    )
}
