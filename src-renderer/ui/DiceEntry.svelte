<!-- @component Input for a manual or app-generated roll. In `typed` mode, Enter never generates a roll. -->
<script lang="ts">
  import type { Result } from '@core/util/errors'
  import type { Snippet } from 'svelte'
  import {
    focusDefaultControl,
    markDefaultControl,
    releaseDefaultFocusOnUpdate,
  } from '../lib/default-control'
  import { FormState } from '../stores/commands.svelte'
  import ErrorMessage from './ErrorMessage.svelte'
  import { Dices } from './icons'

  interface Props {
    /** Such as `Rin’s power dice`. */
    label: string
    /** Such as `3d10`. */
    formula: string
    rollMode: 'typed' | 'app'
    /** `manualDice` is null if the app is to roll. */
    onroll: (manualDice: string | null) => Promise<Result<unknown>>
    /** Whether this is the default control. */
    isDefaultControl?: boolean
    text?: string
    children?: Snippet
  }
  let {
    label,
    formula,
    rollMode,
    onroll,
    isDefaultControl = true,
    text = $bindable(''),
    children,
  }: Props = $props()

  const form = new FormState()
  let input: HTMLInputElement | undefined = $state()

  async function submitRoll(manualDice: string | null): Promise<void> {
    await form.captureRequestError(releaseDefaultFocusOnUpdate(onroll(manualDice)))
    if (!form.error) text = ''
  }

  // The input is reused across turns, so it passes focus to the Roll button when `rollMode` becomes 'app'.
  $effect(() => {
    if (rollMode !== 'app' || document.activeElement !== input) return
    input?.blur()
    queueMicrotask(focusDefaultControl)
  })

  function redirectDigitToInput(event: KeyboardEvent): void {
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.metaKey) return
    event.stopPropagation()
    input?.focus()
  }
</script>

<div class="stack tight" data-dice>
  <div class="row wrap">
    <input
      bind:this={input}
      bind:value={text}
      class="numeric"
      data-roll-control={rollMode === 'typed' || undefined}
      aria-label={label}
      aria-invalid={!!form.error}
      placeholder="Type {formula}"
      onkeydown={(event) => {
        if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return
        event.preventDefault()
        void submitRoll(rollMode === 'app' && text.trim() === '' ? null : text)
      }}
      {@attach isDefaultControl && rollMode === 'typed' && markDefaultControl}
    />
    <button
      type="button"
      class={{ primary: rollMode === 'app' }}
      data-roll-control={rollMode === 'app' || undefined}
      aria-label="Roll {label}"
      onclick={() => submitRoll(null)}
      onkeydown={redirectDigitToInput}
      {@attach isDefaultControl && rollMode === 'app' && markDefaultControl}
    >
      <Dices /> Roll {#if isDefaultControl && rollMode === 'app'}<kbd class="enter"></kbd>{/if}
    </button>
    {@render children?.()}
  </div>
  <ErrorMessage message={form.error} />
</div>

<style>
  input {
    width: 124px;
    font-weight: 600;
    word-spacing: 2px;

    &::placeholder {
      font-weight: 400;
      word-spacing: 0;
    }
  }
</style>
