<!-- @component The notes of a character, plan or game night, with the notebook's editor and reading view. -->
<script lang="ts">
  import type { Result } from '@core/util/errors'
  import { type FieldEditor, pendingEdits } from '../../stores/pending-edits.svelte'
  import { flushPendingInput } from '../../stores/text-input'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Pencil } from '../../ui/icons'
  import { createFieldLocator } from '../../ui/pending-edit-scope'
  import type { NoteHost } from '../note/note-host'
  import NoteEditor from '../note/NoteEditor.svelte'
  import NoteView from '../note/NoteView.svelte'
  import EntityCard from './EntityCard.svelte'
  import { notebookHost } from './notebook-host'

  interface Props {
    label: string
    /** Shown in place of `label`. */
    heading?: string
    host?: NoteHost
    value: string
    /** Must call `sendCommand` once, before its first `await`. */
    commit: (text: string) => Promise<Result<unknown>>
  }
  const { label, heading, host = notebookHost, value, commit }: Props = $props()

  const locateField = createFieldLocator()
  const location = $derived(locateField(label))
  const key = $derived(location.key)
  const edit = $derived(pendingEdits.findEdit(key))
  const text = $derived(edit?.text ?? value)
  const editor: FieldEditor = { sessionId: crypto.randomUUID(), commit: (newText) => commit(newText) }
  let isEditing = $state(false)

  $effect(() => {
    const attachedKey = key
    return () => pendingEdits.detachEditor(attachedKey, editor)
  })

  const recordText = (newText: string): void =>
    pendingEdits.updateEdit(key, { text: newText, label: location.label, baseText: value }, editor)

  function endSession(): void {
    flushPendingInput()
    editor.sessionId = crypto.randomUUID()
  }

  function onblur(): void {
    endSession()
    // Switching to another window keeps the editor open. The delay lets a click land before the layout changes.
    setTimeout(() => (isEditing = !document.hasFocus()))
  }
</script>

<div class="field">
  {#if heading}<h3><bdi>{heading}</bdi></h3>{:else}<span>{label}</span>{/if}
  {#if isEditing || edit?.error || text.trim() === ''}
    <div onfocusin={() => (isEditing = true)}>
      <NoteEditor
        {text}
        {label}
        {host}
        size="compact"
        placeholder="Write in Markdown. Type [[ to link."
        shouldFocus={isEditing}
        onchange={recordText}
        {onblur}
      />
    </div>
  {:else}
    <div class="card row align-top">
      <div class="grow" role="presentation" ondblclick={() => (isEditing = true)}>
        <NoteView {text} {host} size="compact" onchange={(newText) => (recordText(newText), endSession())}>
          {#snippet entity(target)}<EntityCard {target} />{/snippet}
        </NoteView>
      </div>
      <IconButton label="Edit: {label}" icon={Pencil} small onclick={() => (isEditing = true)} />
    </div>
  {/if}
  <ErrorMessage message={edit?.error ?? null} />
</div>
