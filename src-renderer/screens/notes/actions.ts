import { invokeMain } from '../../lib/ipc-client'
import type { UiAction } from '../../stores/actions'
import { unwrapOrToast } from '../../stores/commands.svelte'
import { dialogs } from '../../stores/dialogs.svelte'
import { noteSelection } from '../../stores/notebook.svelte'
import { preferencesStore } from '../../stores/preferences.svelte'
import DirectoryDialog from './DirectoryDialog.svelte'
import { createNote, importNotes } from './operations'
import TrashDialog from './TrashDialog.svelte'

export const listNoteActions = (): UiAction[] => [
  { id: 'notes.new', name: 'New note', run: () => createNote() },
  {
    id: 'notes.toggleEditing',
    name: 'Edit or read this note',
    isEnabled: () => preferencesStore.screen === 'notes' && noteSelection.path !== null,
    run: () => Object.assign(noteSelection, { isEditing: !noteSelection.isEditing, isNew: false }),
  },
  { id: 'notes.newDirectory', name: 'New folder of notes', run: () => dialogs.open(DirectoryDialog, {}) },
  { id: 'notes.importDirectory', name: 'Import a folder of notes or a vault', run: () => importNotes() },
  { id: 'notes.trash', name: 'Deleted notes', run: () => dialogs.open(TrashDialog, {}) },
  {
    id: 'notes.reveal',
    name: 'Show the notes folder',
    run: () => unwrapOrToast(invokeMain('notes.showDirectory', {})),
  },
]
