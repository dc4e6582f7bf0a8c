<!-- @component Shows a rolled or computed value, which a click turns into a text input. -->
<script lang="ts">
  import type { Result } from '@core/util/errors'
  import type { Snippet } from 'svelte'
  import type { Attachment } from 'svelte/attachments'
  import { focusDefaultControl } from '../lib/default-control'
  import { campaignState } from '../stores/campaign.svelte'
  import { FormState } from '../stores/commands.svelte'
  import ErrorMessage from './ErrorMessage.svelte'
  import { Pencil } from './icons'

  interface Props {
    /** Such as `Rin’s power dice`. */
    label: string
    /** The initial value of the input. Dice faces are separated by spaces. */
    text: string
    onedit: (input: string) => Promise<Result<unknown>>
    children: Snippet
  }
  const { label, text, onedit, children }: Props = $props()

  const form = new FormState()
  let isOpen = $derived(campaignState.resetOnTurnChange(false))

  /** The index of the clicked die, or -1. Only that die's face is selected for editing. */
  let clickedFaceIndex = -1
  const faces = $derived(text.split(' '))

  function openEditor({ currentTarget, target }: MouseEvent & { currentTarget: HTMLElement }): void {
    clickedFaceIndex = [...currentTarget.querySelectorAll('.die')].findIndex((dieElement) =>
      dieElement.contains(target as Node),
    )
    isOpen = true
  }

  const selectClickedFace: Attachment<HTMLInputElement> = (field) =>
    queueMicrotask(() => {
      const start = faces.slice(0, clickedFaceIndex).reduce((sum, face) => sum + face.length + 1, 0)
      field.focus()
      if (clickedFaceIndex === -1) field.select()
      else field.setSelectionRange(start, start + (faces[clickedFaceIndex]?.length ?? 0))
    })

  /** If a complete roll was typed over one selected face, returns only that roll. */
  function normalizeInput(input: string): string {
    const tokens = input.trim().split(/[\s,]+/)
    return clickedFaceIndex !== -1 && tokens.length === faces.length * 2 - 1
      ? tokens.slice(clickedFaceIndex, clickedFaceIndex + faces.length).join(' ')
      : input
  }

  async function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): Promise<void> {
    if (event.key !== 'Enter' && event.key !== 'Escape') return
    event.preventDefault()
    const field = event.currentTarget
    if (event.key === 'Enter') await form.captureRequestError(onedit(normalizeInput(field.value)))
    if (event.key === 'Enter' && form.error) return
    field.blur()
    focusDefaultControl()
  }

  function closeEditor(): void {
    isOpen = false
    form.clearError()
  }
</script>

{#if isOpen}
  <input
    aria-label={label}
    aria-invalid={!!form.error}
    value={text}
    {onkeydown}
    onblur={() => queueMicrotask(closeEditor)}
    {@attach selectClickedFace}
  />
  <ErrorMessage message={form.error} />
{:else}
  <button type="button" class="ghost" title="Change {label}" onclick={openEditor}>
    <span class="visually-hidden">Change {label}:</span>
    {@render children()}<Pencil />
  </button>
{/if}

<style>
  input {
    width: 110px;
  }

  button.ghost {
    position: relative;
    gap: 4px;
    padding: 0 3px;
    color: inherit;

    > :global(.lucide:last-child) {
      width: 12px;
      color: var(--muted);
    }
  }
</style>
