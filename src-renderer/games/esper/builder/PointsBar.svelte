<!-- @component A stacked bar of how an action spends a pool. -->
<script lang="ts">
  import type { AttackPreview } from '@core/games/esper/price-book/attack-preview'
  import type { PointAllocation } from '@core/games/esper/rules/pricing'
  import { listPointSegments } from './point-segments'

  const {
    action,
    allocation,
    pool,
  }: { action: AttackPreview | null; allocation: PointAllocation; pool: number } = $props()

  const segments = $derived(listPointSegments(action, allocation, pool))
</script>

<div class="row wrap points" role="group" aria-label="Points">
  <div class="bar">
    {#each segments as { value, tone }, index (index)}<span class={tone} style:flex={value}></span>{/each}
  </div>
  <p class="row wrap small">
    {#each segments as { label, value, tone }, index (index)}
      <span class="row tight">
        <i class={tone}></i><span><strong>{value}</strong> <bdi>{label}</bdi></span>
      </span>
    {:else}
      <span class="muted">No points</span>
    {/each}
  </p>
</div>

<style>
  .points {
    gap: 4px 12px;
  }

  .bar {
    display: flex;
    flex: 1 0 120px;
    gap: 2px;
    height: 10px;
    overflow: hidden;
    border-radius: 5px;
  }

  .bar > span,
  i {
    background: var(--tone, var(--border));
  }

  i {
    width: 8px;
    height: 8px;
    border-radius: 2px;
  }

  p {
    gap: 0 12px;
  }
</style>
