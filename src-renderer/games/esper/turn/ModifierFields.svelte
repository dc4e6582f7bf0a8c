<!-- @component Edits a declaration's modifiers and cost override. -->
<script lang="ts">
  import type { Declaration } from '@core/games/esper/turn/schema'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import NumberInput from '../../../ui/NumberInput.svelte'

  let { declaration = $bindable() }: { declaration: Declaration } = $props()

  const isUse = $derived(declaration.kind === 'use')
  const isDodgeDenied = $derived(
    declaration.targetIds.length > 0 &&
      declaration.targetIds.every((characterId) => declaration.dodgeDeniedIds.includes(characterId)),
  )
</script>

<div class="row wrap align-bottom">
  <NumberInput label="To hit" bind:value={declaration.modifier} />
  {#if !isUse}<NumberInput label="To dodge" bind:value={declaration.dodgeModifier} />{/if}
  {#if declaration.kind !== 'weapon'}<NumberInput
      label="Custom cost"
      min={0}
      emptyValue={null}
      placeholder="–"
      bind:value={declaration.costOverride}
    />{/if}
  {#if !isUse}<Checkbox
      label="No dodge"
      checked={isDodgeDenied}
      onchange={(isChecked) => (declaration.dodgeDeniedIds = isChecked ? [...declaration.targetIds] : [])}
    />{/if}
</div>
