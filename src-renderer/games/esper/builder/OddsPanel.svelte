<!-- @component An attack's cost and exact odds for a trial pool. It reads no store, so the player kit can use it. -->
<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import type { AttackPreview, TargetPreview } from '@core/games/esper/price-book/attack-preview'
  import { computeAffordProbability, computePowerOdds } from '@core/games/esper/rules/odds'
  import { computeMinPoints } from '@core/games/esper/rules/pricing'
  import { computeActionAllocation, getAttackCost } from '@core/games/esper/turn/resolve'
  import { catchUserError } from '@core/util/errors'
  import { formatPercent } from '@core/util/text'
  import type { Snippet } from 'svelte'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import { formatOddsAgainst } from './odds'
  import PointsBar from './PointsBar.svelte'

  interface Props {
    action: AttackPreview
    target: TargetPreview | undefined
    level: number
    /** The pool that was typed, or null for an average roll. */
    poolPointsOverride: number | null
    /** The controls that choose `target`. */
    targetFields: Snippet
    /** Rendered below the figures, with the pool that they are computed for. */
    footer?: Snippet<[poolPoints: number]>
  }
  let { action, target, level, poolPointsOverride = $bindable(), targetFields, footer }: Props = $props()

  const MEAN_FACE = 5.5
  const { backlash, outcomeCount } = $derived(computePowerOdds(level, 0))
  const { build } = $derived(action.declaration)
  const cost = $derived(sumBreakdown(action.cost))
  const minPoints = $derived(
    computeMinPoints(getAttackCost(action), Number.isInteger(build.damage) ? build.damage : 'least'),
  )
  const poolPoints = $derived(
    Number.isInteger(poolPointsOverride)
      ? (poolPointsOverride ?? 0)
      : Math.max(minPoints, Math.round(level * MEAN_FACE)),
  )
  const allocation = $derived(catchUserError(() => computeActionAllocation(action, poolPoints)))
  const { points, damage } = $derived(allocation.ok ? allocation.value : { points: cost, damage: 0 })
  const affordProbability = $derived(computeAffordProbability(level, minPoints))
  const odds = $derived(target && formatOddsAgainst(action, target, damage))
</script>

{#snippet renderFigure(value: string, label: string)}
  <div class="card">
    <dt class="muted small">{label}</dt>
    <dd>{value}</dd>
  </div>
{/snippet}

<section class="stack" aria-label="Odds">
  <div class="row wrap align-bottom">
    <NumberInput
      label="Pool"
      min={0}
      emptyValue={null}
      placeholder={`${poolPoints}`}
      bind:value={poolPointsOverride}
    />
    {@render targetFields()}
    <p class="check muted">Accuracy <BreakdownPopover label="Accuracy" breakdown={action.accuracy} /></p>
  </div>
  <PointsBar {action} allocation={{ points, damage }} pool={poolPoints} />
  <ErrorMessage message={allocation.ok ? null : allocation.message} />
  <dl>
    {@render renderFigure(`${minPoints}`, 'Points needed')}
    {@render renderFigure(odds?.hitProbability ?? '–', 'Chance to hit')}
    {@render renderFigure(odds?.expectedDamage ?? '–', 'Expected damage')}
    {@render renderFigure(formatPercent(affordProbability.withoutCharging), 'Affordable on a fresh roll')}
    {@render renderFigure(formatPercent(affordProbability.afterCharging), 'Affordable after charging')}
  </dl>
  <p class="muted small">
    {#if minPoints > cost}The points needed include {minPoints - cost} for damage.{/if}
    {#if backlash > 0}Backlash leaves no pool on {formatPercent(backlash / outcomeCount)} of rolls, whatever the
      price.{/if}
  </p>
  {@render footer?.(poolPoints)}
</section>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;

    > div {
      display: flex;
      flex: 1 1 var(--figure-width, 150px);
      flex-direction: column;
      justify-content: space-between;
    }

    > div:nth-child(n + 4) {
      flex-basis: 150px;
    }
  }

  dd {
    font: 600 26px var(--font-display);
  }
</style>
