<script lang="ts">
  import type { PublicCombatant } from '@core/player-view/player-view'
  import FractionBar from '../ui/FractionBar.svelte'

  const { combatant }: { combatant: PublicCombatant } = $props()
  const { health, healthFraction, resources, conditions } = $derived(combatant)
</script>

{#if healthFraction !== null}<FractionBar value={healthFraction} max={1} />{/if}
<span class="status numeric">
  {#if health}<span class="muted">{health}</span>{/if}
  {#if resources.length > 0}<span class="power">{resources.join(' · ')}</span>{/if}
  {#if conditions.length > 0}<bdi class="warning">{conditions.join(' · ')}</bdi>{/if}
</span>

<style>
  .status {
    display: flex;
    flex-wrap: wrap;
    justify-content: var(--status-alignment, start);
    gap: 0 0.7em;
    font-size: 0.76em;
    line-height: 1.25;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
