<script lang="ts">
  import { getMaxStorablePoints } from '@core/games/esper/rules/power'
  import type { TurnResult } from '@core/games/esper/turn/resolve'
  import type { EsperTurnState } from '@core/games/esper/turn/schema'
  import type { Esper } from '@core/games/esper/types'
  import { getTrackValue } from '@core/queries/selectors'
  import { markDefaultControl } from '../../../lib/default-control'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { FormState } from '../../../stores/commands.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import PowerRiskSummary from './PowerRiskSummary.svelte'

  const {
    esper,
    turnState,
    turnResult,
    hasDefaultControl,
    isHidden,
  }: {
    esper: Esper
    turnState: EsperTurnState
    turnResult: TurnResult
    hasDefaultControl: boolean
    isHidden: boolean
  } = $props()

  const form = new FormState()
  const remainingPoints = $derived(turnResult.remainingPoints)
  const canCharge = $derived(turnState.turnMode !== 'off turn' && remainingPoints > 0 && !turnState.fall)
  const proposedPoints = $derived(turnResult.pointsToStore)
  let points: number | null = $derived(campaignState.resetOnTurnChange(proposedPoints))
  const isStorable = $derived(
    Number.isInteger(points) && (points ?? 0) >= 0 && (points ?? 0) <= getMaxStorablePoints(remainingPoints),
  )

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    if (canCharge && points !== proposedPoints && !(await form.sendCommand('esper.storePoints', { points })))
      return
    await form.sendCommand('turn.next', {})
  }
</script>

<footer hidden={isHidden}>
  <form class="stack tight grow" {onsubmit}>
    <ErrorMessage message={form.error} />
    <div class="row">
      <div class="row wrap grow">
        {#if canCharge}
          <span>Store</span>
          <NumberInput label="Points to store" isLabelHidden min={0} bind:value={points} />
          <span class="muted">of {remainingPoints} left</span>
          {#if isStorable && esper.sheet.level > 0}<PowerRiskSummary
              level={esper.sheet.level}
              storedPoints={points ?? 0}
              prefix="Next roll:"
            />{/if}
        {:else if turnResult.canAct && !turnState.power && getTrackValue(esper, 'stored') > 0}
          <span class="muted small">Ending now halves the {getTrackValue(esper, 'stored')} stored.</span>
        {/if}
      </div>
      <button class={{ primary: hasDefaultControl }} {@attach hasDefaultControl && markDefaultControl}>
        {campaignState.campaign.offTurnAction ? 'Done' : 'End turn'}
        {#if hasDefaultControl}<kbd class="enter"></kbd>{/if}
      </button>
    </div>
  </form>
</footer>

<style>
  footer[hidden] {
    display: none;
  }
</style>
