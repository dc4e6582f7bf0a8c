import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { throwUserError } from '@core/util/errors'
import { app, dialog } from 'electron'
import { type FileData, writeFileAtomic } from '../platform/atomic-write'
import { wrapFsError } from '../platform/fs-errors'
import { getCampaignsDirectory } from '../platform/paths'
import type { Settings } from '../settings/settings'
import { sanitizeFileName } from '../storage/files/file-names'
import { SNAPSHOT_FILE } from '../storage/files/format'
import type { GmWindow } from './gm-window'

/** The remembered directory may have been deleted, or be on a drive that was unplugged. */
const getExistingDirectory = (directory: string | null): string | null =>
  directory && existsSync(directory) ? directory : null

/** The native file dialogs. Every path that main uses comes from one of them, and none from a renderer. */
export class NativeDialogs {
  constructor(
    private gmWindow: GmWindow,
    private settings: Settings,
  ) {}

  #getFileDirectory(): string {
    return getExistingDirectory(this.settings.current.lastFileDirectory) ?? app.getPath('documents')
  }

  async chooseFile(filterName: string, extensions: string[]): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(this.gmWindow.requireWindow(), {
      defaultPath: this.#getFileDirectory(),
      filters: [{ name: filterName, extensions }],
      properties: ['openFile'],
    })
    const [path] = filePaths
    if (!path) return undefined
    // On Linux the dialog accepts any path that is typed.
    if (!existsSync(path)) throwUserError(`There is no file ${path}.`)
    this.settings.update({ lastFileDirectory: dirname(path) })
    return path
  }

  async chooseDirectory(title: string): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(this.gmWindow.requireWindow(), {
      title,
      defaultPath:
        getExistingDirectory(this.settings.current.lastCampaignsDirectory) ?? getCampaignsDirectory(),
      properties: ['openDirectory', 'createDirectory'],
    })
    const [path] = filePaths
    if (!path) return undefined
    // The dialog picks either a campaign or the directory that is to contain one.
    const isCampaign = existsSync(join(path, SNAPSHOT_FILE))
    this.settings.update({ lastCampaignsDirectory: isCampaign ? dirname(path) : path })
    return path
  }

  /** Chooses a directory to read from. Returns no path if the GM cancels. */
  async chooseImportExportDirectory(title: string): Promise<string[]> {
    const { filePaths } = await dialog.showOpenDialog(this.gmWindow.requireWindow(), {
      title,
      defaultPath: this.#getFileDirectory(),
      properties: ['openDirectory'],
    })
    return filePaths
  }

  /** Shows a save dialog, then writes the result of `createData`. Returns the path, or null if the GM cancels. */
  async saveWithDialog(
    name: string,
    extension: string,
    createData: () => FileData | Promise<FileData>,
  ): Promise<string | null> {
    const { filePath } = await dialog.showSaveDialog(this.gmWindow.requireWindow(), {
      defaultPath: join(this.#getFileDirectory(), `${sanitizeFileName(name)}.${extension}`),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    })
    if (!filePath) return null
    this.settings.update({ lastFileDirectory: dirname(filePath) })
    await wrapFsError(
      `${filePath} could not be written, and is as it was.`,
      writeFileAtomic(filePath, await createData()),
    )
    return filePath
  }
}
