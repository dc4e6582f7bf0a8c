<script lang="ts">
  import { buildHealthChart, CHART_LEGEND, CHART_TITLE } from '@core/export/health-chart'
  import type { Recap } from '@core/log/recap'
  import { capitalizeWord } from '@core/util/text'

  const { health }: { health: Recap['health'] } = $props()
  let width = $state(0)
  // Built at the actual `width`, so that the label size is independent of the window size.
  const chart = $derived(buildHealthChart(health, width || undefined))
</script>

{#if chart}
  <section class="stack tight" bind:clientWidth={width}>
    <div>
      <h3>{CHART_TITLE}</h3>
      <p class="muted small">{capitalizeWord(CHART_LEGEND)}</p>
    </div>
    <svg viewBox={chart.viewBox} role="img" aria-label={CHART_TITLE}>
      {#each chart.levels as { y, label } (label)}
        <path class="level" d="M{chart.left} {y}H{chart.right}" />
        <text x={chart.left - 4} y={y + 3} text-anchor="end">{label}</text>
      {/each}
      {#each chart.timeLabels as { x, label }, index (index)}<text {x} y={chart.labelY} text-anchor="middle">
          {label}
        </text>{/each}
      {#each chart.lines as { path, colour, dashes }, index (index)}<path
          d={path}
          stroke={colour}
          stroke-dasharray={dashes}
        />{/each}
    </svg>
    <ul class="row wrap small">
      {#each chart.lines as { name, colour, dashes }, index (index)}
        <li class="row tight">
          <svg width="24" height="6" aria-hidden="true">
            <path d="M1 3H23" stroke={colour} stroke-dasharray={dashes} />
          </svg>
          <bdi class="truncate">{name}</bdi>
        </li>
      {/each}
      {#if chart.omittedCount}<li class="muted">and {chart.omittedCount} more</li>{/if}
    </ul>
  </section>
{/if}

<style>
  path {
    fill: none;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .level {
    stroke: var(--border);
    stroke-width: 1;
  }
  text {
    fill: var(--muted);
    font-size: 10px;
  }
</style>
