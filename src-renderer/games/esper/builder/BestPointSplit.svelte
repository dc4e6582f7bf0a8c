<!-- @component Proposes the best splits of a pool, and compares attacking with charging. It reads no store, so the player kit can use it. -->
<script lang="ts">
  import {
    findBestPointSplits,
    type PointSplit,
    type SplitSearchInput,
  } from '@core/games/esper/price-book/best-split'
  import { POINTS_PER_NEGATED_DAMAGE } from '@core/games/esper/rules/attack'
  import type { AttackBuild } from '@core/games/esper/sheet'
  import { formatCount, formatPercent } from '@core/util/text'
  import type { Snippet } from 'svelte'

  interface Props {
    searchInput: SplitSearchInput
    onapply: (fields: Pick<AttackBuild, 'range' | 'area' | 'damage'>) => void
    /** Rendered in the button that `applyNextSplit` would press. */
    shortcutLabel?: Snippet
  }
  const { searchInput, onapply, shortcutLabel }: Props = $props()

  const { build, pool } = $derived(searchInput)
  const bestSplits = $derived(findBestPointSplits(searchInput))
  const { attackOutlook, chargeOutlook } = $derived(bestSplits)
  const proposals = $derived.by((): [label: string, split: PointSplit, outcome: string][] => {
    const { maxDamageSplit, maxDropChanceSplit } = bestSplits
    if (!maxDamageSplit?.expectedDamage) return []
    // A target's button shows the damage before any defence, so the difference is named.
    const canDefend = searchInput.target.storedPoints >= POINTS_PER_NEGATED_DAMAGE
    const damageText = `${maxDamageSplit.expectedDamage.toFixed(1)} on average${canDefend ? ' after defence' : ''}`
    if (!maxDropChanceSplit) return [['Most damage', maxDamageSplit, damageText]]
    const dropText = `${formatPercent(maxDropChanceSplit.dropProbability)} to reach 0 HP`
    return maxDropChanceSplit.area === maxDamageSplit.area
      ? [['Best split', maxDamageSplit, `${damageText}, ${dropText}`]]
      : [
          ['Most damage', maxDamageSplit, damageText],
          ['Best chance to drop', maxDropChanceSplit, dropText],
        ]
  })
  const appliedIndex = $derived(
    proposals.findIndex(
      ([, { range, area }]) => range === build.range && area === build.area && build.damage === 'rest',
    ),
  )
  const nextIndex = $derived((appliedIndex + 1) % proposals.length)
  const applySplit = ({ range, area }: PointSplit): void => onapply({ range, area, damage: 'rest' })

  export const hasSplitProposals = (): boolean => proposals.length > 0

  export function applyNextSplit(): void {
    const nextSplit = proposals[nextIndex]?.[1]
    if (nextSplit) applySplit(nextSplit)
  }
</script>

<div class="row wrap tight" role="group" aria-label="Best split">
  {#each proposals as [label, split, outcome], index (label)}
    <button
      type="button"
      class="small"
      aria-pressed={index === appliedIndex}
      onclick={() => applySplit(split)}
    >
      <span class="label">
        {label}: range {split.range}, area {split.area}, damage {split.damage};
        <span class="muted outcome">{outcome}</span>
      </span>
      {#if index === nextIndex && index !== appliedIndex}{@render shortcutLabel?.()}{/if}
    </button>
  {:else}
    <span class="muted small">
      {#if bestSplits.maxDamageSplit?.damage && bestSplits.maxDamageSplit.hitProbability > 0}Armour and stored
        points stop the {bestSplits.maxDamageSplit.damage} damage that {formatCount(pool, 'point')} can buy.{:else}No
        split of {formatCount(pool, 'point')} can damage this target.{/if}
    </span>
  {/each}
  {#if chargeOutlook.expectedDamage > 0}
    {const isChargingBetter = $derived(chargeOutlook.expectedDamage > attackOutlook.expectedDamage)}
    <p class={['small', isChargingBetter ? 'warning' : 'muted']}>
      Over two turns: {attackOutlook.expectedDamage.toFixed(1)} damage by attacking, {chargeOutlook.expectedDamage.toFixed(
        1,
      )} by charging first{isChargingBetter
        ? `, at ${(chargeOutlook.selfDamage - attackOutlook.selfDamage).toFixed(1)} HP more in backlash and overflow`
        : ''}.
    </p>
  {/if}
</div>

<style>
  button {
    white-space: normal;
    text-align: start;
  }

  .label {
    flex: 1 1 0;
  }

  .outcome {
    display: inline-block;
  }
</style>
