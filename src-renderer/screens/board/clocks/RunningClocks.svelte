<!-- @component The running clocks in brief, under the log. -->
<script lang="ts">
  import { clockStore } from '../../../stores/clocks.svelte'
  import ClockRow from './ClockRow.svelte'
</script>

{#if clockStore.activeClocks.length > 0}
  <ul aria-label="Running clocks">
    {#each clockStore.activeClocks as clock (clock.id)}<ClockRow {clock} isCompact />{/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 30%;
    padding: 4px 0;
    overflow: auto;
    border-top: 1px solid var(--border);
  }
</style>
