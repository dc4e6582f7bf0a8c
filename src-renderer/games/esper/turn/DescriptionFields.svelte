<!-- @component Edits the description of a use of power, or a mental attack's order or suggestion. -->
<script lang="ts">
  import { SUGGESTION_PLAUSIBILITIES } from '@core/games/esper/constants'
  import type { Declaration } from '@core/games/esper/turn/schema'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'

  let { declaration = $bindable() }: { declaration: Declaration } = $props()

  const isUse = $derived(declaration.kind === 'use')
  const mode = $derived(declaration.kind === 'attack' ? declaration.build.mode : null)
  const descriptionLabel = $derived(
    isUse
      ? 'What it does'
      : mode === 'attack'
        ? 'The order'
        : mode === 'suggestion'
          ? 'The suggestion'
          : null,
  )
</script>

{#if descriptionLabel}
  <div class="row wrap">
    <input
      class="grow"
      dir="auto"
      aria-label={descriptionLabel}
      placeholder={descriptionLabel}
      bind:value={declaration.description}
    />
    {#if isUse}
      <Checkbox label="Ask for a roll" bind:checked={declaration.requiresRoll} />
    {:else if mode === 'attack'}
      <Checkbox label="Simple, with no active power" bind:checked={declaration.isSimple} />
    {:else}
      <SegmentedControl
        label="How it seems"
        isLabelHidden
        options={SUGGESTION_PLAUSIBILITIES}
        bind:value={declaration.suggestionPlausibility}
      />
    {/if}
  </div>
{/if}
