import fs from 'node:fs'
import { join, posix } from 'node:path'
import {
  foldCaseAndUnicodeForm,
  getDirectory,
  isImagePath,
  isNotePath,
  RESERVED_LINK_CHARACTERS_PATTERN,
} from '@core/notes/paths'
import { throwUserError } from '@core/util/errors'
import filenamify from 'filenamify'
import { syncDirectory, writeFileAtomic } from '../../platform/atomic-write'
import { CampaignDirectory } from '../files/campaign-directory'
import { FORMER_NAMES_FILE, NOTES_DIRECTORY } from '../files/campaign-files'

export const MAX_IMAGE_BYTES = 50 * 2 ** 20
/** Leaves room for a number, an extension and a temporary suffix within the 255 bytes of a file name. */
const MAX_NAME_BYTES = 200

export const isTempPath = (path: string): boolean => /\.[0-9a-f]{8}\.tmp$/.test(path)

export const isHiddenName = (name: string): boolean => name.startsWith('.')

/** Returns `name` unchanged if Windows, macOS and Linux all accept it, and otherwise a similar valid name. */
export function makePortableName(name: string): string {
  let result = filenamify(name, { replacement: '-', maxLength: MAX_NAME_BYTES })
  for (let maxLength = MAX_NAME_BYTES; Buffer.byteLength(result) > MAX_NAME_BYTES; maxLength -= 10)
    result = filenamify(result, { replacement: '-', maxLength })
  return result
}

/** Converts typed text to a portable file stem that a wikilink can name. */
export const sanitizeStem = (text: string): string =>
  makePortableName(
    text.replace(RESERVED_LINK_CHARACTERS_PATTERN, '-').replace(/^[.\s]+|[.\s]+$/g, '') || 'Untitled',
  )

export function assertValidName(name: string): void {
  if (sanitizeStem(name).normalize() !== name.normalize())
    throwUserError(
      `“${name}” cannot be a name. Leave out \\ / : * ? " < > | # ^ [ ], a dot or a space at either end, and names that Windows reserves, and keep it under ${MAX_NAME_BYTES} bytes.`,
    )
}

export interface DirectoryEntry {
  path: string
  stats: fs.Stats
}

/** Detects file changes. It includes `ctimeMs`, because an editor can restore `mtimeMs` after a write. */
export const getFileFingerprint = ({ size, mtimeMs, ctimeMs }: fs.Stats): string =>
  `${size}:${mtimeMs}:${ctimeMs}`

/** Yields each entry under `root`, parents first, without following links or entering hidden directories. */
export function* walkDirectory(
  root: string,
  onError: (path: string, error: unknown) => void,
  directoryPath = '',
): Generator<DirectoryEntry> {
  let names: string[] = []
  try {
    names = fs.readdirSync(join(root, directoryPath)).sort()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') onError(directoryPath, error)
  }
  for (const name of names) {
    const path = directoryPath ? `${directoryPath}/${name}` : name
    let stats
    try {
      stats = fs.lstatSync(join(root, path), { throwIfNoEntry: false })
    } catch (error) {
      onError(path, error)
    }
    if (!stats) continue
    yield { path, stats }
    if (stats.isDirectory() && !isHiddenName(name)) yield* walkDirectory(root, onError, path)
  }
}

/** The `notes/` directory of a campaign. Resolved paths stay inside it and contain no symbolic link. */
export class NotesDirectory {
  #campaignDirectory: CampaignDirectory

  constructor(readonly campaignPath: string) {
    this.#campaignDirectory = new CampaignDirectory(campaignPath)
  }

  get rootPath(): string {
    return join(this.campaignPath, NOTES_DIRECTORY)
  }

  /** Accepts hidden paths, such as the trash. `path` is '' for the root. */
  resolveInternalPath(path: string): string {
    return this.#campaignDirectory.resolvePath(`${NOTES_DIRECTORY}/${path}`)
  }

  /** Validates and resolves a `path` received from a renderer process. */
  resolvePath(path: string): string {
    // On Windows a colon names a drive or an alternate data stream.
    const hasStream = process.platform === 'win32' && path.includes(':')
    if (hasStream || path.includes('\0') || path.split('/').some((name) => !name || isHiddenName(name)))
      throwUserError(`“${path}” is not a path in the notebook.`)
    return this.resolveInternalPath(path)
  }

  getStats(path: string): fs.Stats | undefined {
    return fs.lstatSync(this.resolveInternalPath(path), { throwIfNoEntry: false })
  }

  /** Creates `path` and its missing parents, but never the campaign directory itself. */
  ensureDirectory(path: string): void {
    if (this.getStats(path)) return
    if (path) this.ensureDirectory(getDirectory(path))
    fs.mkdirSync(this.resolveInternalPath(path))
    syncDirectory(join(this.resolveInternalPath(path), '..'))
  }

  async writeFile(path: string, data: string | Uint8Array): Promise<void> {
    this.ensureDirectory(getDirectory(path))
    await writeFileAtomic(this.resolveInternalPath(path), data)
  }

  async readImage(path: string): Promise<Buffer> {
    const file = this.resolvePath(path)
    if (!isImagePath(path) || fs.statSync(file).size > MAX_IMAGE_BYTES)
      throwUserError(`${path} is not an image of up to 50 MB.`)
    return fs.promises.readFile(file)
  }

  /** Yields the regular files and directories that are not hidden or temporary, and the former names file. */
  *walk(onError: (path: string, error: unknown) => void): Generator<DirectoryEntry> {
    if (fs.lstatSync(this.rootPath, { throwIfNoEntry: false })?.isDirectory() === false)
      return onError('', new Error('It is a link or a file, not a folder'))
    for (const entry of walkDirectory(this.rootPath, onError)) {
      const { path, stats } = entry
      const isHidden = isHiddenName(posix.basename(path)) && path !== FORMER_NAMES_FILE
      if (isHidden || isTempPath(path) || !(stats.isFile() || stats.isDirectory())) continue
      if (path.includes('\\')) onError(path, new Error('Its name has a backslash'))
      else yield entry
    }
  }

  /** Returns the name of the entry that equals `path` ignoring case and Unicode form, if there is one. */
  findSibling(path: string): string | undefined {
    const parentPath = getDirectory(path)
    if (!this.getStats(parentPath)) return undefined
    const foldedName = foldCaseAndUnicodeForm(posix.basename(path))
    return fs
      .readdirSync(this.resolveInternalPath(parentPath))
      .find((name) => foldCaseAndUnicodeForm(name) === foldedName)
  }

  /** Validates the new segments of `path`. Existing segments take the case and Unicode form that they have on disk. */
  normalizeDirectoryPath(path: string): string {
    if (!path) return ''
    this.resolvePath(path)
    const parentPath = this.normalizeDirectoryPath(getDirectory(path))
    const name = posix.basename(path)
    const exactPath = posix.join(parentPath, name)
    const existingName = this.getStats(exactPath) ? name : this.findSibling(exactPath)
    if (!existingName) assertValidName(name)
    return posix.join(parentPath, existingName ?? name)
  }

  findUnusedPath(path: string): string {
    return findNumberedPath(path, (candidate) => this.findSibling(candidate) === undefined)
  }
}

/** Returns the first of `path`, `path 2`, `path 3`… that `isAccepted`. The number goes before the extension. */
export function findNumberedPath(path: string, isAccepted: (candidate: string) => boolean): string {
  const extension = isNotePath(path) || isImagePath(path) ? posix.extname(path) : ''
  const stem = path.slice(0, path.length - extension.length)
  for (let suffix = 1; ; suffix++) {
    const candidate = suffix === 1 ? path : `${stem} ${suffix}${extension}`
    if (isAccepted(candidate)) return candidate
  }
}
