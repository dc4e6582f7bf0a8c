<!-- @component Prices a new effect beside its precedents. Enter moves to the sizes, and 1, 2 or 3 selects one. -->
<script lang="ts">
  import { EFFECT_KINDS, EFFECT_SIZES, type EffectSize } from '@core/games/esper/constants'
  import { canAllowAgain, getEffectRestriction, type PriceList } from '@core/games/esper/price-book/builds'
  import type { Effect } from '@core/games/esper/price-book/schema'
  import type { Sheet } from '@core/games/esper/sheet'
  import type { ConditionKind, Id } from '@core/model/character'
  import { capitalizeWord } from '@core/util/text'
  import { focusOnMount } from '../../../lib/default-control'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'
  import Select from '../../../ui/Select.svelte'
  import { createEffectCondition, KIND_DESCRIPTIONS, listConditionOptions } from './effect-labels'
  import PrecedentList from './PrecedentList.svelte'

  interface Props {
    label: string
    idea: string
    sheet: Sheet
    prices: PriceList
    conditionKinds: Record<Id, ConditionKind>
    error: string | null
    onpriceeffect: (fields: Pick<Effect, 'name' | 'size' | 'kind' | 'condition'>) => unknown
    /** Called with a precedent that `sheet` may buy. */
    onuseeffect: (effectId: Id) => unknown
    /** Called with a precedent that was allowed once. */
    onallowagain?: (effectId: Id) => unknown
    oncancel: () => unknown
  }
  let {
    label,
    idea = $bindable(),
    sheet,
    prices,
    conditionKinds,
    error,
    onpriceeffect,
    onuseeffect,
    onallowagain,
    oncancel,
  }: Props = $props()

  let kind: Effect['kind'] = $state('benefit')
  let conditionKindId: Id | null = $state(null)
  let sizeButtonGroup: HTMLElement | undefined = $state()

  const ruleWithSize = (size: EffectSize): unknown =>
    onpriceeffect({
      name: idea,
      size,
      kind,
      condition: createEffectCondition(conditionKindId, conditionKinds),
    })

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return
    const size = event.target instanceof HTMLButtonElement ? EFFECT_SIZES[Number(event.key) - 1] : undefined
    if (size) ruleWithSize(size)
    else if (event.key === 'Escape') oncancel()
    else if (event.key === 'Enter' && event.target instanceof HTMLInputElement)
      sizeButtonGroup?.querySelector('button')?.focus()
    else return
    event.preventDefault()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div class="improvise-form stack" role="group" aria-label={label} {onkeydown}>
  <input
    dir="auto"
    aria-label="The idea"
    placeholder="What does the player try? Then Enter, and 1, 2 or 3"
    bind:value={idea}
    {@attach focusOnMount}
  />
  <div class="row wrap">
    <div class="row tight" bind:this={sizeButtonGroup}>
      {#each EFFECT_SIZES as size, index (size)}
        <button type="button" onclick={() => ruleWithSize(size)}>
          <kbd>{index + 1}</kbd>
          {capitalizeWord(size)}
          <span class="muted small">{prices.rulings[size]} pt</span>
        </button>
      {/each}
    </div>
    <SegmentedControl label="Kind" isLabelHidden options={EFFECT_KINDS} bind:value={kind} />
    <Select
      label="Inflicts"
      isLabelHidden
      options={listConditionOptions(conditionKinds)}
      bind:value={conditionKindId}
    />
    <button type="button" class="ghost" onclick={oncancel}>Close</button>
  </div>
  <p class="muted small">{KIND_DESCRIPTIONS[kind]}</p>
  <ErrorMessage message={error} />
  <PrecedentList {idea} {prices}>
    {#snippet controls(effect)}
      {#if !getEffectRestriction(effect, sheet)}
        <button type="button" class="small" onclick={() => onuseeffect(effect.id)}>Use it</button>
      {:else if onallowagain && canAllowAgain(effect, sheet)}
        <button type="button" class="small" onclick={() => onallowagain(effect.id)}>Allow again</button>
      {/if}
    {/snippet}
  </PrecedentList>
</div>

<style>
  .improvise-form {
    gap: 6px;
    padding: 8px;
    border-radius: var(--radius);
    background: var(--accent-subtle);
  }
</style>
