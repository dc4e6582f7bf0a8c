import fs from 'node:fs'
import { basename, dirname, isAbsolute, join, posix, relative, sep } from 'node:path'
import type { NoteImportReport } from '@core/ipc/notes'
import { assertNoteCount, assertNoteSize, MAX_NOTE_COUNT } from '@core/notes/limits'
import { foldCaseAndUnicodeForm, getDirectory, isImagePath, isNotePath } from '@core/notes/paths'
import { catchUserError, throwUserError } from '@core/util/errors'
import { describeFsError } from '../../platform/fs-errors'
import type { ProgressCallback } from '../files/campaign-files'
import {
  type DirectoryEntry,
  findNumberedPath,
  isHiddenName,
  makePortableName,
  MAX_IMAGE_BYTES,
  type NotesDirectory,
  walkDirectory,
} from './note-paths'
import { runNoteTransaction } from './note-transaction'
import { iterateInSlices } from './time-slice'

/** Bounds the scan of a directory that is not a notebook, such as a whole disk. */
const MAX_ENTRY_COUNT = 200_000

interface ImportFile {
  file: string
  sourcePath: string
}

const getTargetPath = (sourcePath: string): string =>
  sourcePath
    .replace(/\.markdown$/i, '.md')
    .split('/')
    .map(makePortableName)
    .join('/')

function isInside(parent: string, child: string): boolean {
  const relativePath = relative(fs.realpathSync.native(parent), fs.realpathSync.native(child))
  return relativePath.split(sep)[0] !== '..' && !isAbsolute(relativePath)
}

/** Returns null for an entry that is imported. */
function getSkipReason({ path, stats }: DirectoryEntry): string | null {
  if (isHiddenName(posix.basename(path))) return 'It is hidden, or holds another program’s settings.'
  if (stats.isDirectory()) return null
  if (!stats.isFile()) return 'It is a link, not a file.'
  if (isImagePath(path)) return stats.size > MAX_IMAGE_BYTES ? 'It is over 50 MB.' : null
  if (!isNotePath(getTargetPath(path))) return 'It is not a Markdown note or an image.'
  const result = catchUserError(() => assertNoteSize(posix.basename(path), stats.size))
  return result.ok ? null : result.message
}

/** A single directory's content goes to the notebook's root, so that a vault's absolute links still resolve. */
async function listImportFiles(sources: readonly string[], report: NoteImportReport): Promise<ImportFile[]> {
  const files: ImportFile[] = []
  let [entryCount, noteCount] = [0, 0]
  const recordError = (sourcePath: string, error: unknown): void =>
    void report.skipped.push({ sourcePath, reason: describeFsError(error) })
  for (const source of sources) {
    const stats = fs.statSync(source)
    const isRoot = stats.isDirectory() && sources.length === 1
    const [root, prefix] = isRoot ? [source, ''] : [dirname(source), basename(source)]
    const entries = stats.isDirectory() ? walkDirectory(root, recordError, prefix) : [{ path: prefix, stats }]
    const isHiddenSource = isHiddenName(prefix)
    for await (const entry of iterateInSlices(isHiddenSource ? [{ path: prefix, stats }] : entries)) {
      if (++entryCount > MAX_ENTRY_COUNT) throwUserError(`${basename(source)} holds over 200,000 files.`)
      const reason = getSkipReason(entry)
      if (reason) report.skipped.push({ sourcePath: entry.path, reason })
      if (reason || entry.stats.isDirectory()) continue
      files.push({ file: join(root, entry.path), sourcePath: entry.path })
      if (!isImagePath(entry.path) && ++noteCount > MAX_NOTE_COUNT)
        throwUserError(
          `${basename(source)} holds over ${MAX_NOTE_COUNT.toLocaleString('en')} notes, which is the limit for a campaign.`,
        )
    }
  }
  return files
}

/** Chooses paths that differ from every existing one, ignoring case and Unicode form. */
class TargetPaths {
  #entriesByKey = new Map<string, { path: string; isDirectory: boolean }>()

  addPath(path: string, isDirectory: boolean): void {
    this.#entriesByKey.set(foldCaseAndUnicodeForm(path), { path, isDirectory })
  }

  /** Returns an unused path for `path`, or else an existing one of the same type that `canReuse`. */
  choosePath(path: string, isDirectory: boolean, canReuse: (existingPath: string) => boolean): string {
    const parentPath = getDirectory(path) && this.choosePath(getDirectory(path), true, () => true)
    const candidate = findNumberedPath(posix.join(parentPath, posix.basename(path)), (numberedPath) => {
      const entry = this.#entriesByKey.get(foldCaseAndUnicodeForm(numberedPath))
      return !entry || (entry.isDirectory === isDirectory && canReuse(entry.path))
    })
    const chosenPath = this.#entriesByKey.get(foldCaseAndUnicodeForm(candidate))?.path ?? candidate
    this.addPath(chosenPath, isDirectory)
    return chosenPath
  }
}

/**
 * Copies the notes and images in `sources`, which are absolute paths, byte for byte. Overwrites nothing. Importing
 * again adds only what is missing. If it fails or is cancelled, it deletes what it has copied.
 */
export async function importNotes(
  directory: NotesDirectory,
  sources: readonly string[],
  onProgress?: ProgressCallback,
): Promise<NoteImportReport> {
  for (const source of sources)
    if (isInside(source, directory.campaignPath) || isInside(directory.campaignPath, source))
      throwUserError(`${basename(source)} holds this campaign or is part of it, so it cannot be imported.`)
  const report: NoteImportReport = {
    noteCount: 0,
    imageCount: 0,
    unchangedCount: 0,
    renamed: [],
    skipped: [],
  }
  onProgress?.(0)
  const files = await listImportFiles(sources, report)
  const targetPaths = new TargetPaths()
  const existingNoteKeys = new Set<string>()
  for await (const { path, stats } of iterateInSlices(walkDirectory(directory.rootPath, () => undefined))) {
    targetPaths.addPath(path, stats.isDirectory())
    if (isNotePath(path)) existingNoteKeys.add(foldCaseAndUnicodeForm(path))
  }
  let newNoteCount = 0
  for await (const { sourcePath } of iterateInSlices(files))
    if (!isImagePath(sourcePath) && !existingNoteKeys.has(foldCaseAndUnicodeForm(getTargetPath(sourcePath))))
      newNoteCount++
  assertNoteCount(existingNoteKeys.size + newNoteCount)

  return runNoteTransaction(directory, async (writeFile) => {
    for (const [index, { file, sourcePath }] of files.entries()) {
      onProgress?.(index / files.length)
      const bytes = await fs.promises.readFile(file).catch((error) => {
        report.skipped.push({ sourcePath, reason: describeFsError(error) })
      })
      if (!bytes) continue
      const hasSameBytes = (path: string): boolean =>
        fs.lstatSync(join(directory.rootPath, path)).isFile() &&
        fs.readFileSync(directory.resolvePath(path)).equals(bytes)
      const path = targetPaths.choosePath(getTargetPath(sourcePath), false, hasSameBytes)
      if (directory.getStats(path)) {
        report.unchangedCount++
        continue
      }
      await writeFile(path, bytes)
      report[isNotePath(path) ? 'noteCount' : 'imageCount']++
      if (foldCaseAndUnicodeForm(path) !== foldCaseAndUnicodeForm(sourcePath))
        report.renamed.push({ sourcePath, path })
    }
    return report
  })
}
