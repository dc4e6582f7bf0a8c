import type { LinkTarget } from '@core/notes/resolver'
import { preferencesStore } from '../../stores/preferences.svelte'
import { referencePaneState } from '../../stores/reference-pane.svelte'
import type { NoteHost } from '../note/note-host'
import { notebookHost } from './notebook-host'

function openTarget(target: LinkTarget, subpath: string): void {
  if (preferencesStore.screen !== 'board') notebookHost.openTarget(target, subpath)
  else if (target.kind === 'note')
    referencePaneState.showPage({
      kind: 'note',
      path: target.path,
      location: subpath ? { subpath } : undefined,
    })
  else if (target.kind === 'character') referencePaneState.showStatBlock(target.id)
  else if (target.kind === 'plan') referencePaneState.showPage({ kind: 'plan', planId: target.id })
  else notebookHost.openTarget(target, subpath)
}

/** `notebookHost`, except that on the board a link to a note, character or plan opens in the reference pane. */
export const referenceHost: NoteHost = Object.create(notebookHost, { openTarget: { value: openTarget } })
