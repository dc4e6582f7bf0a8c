<!-- @component Edits a build's range, area, damage and type. It reads no store, so the player kit can use it. -->
<script lang="ts">
  import { MENTAL_MODES } from '@core/games/esper/constants'
  import { computeRangePoints, getRangeChart } from '@core/games/esper/rules/pricing'
  import type { Rulings } from '@core/games/esper/rulings'
  import type { AttackBuild, Sheet } from '@core/games/esper/sheet'
  import { capitalizeWord } from '@core/util/text'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import Select from '../../../ui/Select.svelte'
  import PointsInput from './PointsInput.svelte'

  interface Props {
    build: AttackBuild
    sheet: Sheet
    rulings: Rulings
    /** A use of power, which has no damage and no target. */
    isUse?: boolean
  }
  let { build = $bindable(), sheet, rulings, isUse = false }: Props = $props()

  const ATTACK_TYPES = [
    ['physical', 'Physical'],
    ['mental', 'Mental'],
    ...MENTAL_MODES.map((mode) => [mode, `Mind: ${capitalizeWord(mode)}`] as const),
  ] as const
  const rangeChart = $derived(getRangeChart(sheet, rulings))

  function setAttackType(attackType: (typeof ATTACK_TYPES)[number][0]): void {
    const mode = attackType === 'physical' || attackType === 'mental' ? null : attackType
    // A mode deals no damage unless the GM adds some.
    if (Boolean(mode) !== Boolean(build.mode)) build.damage = mode ? 'least' : 'rest'
    build.mode = mode
    build.isMental = attackType !== 'physical'
  }
</script>

<div class="row wrap align-bottom build-fields">
  <PointsInput
    label="Range"
    unit={{ name: 'yards', symbol: 'yd' }}
    convertToUnits={(points) => Math.max(rulings.shortRange, points * rangeChart.yardsPerPoint)}
    convertToPoints={(yards) => computeRangePoints(yards, rangeChart, rulings.shortRange)}
    bind:points={build.range}
  />
  <PointsInput
    label="Area"
    unit={{ name: 'square yards', symbol: 'sq yd' }}
    convertToUnits={(points) => points * rulings.squareYardsPerPoint}
    convertToPoints={(squareYards) => Math.ceil(squareYards / rulings.squareYardsPerPoint)}
    bind:points={build.area}
  />
  <div class="row wrap align-bottom">
    <Select
      label={isUse ? 'Spend' : 'Damage'}
      value={build.damage === 'rest' || build.damage === 'least' ? build.damage : 'fixed'}
      options={[
        ['rest', 'Rest of pool'],
        ['least', 'Minimum'],
        ['fixed', isUse ? 'More' : 'Fixed'],
      ]}
      onchange={(damageMode: 'rest' | 'least' | 'fixed') =>
        (build.damage = damageMode === 'fixed' ? 1 : damageMode)}
    />
    {#if !isUse || (build.damage !== 'rest' && build.damage !== 'least')}
      <div class={['amount', { unused: build.damage === 'rest' || build.damage === 'least' }]}>
        <NumberInput
          label={isUse ? 'Points' : 'Amount'}
          min={0}
          emptyValue={null}
          placeholder="–"
          bind:value={
            () => (build.damage === 'rest' || build.damage === 'least' ? null : build.damage),
            (amount) => (build.damage = amount ?? 'rest')
          }
        />
      </div>
    {/if}
    {#if !isUse}<Select
        label="Type"
        value={build.mode ?? (build.isMental ? 'mental' : 'physical')}
        options={ATTACK_TYPES}
        onchange={setAttackType}
      />{/if}
  </div>
</div>

<style>
  .build-fields {
    column-gap: 10px;

    /* Sized to the selected option, so that the fields fit one line of the turn pane. */
    :global(select) {
      field-sizing: content;
    }
  }

  .amount {
    display: contents;
  }

  /* The turn pane of a narrow window fits one line only without Amount, which choosing Fixed shows. */
  @media (width < 1200px) {
    :global(.turn) .build-fields {
      column-gap: 6px;

      .row {
        column-gap: 4px;
      }

      .unused {
        display: none;
      }

      :global(select) {
        padding-inline: 2px 0;
        font-size: 13px;
      }
    }
  }
</style>
