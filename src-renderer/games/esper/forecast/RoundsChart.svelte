<script lang="ts">
  import { formatPercent } from '@core/util/text'

  const { countsByFinalRound, simulationCount }: { countsByFinalRound: number[]; simulationCount: number } =
    $props()

  const MAX_LABELS = 10
  /** The index of the last bar, which also counts the rare simulations that ran longer. */
  const lastRoundIndex = $derived(
    Math.max(
      3,
      countsByFinalRound.findLastIndex((count) => count / simulationCount >= 0.004),
    ),
  )
  const barCounts = $derived([
    ...countsByFinalRound.slice(0, lastRoundIndex),
    countsByFinalRound.slice(lastRoundIndex).reduce((sum, count) => sum + count),
  ])
  const maxCount = $derived(Math.max(...barCounts))
  const meanRoundCount = $derived(
    countsByFinalRound.reduce((sum, count, index) => sum + count * (index + 1), 0) / simulationCount,
  )
  const labelInterval = $derived(Math.ceil(barCounts.length / MAX_LABELS))
</script>

<section class="stack tight">
  <div class="row">
    <h3 class="grow">Rounds</h3>
    <span class="muted small">{meanRoundCount.toFixed(1)} on average</span>
  </div>
  <div class="chart" role="img" aria-label="The commonest length is {barCounts.indexOf(maxCount) + 1} rounds">
    {#each barCounts as count, index (index)}
      {const label = $derived(
        `${index + 1}${index === lastRoundIndex && lastRoundIndex < countsByFinalRound.length - 1 ? '+' : ''}`,
      )}
      <div
        title="{label}: {formatPercent(count / simulationCount)}"
        style:--bar-height="{(count / maxCount) * 100}%"
      >
        <span class="muted numeric">{(lastRoundIndex - index) % labelInterval ? '' : label}</span>
      </div>
    {/each}
  </div>
</section>

<style>
  .chart {
    display: flex;
    gap: 1px;
    height: 70px;
    margin: 0 6px 16px 0;
    border-bottom: 1px solid var(--border-strong);
    > div {
      position: relative;
      flex: 1;
      background: linear-gradient(to top, var(--accent) var(--bar-height), transparent var(--bar-height));
    }
  }
  span.numeric {
    position: absolute;
    top: 100%;
    left: 50%;
    font-size: 11px;
    translate: -50% 2px;
  }
</style>
