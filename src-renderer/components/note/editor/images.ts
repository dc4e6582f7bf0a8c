import type { Extension } from '@codemirror/state'
import { EditorView, ViewPlugin, type ViewUpdate } from '@codemirror/view'
import { createFileTarget } from '@core/notes/resolver'
import type { NoteHost } from '../note-host'

const listImageFiles = (data: DataTransfer | null): File[] =>
  [...(data?.files ?? [])].filter(({ type }) => type.startsWith('image/'))

/** Saves pasted or dropped images through `host`, and inserts an embed for each. */
export function createImageHandlers(host: NoteHost, sourcePath: string): Extension {
  /** The insertion points of the images being saved. They follow the edits made meanwhile. */
  const insertionPoints = new Set<{ offset: number }>()

  async function insertImages(view: EditorView, files: File[], offset: number): Promise<void> {
    const point = { offset }
    insertionPoints.add(point)
    for (const file of files) {
      const path = await host.saveImage(file, sourcePath)
      if (path === null || !insertionPoints.has(point)) continue
      const linkPath = host.resolver.formatLinkPath(createFileTarget(path), sourcePath) ?? path
      const changes = view.state.changes({ from: point.offset, insert: `![[${linkPath}]]` })
      view.dispatch({ changes, selection: view.state.selection.map(changes, 1), userEvent: 'input.paste' })
    }
    insertionPoints.delete(point)
  }

  function handleTransfer(
    event: Event,
    view: EditorView,
    data: DataTransfer | null,
    offset: number | null,
  ): boolean {
    const files = listImageFiles(data)
    if (files.length === 0) return false
    // The window's own handler would import a dropped file.
    event.stopPropagation()
    void insertImages(view, files, offset ?? view.state.selection.main.to)
    return true
  }

  return [
    ViewPlugin.define(() => ({
      update({ changes }: ViewUpdate): void {
        for (const point of insertionPoints) point.offset = changes.mapPos(point.offset, 1)
      },
      destroy: () => insertionPoints.clear(),
    })),
    EditorView.domEventHandlers({
      // Office programs put a picture of the copied text on the clipboard as well.
      paste: (event, view) =>
        !event.clipboardData?.types.includes('text/rtf') &&
        handleTransfer(event, view, event.clipboardData, null),
      drop: (event, view) => handleTransfer(event, view, event.dataTransfer, view.posAtCoords(event)),
    }),
  ]
}
