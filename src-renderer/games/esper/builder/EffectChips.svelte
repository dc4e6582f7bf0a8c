<!-- @component The effects that a build buys, each with its price and a button that removes it. -->
<script lang="ts">
  import { getEffectPrice, getEffectRestriction, type PriceList } from '@core/games/esper/price-book/builds'
  import type { Sheet } from '@core/games/esper/sheet'
  import type { Id } from '@core/model/character'
  import IconButton from '../../../ui/IconButton.svelte'
  import { X } from '../../../ui/icons'

  interface Props {
    effectIds: Id[]
    sheet: Sheet
    prices: PriceList
    improvisedEffectIds?: readonly Id[]
  }
  let { effectIds = $bindable(), sheet, prices, improvisedEffectIds = [] }: Props = $props()
</script>

{#each effectIds as id (id)}
  {const effect = $derived(prices.effects[id])}
  {const name = $derived(effect?.name ?? 'A deleted effect')}
  <span
    class={[
      'chip effect',
      effect && !getEffectRestriction(effect, sheet, improvisedEffectIds) ? 'accent' : 'danger',
    ]}
    title={effect?.description}
  >
    <bdi class="truncate">{name}</bdi>{effect ? ` · ${getEffectPrice(effect, prices.rulings)} pt` : ''}
    <IconButton
      label="Drop {name}"
      icon={X}
      small
      onclick={() => (effectIds = effectIds.filter((effectId) => effectId !== id))}
    />
  </span>
{/each}

<style>
  .effect {
    padding: 2px 2px 2px 10px;
    border-radius: 14px;
    font-size: 0.925em;
  }
</style>
