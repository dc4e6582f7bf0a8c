import * as z from 'zod'
import type { Notice } from '../engine/command-context'
import { defineRequest } from './request'

/** A long task that is running, such as an import, an export, a zip or a backup. */
export interface LongTaskStatus {
  label: string
  percent: number
  /** The GM closed the window, which stays open until the task ends. */
  isClosePending: boolean
}

/** The state of the open campaign's files, or the error of a campaign that failed to open. */
export interface StorageStatus {
  /** The cause of the last write failure, until a write succeeds. */
  writeError: string | null
  notices: Notice[]
  /** Files are missing that may only be late in syncing. */
  isIncomplete: boolean
  /** Set if a campaign that has backups could not be opened. */
  openError: string | null
  task: LongTaskStatus | null
}

export interface ListedBackup {
  path: string
  campaign: string
  /** The campaign's directory, which distinguishes its copies. */
  directory: string
  isDirectoryMissing: boolean
  /** A short description of the campaign state in the backup. */
  summary: string
  createdAt: string
  size: number
}

export interface StorageEvents {
  storageStatusChanged: StorageStatus
}

const emptySchema = z.object({})

export const storageApi = {
  'storage.getStatus': defineRequest<StorageStatus>()(emptySchema),
  'storage.dismissNotices': defineRequest()(emptySchema),
  'storage.reload': defineRequest()(z.object({ acceptMissingFiles: z.boolean() })),
  'storage.retryWrite': defineRequest()(emptySchema),
  /** Copies the campaign to another directory and opens the copy. Returns its path, or null if cancelled. */
  'storage.saveCopy': defineRequest<string | null>()(emptySchema),
  /** Lists the backups of the campaign that failed to open, or else of the open one, or else of every campaign. */
  'backup.list': defineRequest<{ directory: string; backups: ListedBackup[] }>()(emptySchema),
  'backup.create': defineRequest()(emptySchema),
  /** Returns false if it was cancelled. */
  'backup.restore': defineRequest<boolean>()(z.object({ path: z.string() })),
  'storage.exportZip': defineRequest<string | null>()(emptySchema),
  'storage.openZip': defineRequest()(emptySchema),
  'storage.cancelTask': defineRequest()(emptySchema),
  'storage.showDirectory': defineRequest()(emptySchema),
  /** Logs a renderer error, and returns the message to show the GM. */
  'app.reportError': defineRequest<string>()(z.object({ message: z.string(), stack: z.string() })),
}
