<!-- @component The rulings that are similar to an idea. -->
<script lang="ts">
  import { getEffectPrice, type PriceList } from '@core/games/esper/price-book/builds'
  import type { Effect } from '@core/games/esper/price-book/schema'
  import type { Id } from '@core/model/character'
  import type { Snippet } from 'svelte'
  import { STATUS_LABELS } from './effect-labels'
  import { findSimilarRulings } from './precedents'

  interface Props {
    idea: string
    prices: PriceList
    /** The effect that was created from `idea`, which is not its own precedent. */
    excludedId?: Id
    /** Shown if there is no precedent. */
    emptyText?: string
    controls?: Snippet<[Effect]>
  }
  const { idea, prices, excludedId, emptyText, controls }: Props = $props()

  const ruledEffects = $derived(
    Object.values(prices.effects).filter(({ id, status }) => status !== 'proposed' && id !== excludedId),
  )
</script>

<ul aria-label="Similar rulings">
  {#each findSimilarRulings(ruledEffects, idea) as effect (effect.id)}
    {const [statusLabel, tone] = $derived(STATUS_LABELS[effect.status])}
    {const details = $derived(effect.reason || effect.description)}
    <li class="row small">
      <span class={['chip', tone]}>{statusLabel}</span>
      <span class="grow truncate" title={details}>
        <strong><bdi>{effect.name}</bdi></strong>
        {effect.size}
        {effect.kind}, {getEffectPrice(effect, prices.rulings)} pt{effect.power ? ` for ${effect.power}` : ''}
        {#if details}<span class="muted">· {details}</span>{/if}
      </span>
      {@render controls?.(effect)}
    </li>
  {:else}
    {#if emptyText}<li class="row muted small">{emptyText}</li>{/if}
  {/each}
</ul>

<style>
  li {
    min-height: 26px;
  }
</style>
