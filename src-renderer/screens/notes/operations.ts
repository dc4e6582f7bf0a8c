import type { LinkRewriteReport } from '@core/ipc/notes'
import { getDirectory, getNoteTitle, isWithin } from '@core/notes/paths'
import { formatCount } from '@core/util/text'
import { invokeMain, registerDroppedFiles } from '../../lib/ipc-client'
import { unwrapOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { followNoteMove, notebook, noteSelection, showNote } from '../../stores/notebook.svelte'
import { navigateTo } from '../../stores/preferences.svelte'
import { flushPendingInput } from '../../stores/text-input'
import { toasts } from '../../stores/toasts.svelte'
import ImportReportDialog from './ImportReportDialog.svelte'

export const joinPath = (directoryPath: string, name: string): string =>
  directoryPath ? `${directoryPath}/${name}` : name

/** Creates an empty note, by default beside the selected one. */
export async function createNote(directoryPath = getDirectory(noteSelection.path ?? '')): Promise<void> {
  const path = await unwrapOrToast(invokeMain('notes.create', { directoryPath, name: 'New note' }))
  if (path === undefined) return
  noteSelection.query = ''
  showNote(path, { isNew: true })
}

/** Moves a note or directory, and keeps the selection on it. Returns an error message, or null. */
export async function movePath(path: string, newPath: string): Promise<string | null> {
  if (path === newPath) return null
  flushPendingInput()
  const result = await invokeMain('notes.move', { path, newPath })
  if (!result.ok) return result.message
  followNoteMove({ path, newPath })
  showRewriteReport(result.value)
  return null
}

export function showRewriteReport({ rewrittenCount, failedPaths }: LinkRewriteReport): void {
  if (failedPaths.length > 0)
    toasts.show({
      text: 'The links in these notes could not be updated.',
      details: failedPaths,
      tone: 'warning',
    })
  else if (rewrittenCount > 0)
    toasts.show({ text: `Updated the links in ${formatCount(rewrittenCount, 'note')}.` })
}

export async function deletePath(path: string): Promise<void> {
  if (!(await unwrapOrToast(invokeMain('notes.delete', { path })))) return
  if (isWithin(noteSelection.path ?? '', path)) noteSelection.path = null
  toasts.show({ text: `Moved ${getNoteTitle(path)} to Deleted notes.` })
}

export function showPreviousNote(): void {
  const history = noteSelection.history.filter((path) => notebook.versions.has(path))
  const path = history.pop()
  if (path !== undefined) showNote(path)
  noteSelection.history = history
}

/** Imports `droppedFiles`, or else a directory that the GM picks. */
export async function importNotes(droppedFiles?: File[]): Promise<void> {
  if (droppedFiles) registerDroppedFiles(droppedFiles)
  const report = await unwrapOrToast(invokeMain('notes.import', { source: droppedFiles ? 'drop' : 'dialog' }))
  if (!report) return
  navigateTo('notes')
  dialogs.open(ImportReportDialog, { report })
}
