import type { ShowSubject } from '@core/ipc/players'
import type { Attachment } from 'svelte/attachments'
import { invokeMain } from '../../lib/ipc-client'
import { unwrapOrToast } from '../../stores/commands.svelte'
import { listSelectedFragments } from './selected-fragments'

interface NoteSource {
  path: string
  text: string
  /** Set by an editor, which has its own selection. */
  selectedMarkdown?: string
}

export interface ShowTarget {
  description: string
  show(): void
}

const noteSources = new Map<Element, () => NoteSource>()

export async function showToPlayers(subject: ShowSubject): Promise<void> {
  await unwrapOrToast(invokeMain('players.show', { subject }))
}

/** Makes a selection in the element a passage of the note that `getSource` returns. */
export const markNoteSource =
  (getSource: () => NoteSource): Attachment =>
  (element) => {
    noteSources.set(element, getSource)
    return () => void noteSources.delete(element)
  }

export const isInSecretNotes = (element: Element): boolean => element.closest('[data-secret-notes]') !== null

/** Returns the passage that is selected in a note's reading view or editor, or null. */
export function findSelectedPassage(): ShowSubject | null {
  const selection = getSelection()
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : null
  for (const [element, getSource] of noteSources) {
    const { path, selectedMarkdown, ...source } = getSource()
    // Main shows only the parts of a passage that are in `text`.
    const text = isInSecretNotes(element) ? '' : source.text
    if (selectedMarkdown) {
      if (element.contains(document.activeElement))
        return { kind: 'note', path, text, passage: selectedMarkdown }
    } else if (
      selectedMarkdown === undefined &&
      range?.intersectsNode(element) &&
      element.checkVisibility()
    ) {
      // An embedded character's notes are a source inside another.
      const isInnermost = ![...noteSources.keys()].some(
        (other) =>
          other !== element && element.contains(other) && other.contains(range.commonAncestorContainer),
      )
      if (isInnermost) return { kind: 'note', path, text, passage: listSelectedFragments(range, element) }
    }
  }
  return null
}

/** Returns what the Show shortcut acts on: the selected passage, or else the subject of the Show button in view. */
export function findShowTarget(): ShowTarget | null {
  const passage = findSelectedPassage()
  if (passage) return { description: 'the selected passage', show: () => void showToPlayers(passage) }
  const dialog = [...document.querySelectorAll('dialog[open]')].at(-1)
  const button = (dialog ?? document).querySelector<HTMLElement>('[data-show-description]')
  return button && { description: button.dataset.showDescription ?? '', show: () => button.click() }
}
