<!-- @component A Markdown editor for a note. CodeMirror loads on first use, to keep it out of the launch. -->
<script lang="ts" module>
  let editorModule = $state.raw<typeof import('./editor/markdown-editor')>()
</script>

<script lang="ts">
  import { untrack } from 'svelte'
  import type { Attachment } from 'svelte/attachments'
  import { markNoteSource } from '../show/show-target'
  import type { MarkdownEditor } from './editor/markdown-editor'
  import type { EditorLocation, NoteHost, NoteSize } from './note-host'

  const {
    text,
    path = '',
    host,
    label,
    size = 'page',
    placeholder = '',
    shouldFocus = false,
    reveal,
    onchange,
    onheadingleave,
    onblur,
  }: {
    /** A value other than the last one passed to `onchange` is applied as an external change. */
    text: string
    path?: string
    host: NoteHost
    label: string
    size?: NoteSize
    placeholder?: string
    shouldFocus?: boolean
    /** The editor selects this location whenever the object changes. */
    reveal?: EditorLocation | null
    onchange: (text: string) => void
    /** Called when the cursor leaves a heading that was edited. */
    onheadingleave?: () => void
    onblur?: () => void
  } = $props()

  if (!editorModule) void import('./editor/markdown-editor').then((module) => (editorModule = module))

  let editor = $state.raw<MarkdownEditor>()

  const attachEditor: Attachment<HTMLElement> = (container) => {
    if (!editorModule) return
    const { MarkdownEditor } = editorModule
    // Only `path` is tracked: another note gets a new editor, with its own undo history.
    const notePath = path
    const instance = untrack(
      () =>
        new MarkdownEditor(container, {
          text,
          path: notePath,
          host,
          label,
          size,
          placeholder,
          onchange: (changedText) => onchange(changedText),
          onheadingleave: () => onheadingleave?.(),
          onblur: () => onblur?.(),
        }),
    )
    editor = instance
    return () => instance.destroyView()
  }

  export function getTopLine(): number {
    return editor?.getTopLine() ?? 0
  }

  export function focusEditor(): void {
    editor?.focusView()
  }

  $effect(() => editor?.setText(text))

  $effect(() => {
    if (shouldFocus) editor?.focusView()
  })

  $effect(() => {
    if (reveal) editor?.selectLocation(reveal)
  })
</script>

<div
  class="note-editor"
  data-size={size}
  data-text-editor
  {@attach attachEditor}
  {@attach markNoteSource(() => ({ path, text, selectedMarkdown: editor?.getSelectedText() ?? '' }))}
></div>

<style>
  .note-editor {
    min-width: 0;
    user-select: text;

    &[data-size='page'] {
      flex: 1;
      height: 100%;
      min-height: 0;
      font-size: 15px;
    }

    &[data-size='compact'] {
      min-height: 76px;
      border: 1px solid var(--border-strong);
      border-radius: var(--radius);
      background: var(--input-background);

      &:focus-within {
        outline: 2px solid var(--accent);
        outline-offset: -1px;
      }
    }
  }
</style>
