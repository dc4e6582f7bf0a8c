<script lang="ts">
  import { DEFAULT_SIDES, listDistinctSides } from '@core/queries/sides'
  import { campaignState } from '../stores/campaign.svelte'

  let { side = $bindable(), placeholder }: { side: string; placeholder?: string } = $props()

  const id = $props.id()
  const usedSides = Object.values(campaignState.encounter?.combatants ?? {}).map(
    (combatant) => combatant.side,
  )
  const sides = listDistinctSides([...DEFAULT_SIDES, ...usedSides])
</script>

<label class="field grow">
  <span>Side</span><input dir="auto" list={id} {placeholder} bind:value={side} />
</label>
<datalist {id}>
  {#each sides as sideName (sideName)}<option value={sideName}></option>{/each}
</datalist>
