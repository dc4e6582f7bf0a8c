<!-- @component Toggle buttons for the usable effects, grouped by size, the most relevant to the esper's power first. -->
<script lang="ts">
  import { EFFECT_SIZES } from '@core/games/esper/constants'
  import { getEffectRestriction } from '@core/games/esper/price-book/builds'
  import type { Effect } from '@core/games/esper/price-book/schema'
  import type { Sheet } from '@core/games/esper/sheet'
  import type { Id } from '@core/model/character'
  import { formatCount } from '@core/util/text'
  import { esperState } from '../state.svelte'

  let { sheet, selectedEffectIds = $bindable() }: { sheet: Sheet; selectedEffectIds: Id[] } = $props()

  const MAX_SUGGESTIONS = 12
  const computeRelevanceRank = ({ power, category }: Effect): number =>
    power ? 0 : category === sheet.category ? 1 : category ? 3 : 2
  const usableEffects = $derived(
    Object.values(esperState.effects)
      .filter((effect) => !getEffectRestriction(effect, sheet))
      .sort((first, second) => computeRelevanceRank(first) - computeRelevanceRank(second)),
  )

  function toggleEffect(id: Id): void {
    selectedEffectIds = selectedEffectIds.includes(id)
      ? selectedEffectIds.filter((effectId) => effectId !== id)
      : [...selectedEffectIds, id]
  }
</script>

<div class="size-columns">
  {#each EFFECT_SIZES as size (size)}
    <section class="stack tight">
      {const effectsOfSize = $derived(usableEffects.filter((effect) => effect.size === size))}
      <h3 class="section-label">{size} · {formatCount(esperState.rulings[size], 'point')}</h3>
      <div class="row wrap tight">
        {#each effectsOfSize.slice(0, MAX_SUGGESTIONS) as { id, name, description, price } (id)}
          <button
            class="small"
            title={description}
            aria-pressed={selectedEffectIds.includes(id)}
            onclick={() => toggleEffect(id)}
          >
            <bdi class="truncate">{name}</bdi>{price === null ? '' : `· ${price} pt`}
          </button>
        {/each}
        {#if effectsOfSize.length > MAX_SUGGESTIONS}<span class="muted small">
            and {effectsOfSize.length - MAX_SUGGESTIONS} more, by name
          </span>{/if}
      </div>
    </section>
  {/each}
</div>

<style>
  .size-columns {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 16px;
  }
</style>
