import fs from 'node:fs'
import { posix } from 'node:path'
import type { NoteContent, NoteWriteResult } from '@core/ipc/notes'
import { assertNoteSize } from '@core/notes/limits'
import { isNotePath } from '@core/notes/paths'
import { throwUserError } from '@core/util/errors'
import { type NotesDirectory, sanitizeStem } from './note-paths'
import { computeVersionHash, decodeNote, encodeNote } from './note-text'

/** Returns null if the note does not exist. */
async function readNoteBytes(directory: NotesDirectory, path: string): Promise<Buffer | null> {
  const file = directory.resolvePath(path)
  if (!isNotePath(path)) throwUserError(`${path} is not a Markdown note.`)
  const stats = directory.getStats(path)
  if (!stats) return null
  assertNoteSize(path, stats.size)
  return fs.promises.readFile(file)
}

export async function readNote(directory: NotesDirectory, path: string): Promise<NoteContent> {
  return decodeNote((await readNoteBytes(directory, path)) ?? throwUserError(`There is no note ${path}.`))
}

/** Writes `text` to `path`. If the file is no longer at `baseVersion`, its content is first saved as another note. */
export async function writeNote(
  directory: NotesDirectory,
  path: string,
  text: string,
  baseVersion: string,
): Promise<NoteWriteResult> {
  assertNoteSize(path, text.length)
  const previousBytes = await readNoteBytes(directory, path)
  const bytes = encodeNote(text, previousBytes ?? undefined)
  assertNoteSize(path, bytes.length)
  const version = computeVersionHash(bytes)
  if (previousBytes?.equals(bytes)) return { version, conflictPath: null }
  let conflictPath = null
  if (previousBytes && computeVersionHash(previousBytes) !== baseVersion) {
    conflictPath = directory.findUnusedPath(path.replace(/\.md$/i, ' (other version).md'))
    await directory.writeFile(conflictPath, previousBytes)
  }
  await directory.writeFile(path, bytes)
  return { version, conflictPath }
}

/** Returns the path of the new note, whose name is `name` made valid and unique. An invalid `name` becomes an alias. */
export async function createNote(
  directory: NotesDirectory,
  directoryPath: string,
  name: string,
  text: string,
): Promise<string> {
  const title = name.replace(/\.md$/i, '')
  const stem = sanitizeStem(title)
  const fileName = `${stem}.md`
  const hasAlias = text === '' && title.trim() !== '' && stem.normalize() !== title.normalize()
  const path = directory.findUnusedPath(posix.join(directory.normalizeDirectoryPath(directoryPath), fileName))
  const bytes = encodeNote(hasAlias ? `---\naliases: [${JSON.stringify(title)}]\n---\n` : text)
  assertNoteSize(path, bytes.length)
  await directory.writeFile(path, bytes)
  return path
}
