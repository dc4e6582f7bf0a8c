<!-- @component An autosaving input. Its text goes to `pendingEdits`, and is one undo step until blur or Enter. -->
<script lang="ts">
  import type { Result } from '@core/util/errors'
  import { untrack } from 'svelte'
  import { type FieldEditor, isBlank, pendingEdits } from '../stores/pending-edits.svelte'
  import { flushPendingInput } from '../stores/text-input'
  import ErrorMessage from './ErrorMessage.svelte'
  import { createFieldLocator } from './pending-edit-scope'

  interface Props {
    label: string
    value: string | number | null
    /** Must call `sendCommand` once, before its first `await`. */
    commit: (text: string) => Promise<Result<unknown>>
    kind?: 'line' | 'number' | 'lines'
    /** The label is for screen readers only. */
    isLabelHidden?: boolean
    placeholder?: string
    /** The id of a datalist. */
    list?: string
    class?: string
    /** Called on Enter in a single-line field, after its text is sent. */
    onenter?: () => void
  }
  const {
    label,
    value,
    commit,
    kind = 'line',
    isLabelHidden = false,
    placeholder,
    list,
    class: classes,
    onenter,
  }: Props = $props()

  const locateField = createFieldLocator()
  const location = $derived(locateField(label))
  const key = $derived(location.key)
  const savedText = $derived(`${value ?? ''}`)
  const edit = $derived(pendingEdits.findEdit(key))
  const error = $derived(edit?.error ?? null)
  /** Shown while the field has focus, since saving may normalise the text, for example by trimming it. */
  let typedText: string | null = $state(null)
  const displayedText = $derived(edit?.text ?? typedText ?? savedText)
  const editor: FieldEditor = { sessionId: crypto.randomUUID(), commit: (text) => commit(text) }

  function discardText(): void {
    pendingEdits.discardEdit(key)
    typedText = null
  }

  // An external change, such as an undo, replaces a rejected value unless `kind` is 'lines'.
  $effect(() => {
    void [key, savedText]
    untrack(() => {
      if (!edit) return void (typedText = null)
      const isRejected = typedText === null && edit.error !== null && !edit.retryCommand
      if (isRejected && kind !== 'lines' && edit.baseText !== savedText) discardText()
    })
  })

  $effect(() => {
    const attachedKey = key
    return () => pendingEdits.detachEditor(attachedKey, editor)
  })

  function recordText(text: string): void {
    typedText = text
    // A blank name or number is usually about to be retyped, so its save is deferred.
    const isDeferred = kind !== 'lines' && isBlank(text)
    pendingEdits.updateEdit(key, { text, label: location.label, baseText: savedText }, editor, isDeferred)
  }

  function endSession(): void {
    flushPendingInput()
    editor.sessionId = crypto.randomUUID()
  }

  const eventHandlers = {
    oninput: ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void =>
      recordText(currentTarget.value),
    onblur(): void {
      typedText = null
      endSession()
    },
    onkeydown(event: KeyboardEvent): void {
      if (event.isComposing || kind === 'lines') return
      if (event.key === 'Enter' && edit?.error) recordText(edit.text)
      if (event.key === 'Enter') {
        endSession()
        onenter?.()
      }
      if (!edit) return
      // Escape restores the stored value only where no text is lost by it.
      const isInvalidNumber = kind === 'number' && error !== null && !edit.retryCommand
      if (event.key === 'Escape' && (isInvalidNumber || isBlank(edit.text))) {
        event.preventDefault()
        discardText()
      }
    },
  }
</script>

<div class={['stack tight', classes]}>
  <label class="field">
    <span class={{ 'visually-hidden': isLabelHidden }}>{label}</span>
    {#if kind === 'lines'}
      <textarea value={displayedText} dir="auto" {placeholder} aria-invalid={!!error} {...eventHandlers}
      ></textarea>
    {:else}
      <input
        class={{ number: kind === 'number' }}
        value={displayedText}
        dir="auto"
        {placeholder}
        {list}
        aria-invalid={!!error}
        {...eventHandlers}
      />
    {/if}
  </label>
  <ErrorMessage message={error} />
</div>
