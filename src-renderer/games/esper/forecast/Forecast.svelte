<script lang="ts">
  import { TACTICS } from '@core/games/esper/constants'
  import { computeMarginOfError, type Forecast, SIMULATION_COUNT } from '@core/games/esper/forecast/forecast'
  import { buildSimulationInput, getTactic } from '@core/games/esper/forecast/profiles'
  import type { ForecastSettings } from '@core/games/esper/forecast/settings'
  import { MAX_ROUNDS } from '@core/games/esper/forecast/simulation'
  import type { EsperTypes } from '@core/games/esper/types'
  import { isSameSide } from '@core/queries/sides'
  import { formatPercent } from '@core/util/text'
  import { unwrapOrToast } from '../../../stores/commands.svelte'
  import type { PlanPaneProps } from '../../../stores/game-view'
  import EmptyState from '../../../ui/EmptyState.svelte'
  import FractionBar from '../../../ui/FractionBar.svelte'
  import { ChartColumn } from '../../../ui/icons'
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'
  import Select from '../../../ui/Select.svelte'
  import { esperState } from '../state.svelte'
  import Balance from './Balance.svelte'
  import RoundsChart from './RoundsChart.svelte'
  import type { ForecastJob, ForecastProgress } from './worker'

  const { planId, plannedCombatants, planData, save }: PlanPaneProps<EsperTypes> = $props()

  const MAX_LISTED_COMBATANTS = 40
  const ARRIVAL_OPTIONS = [
    [null, 'Stay out'],
    ...[1, 2, 3, 4, 5].map((round) => [round, `Arrive in round ${round}`] as const),
  ] as const

  const { tactics: tacticEntries = [], reserveRound = null }: Partial<ForecastSettings> = $derived(
    planData ?? {},
  )
  const tactics = $derived(new Map(tacticEntries))
  const updateSettings = (fields: Partial<ForecastSettings>): unknown =>
    unwrapOrToast(save({ tactics: tacticEntries, reserveRound, ...fields }))
  let forecast = $state.raw<Forecast | null>(null)
  let completedCount = $state(0)
  let jobId = 0

  const simulationInput = $derived(
    buildSimulationInput(esperState.campaign, plannedCombatants, tactics, reserveRound),
  )
  const hasOpposingSides = $derived(
    simulationInput.profiles.some(({ side }) => side !== simulationInput.profiles[0]?.side),
  )
  // Compared as JSON, so that an edit that changes no combatant does not restart the forecast.
  const simulationInputJson = $derived(hasOpposingSides ? JSON.stringify(simulationInput) : null)

  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
  worker.onmessage = ({ data }: MessageEvent<ForecastProgress>) => {
    if (data.jobId !== jobId || !data.forecast) return
    forecast = data.forecast
    completedCount = data.forecast.simulationCount
  }
  $effect(() => () => worker.terminate())
  $effect(() => {
    completedCount = 0
    if (simulationInputJson)
      worker.postMessage({ jobId: ++jobId, input: JSON.parse(simulationInputJson) } satisfies ForecastJob)
    else [forecast, jobId] = [null, jobId + 1]
  })
</script>

<section class="pane" aria-label="Forecast" aria-busy={hasOpposingSides && completedCount < SIMULATION_COUNT}>
  <header>
    <h2 class="grow">Forecast</h2>
    {#if hasOpposingSides && completedCount < SIMULATION_COUNT}<progress
        aria-label="Fights played"
        value={completedCount / SIMULATION_COUNT}
      ></progress>
    {:else if hasOpposingSides}<span class="muted small">
        {SIMULATION_COUNT.toLocaleString('en')} fights
      </span>{/if}
  </header>
  <div class="scroll stack loose padded">
    {#if !hasOpposingSides}<EmptyState
        icon={ChartColumn}
        text="With two sides in the plan, this shows how the fight is likely to go."
      />{/if}
    {#if forecast}
      {const { simulationCount, drawCount, sides, countsByFinalRound, combatantDownCounts } =
        $derived(forecast)}
      {const hasRounds = $derived(countsByFinalRound.some(Boolean))}
      <div class="stack">
        {#each sides as { name, winCount, damage, selfInflictedDamage } (name)}
          <div class="card stack tight" role="group" aria-label={name}>
            <div class="row">
              <h3 class="grow truncate"><bdi>{name}</bdi></h3>
              <span class="numeric">
                <b>{formatPercent(winCount / simulationCount)}</b>
                <span class="muted small">
                  ± {(computeMarginOfError(winCount, simulationCount) * 100).toFixed(1)} to win
                </span>
              </span>
            </div>
            <FractionBar value={winCount} max={simulationCount} tone="accent" />
            <div class="row wrap">
              <SegmentedControl
                label="{name}’s tactics"
                isLabelHidden
                options={TACTICS}
                value={getTactic(tactics, name)}
                onchange={(tactic) =>
                  updateSettings({
                    tactics: [...tacticEntries.filter(([side]) => !isSameSide(side, name)), [name, tactic]],
                  })}
              />
              <span class="muted small grow self-inflicted">
                {formatPercent(selfInflictedDamage / damage || 0)} of its damage is self-inflicted
              </span>
            </div>
          </div>
        {/each}
        {#if drawCount && hasRounds}<p class="muted small">
            {formatPercent(drawCount / simulationCount)} are drawn, with no winner after {MAX_ROUNDS} rounds.
          </p>{/if}
      </div>
      <Balance {planId} input={simulationInput} />
      {#if hasRounds}<RoundsChart {countsByFinalRound} {simulationCount} />
      {:else}<p>No round is played: fewer than two sides have anyone standing.</p>{/if}
      <table class="data-table small">
        <thead><tr><th>Who</th><th>Chance to fall</th></tr></thead>
        <tbody>
          {#each combatantDownCounts.slice(0, MAX_LISTED_COMBATANTS) as { name, side, startSummary, count }, index (index)}
            <tr>
              <td>
                <bdi>{name}</bdi> <span class="muted">· <bdi>{side}</bdi></span>
                {#if startSummary}<span class="muted">· <bdi>{startSummary}</bdi></span>{/if}
              </td><td>
                {formatPercent(count / simulationCount)}
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      {#if combatantDownCounts.length > MAX_LISTED_COMBATANTS}<p class="muted small">
          And {combatantDownCounts.length - MAX_LISTED_COMBATANTS} more.
        </p>{/if}
    {/if}
    {#if plannedCombatants.some(({ member }) => member.reserve)}<Select
        label="Reserves"
        options={ARRIVAL_OPTIONS}
        value={reserveRound}
        onchange={(reserveRound) => updateSettings({ reserveRound })}
      />{/if}
    {#if hasOpposingSides}
      <div class="stack tight muted small">
        <p><strong>All-in:</strong> the whole pool as damage, at a random enemy.</p>
        <p>
          <strong>As prepared:</strong> the costliest saved attack that it can afford, with conditions and defence;
          or it charges. With none saved, it goes all-in.
        </p>
        <p>
          <strong>Left out:</strong> the map, cover and surprise; healing, retreat and improvising; the three mental
          modes; and all but one target of an area. Players will do better than this.
        </p>
      </div>
    {/if}
  </div>
</section>

<style>
  b {
    font: 600 22px var(--font-display);
  }
  .self-inflicted {
    min-width: 110px;
    text-align: right;
  }
</style>
