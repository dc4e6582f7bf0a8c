import { join, resolve } from 'node:path'
import { app } from 'electron'

const { BACKLASH_HOME, INIT_CWD = '' } = process.env

/**
 * Keeps settings, backups and new campaigns in one directory, such as on a memory stick. npm changes the working
 * directory and records the original in INIT_CWD, which is the base of a relative value.
 */
const homeDirectory = BACKLASH_HOME ? resolve(INIT_CWD, BACKLASH_HOME) : undefined

/** Moves Electron's user data directory into BACKLASH_HOME, if that is set. */
export function applyHomeDirectory(): void {
  if (homeDirectory) app.setPath('userData', join(homeDirectory, 'settings'))
}

/** Campaign paths inside this directory are stored relative to it. */
export const getDataDirectory = (): string => homeDirectory ?? app.getPath('userData')

export const getCampaignsDirectory = (): string =>
  homeDirectory ? join(homeDirectory, 'campaigns') : join(app.getPath('documents'), 'Backlash')

export const getBackupsDirectory = (): string => join(getDataDirectory(), 'backups')
