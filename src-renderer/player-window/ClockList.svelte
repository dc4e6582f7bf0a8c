<script lang="ts">
  import type { PublicClock } from '@core/queries/clocks'
  import ClockFace from '../ui/ClockFace.svelte'

  const { clocks }: { clocks: PublicClock[] } = $props()
</script>

<ul class={{ dense: clocks.length > 3 }} aria-label="Progress">
  {#each clocks as { name, current, max }, index (index)}
    <li>
      <ClockFace value={current} {max} />
      <div>
        <bdi class="truncate">{name}</bdi>
        <span class="muted numeric">{current >= max ? 'Done' : `${current} of ${max}`}</span>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    --clock-size: 2.6em;
    display: flex;
    flex-wrap: wrap;
    justify-content: end;
    gap: 0.3em 1.2em;
    max-width: 70%;
    margin-inline-start: auto;
  }

  .dense {
    font-size: 0.7em;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
  }

  div {
    display: grid;
    max-width: 11em;
    font: 600 0.9em / 1.2 var(--font-display);
  }

  span {
    font-size: 0.85em;
    font-weight: 500;
  }
</style>
