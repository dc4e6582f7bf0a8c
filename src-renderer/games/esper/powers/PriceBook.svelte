<script lang="ts">
  import { EFFECT_SIZES } from '@core/games/esper/constants'
  import { getEffectPrice } from '@core/games/esper/price-book/builds'
  import type { Effect } from '@core/games/esper/price-book/schema'
  import { compareByName } from '@core/queries/characters'
  import type { Snippet } from 'svelte'
  import { VList } from 'virtua/svelte'
  import { runAction } from '../../../stores/actions'
  import EmptyState from '../../../ui/EmptyState.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Plus, Printer, Search, Zap } from '../../../ui/icons'
  import Select from '../../../ui/Select.svelte'
  import { STATUS_LABELS } from '../builder/effect-labels'
  import { searchEffects } from '../builder/effect-search'
  import { esperState } from '../state.svelte'
  import EffectEditor from './EffectEditor.svelte'
  import { createProposedEffect, powersNavigation } from './navigation.svelte'

  const { tabs }: { tabs: Snippet } = $props()

  let query = $state('')
  let filter: string | null = $state(null)

  const FILTERS = [
    [null, 'All'],
    ...Object.entries(STATUS_LABELS).map(([status, [statusLabel]]) => [status, statusLabel] as const),
    ...EFFECT_SIZES.map((size) => [size, size] as const),
  ] as const

  // Proposed effects sort first.
  const isAwaitingRuling = ({ status }: Effect): boolean => status === 'proposed'
  const sortedEffects = $derived(
    Object.values(esperState.effects).sort(
      (first, second) =>
        Number(isAwaitingRuling(second)) - Number(isAwaitingRuling(first)) || compareByName(first, second),
    ),
  )
  const matchingEffects = $derived(
    searchEffects(
      sortedEffects.filter(({ status, size }) => filter === null || status === filter || size === filter),
      query,
    ),
  )
  const selectedEffect = $derived(esperState.effects[powersNavigation.effectId ?? ''] ?? matchingEffects[0])

  // Pins the default selection, because ruling on the first effect moves it in the list.
  $effect(() => {
    if (selectedEffect) powersNavigation.effectId = selectedEffect.id
  })

  $effect(() => () => (powersNavigation.newEffectId = null))
</script>

<div class="screen">
  <section class="pane" aria-label="Effects">
    <header>
      {@render tabs()}<span class="grow"></span>
      <IconButton label="Print the price list" icon={Printer} onclick={() => runAction('esper.priceList')} />
      <button onclick={() => createProposedEffect(query)}><Plus /> New effect</button>
    </header>
    <div class="row padded">
      <input
        class="grow"
        type="search"
        aria-label="Search the effects"
        placeholder="Search {sortedEffects.length} effects"
        bind:value={() => query, (text) => ([query, powersNavigation.effectId] = [text, null])}
      />
      <Select label="Show" isLabelHidden options={FILTERS} bind:value={filter} />
    </div>
    {#if matchingEffects.length > 0}
      <div class="list">
        <VList data={matchingEffects} getKey={({ id }) => id} itemSize={34}>
          {#snippet children(effect)}
            {const [statusLabel, tone] = $derived(STATUS_LABELS[effect.status])}
            <button
              class="item"
              aria-current={effect.id === selectedEffect?.id}
              onclick={() => (powersNavigation.effectId = effect.id)}
            >
              <strong class="price numeric">{getEffectPrice(effect, esperState.rulings)}</strong>
              <span class="grow truncate"><bdi>{effect.name}</bdi></span>
              {#if effect.power}<span class="chip"><bdi class="truncate">{effect.power}</bdi></span>{/if}
              {#if effect.visibility === 'gm'}<span class="chip warning">GM only</span>{/if}
              {#if effect.status !== 'approved'}<span class={['chip', tone]}>{statusLabel}</span>{/if}
              <span class="muted small size">{effect.size} {effect.kind}</span>
            </button>
          {/snippet}
        </VList>
      </div>
    {:else}
      <EmptyState icon={Search} text="No effect matches.">
        <button onclick={() => createProposedEffect(query)}>Propose it</button>
      </EmptyState>
    {/if}
  </section>

  <section class="pane" aria-label="Effect">
    {#if selectedEffect}
      {#key selectedEffect.id}<EffectEditor
          effect={selectedEffect}
          isNew={selectedEffect.id === powersNavigation.newEffectId}
        />{/key}
    {:else}
      <EmptyState
        icon={Zap}
        text="An effect is something that an attack does besides damage, at the price that you rule."
      />
    {/if}
  </section>
</div>

<style>
  .screen {
    grid-template-columns: 1fr 1fr;
  }

  .list {
    flex: 1;
    padding: 0 6px 6px;
  }

  .item {
    height: 34px;
  }

  .price {
    min-width: 24px;
    border-radius: 6px;
    background: var(--hover-background);
    font: 600 13px / 24px var(--font-display);
    text-align: center;
  }

  .size {
    width: 104px;
    text-align: right;
  }
</style>
