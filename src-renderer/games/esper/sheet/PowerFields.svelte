<script lang="ts">
  import { POWER_CATEGORIES } from '@core/games/esper/constants'
  import { computeItemizedCost } from '@core/games/esper/price-book/builds'
  import { createPowerId, findOriginalPowerName } from '@core/games/esper/price-book/power-ids'
  import { getRangeChart } from '@core/games/esper/rules/pricing'
  import type { Esper } from '@core/games/esper/types'
  import { normalizeForSearch } from '@core/util/text'
  import { editSheet } from '../../../components/sheet/edit-sheet'
  import { unwrapOrToast } from '../../../stores/commands.svelte'
  import { parseNumberInput } from '../../../stores/text-input'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import Field from '../../../ui/Field.svelte'
  import { Zap } from '../../../ui/icons'
  import Select from '../../../ui/Select.svelte'
  import { openBuilder } from '../powers/navigation.svelte'
  import { esperState } from '../state.svelte'

  const { esper }: { esper: Esper } = $props()

  const listId = $props.id()
  const { sheet } = $derived(esper)
  const powers = $derived(esperState.campaign.gameData.powers)
  const defaultChart = $derived(getRangeChart({ rangeChart: null }, esperState.rulings))
  const originalName = $derived(findOriginalPowerName(esperState.campaign.gameData, sheet))

  /** The category whose table lists `power`, or else the sheet's current category. */
  const findCategory = (power: string): string | null =>
    POWER_CATEGORIES.find((category) =>
      powers[category].some((tablePower) => normalizeForSearch(tablePower) === normalizeForSearch(power)),
    ) ?? sheet.category
</script>

<section class="stack">
  <div class="row wrap align-top">
    <Field
      class="grow"
      label="Power"
      list={listId}
      value={sheet.power}
      commit={(power) => editSheet(esper, { power, category: findCategory(power) })}
    />
    <datalist id={listId}>
      {#each Object.values(powers).flat() as power, index (index)}<option value={power}></option>{/each}
    </datalist>
    <Select
      label="Category"
      value={sheet.category}
      options={[[null, 'None'], ...POWER_CATEGORIES]}
      onchange={(category) => unwrapOrToast(editSheet(esper, { category }))}
    />
  </div>
  {#if originalName}
    <p class="callout small">
      <span class="grow">Uses the effects that are priced for <bdi>{originalName}</bdi>.</span>
      <button
        class="small"
        onclick={() => unwrapOrToast(editSheet(esper, { powerId: createPowerId(sheet.power) }))}
      >
        It is a different power
      </button>
    </p>
  {/if}
  <Field
    label="What the power does"
    kind="lines"
    value={sheet.powerDescription}
    commit={(powerDescription) => editSheet(esper, { powerDescription })}
  />
  <div class="row wrap align-bottom">
    <Checkbox
      label="Harmless without an effect"
      hint="The power deals no damage unless an attack buys an effect"
      checked={sheet.harmless}
      onchange={(harmless) => unwrapOrToast(editSheet(esper, { harmless }))}
    />
    <Checkbox
      label="Custom range chart"
      hint="Usually a point of range is {defaultChart.yardsPerPoint} yards, up to {defaultChart.maxPoints} points"
      checked={sheet.rangeChart !== null}
      onchange={(hasOwnChart) =>
        unwrapOrToast(editSheet(esper, { rangeChart: hasOwnChart ? defaultChart : null }))}
    />
    {#if sheet.rangeChart}
      {#each [['yardsPerPoint', 'Yards per point'], ['maxPoints', 'Max points']] as const as [key, label] (key)}
        <Field
          {label}
          kind="number"
          value={sheet.rangeChart[key]}
          commit={(text) =>
            editSheet(esper, { rangeChart: { ...sheet.rangeChart, [key]: parseNumberInput(text) } })}
        />
      {/each}
    {/if}
  </div>
  <div class="row wrap tight" role="group" aria-label="Saved attacks">
    {#each sheet.attacks as attack (attack.id)}
      {const { cost } = $derived(computeItemizedCost(attack, sheet, esperState.prices))}
      <button onclick={() => openBuilder(esper.id, attack.id)}>
        <bdi class="truncate">{attack.name}</bdi><span class="muted">{cost} pt + damage</span>
      </button>
    {/each}
    <button class="ghost" onclick={() => openBuilder(esper.id, null)}><Zap /> Build an attack</button>
  </div>
</section>
