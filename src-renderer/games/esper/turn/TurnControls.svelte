<script lang="ts">
  import { resolveTurn } from '@core/games/esper/turn/resolve'
  import type { EsperTurnState } from '@core/games/esper/turn/schema'
  import type { Turn } from '@core/model/encounter'
  import { requireCharacter } from '@core/queries/selectors'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { esperState } from '../state.svelte'
  import { actionDraft } from './action-draft.svelte'
  import ActionCard from './ActionCard.svelte'
  import ActionForm from './ActionForm.svelte'
  import ActionList from './ActionList.svelte'
  import CollapseStep from './CollapseStep.svelte'
  import { findActiveDefenceId } from './defence'
  import EndStep from './EndStep.svelte'
  import PowerStep from './PowerStep.svelte'

  const { turn }: { turn: Turn<EsperTurnState> } = $props()

  const turnState = $derived(turn.state)
  const esper = $derived(requireCharacter(esperState.campaign, turn.characterId))
  const turnResult = $derived(resolveTurn(turnState))
  const awaitsPowerRoll = $derived(
    turnResult.canAct &&
      !turnState.fall &&
      !turnState.power &&
      esper.sheet.level > 0 &&
      turnState.actions.length === 0,
  )
  const draft = $derived(
    turnResult.canAct &&
      (!turnState.fall || turnState.fall.priorActionIds.includes(actionDraft.draft?.amendedActionId ?? ''))
      ? actionDraft.draft
      : null,
  )
  const amendedAction = $derived(
    turnResult.actionResults.find(({ action }) => action.id === draft?.amendedActionId),
  )
  const isReadyToEnd = $derived(turnResult.pendingRolls.length === 0 && !draft && !awaitsPowerRoll)
  let answeredDefenceIds: string[] = $derived(campaignState.resetOnTurnChange([]))
  // While a draft is open, number keys select its targets.
  const activeDefenceId = $derived(
    draft ? undefined : findActiveDefenceId(turnResult.actionResults, answeredDefenceIds),
  )
</script>

<div class={['scroll stack padded', { drafting: draft }]}>
  {#if turnState.collapse}{#key campaignState.turnKey}<CollapseStep
        {esper}
        collapse={turnState.collapse}
        state={turnResult.state}
      />{/key}{/if}
  {#if turnResult.canAct}
    {#if (esper.sheet.level > 0 && (turnState.power || !turnState.fall)) || turnState.power?.storedPoints}<PowerStep
        {esper}
        {turnState}
        powerResult={turnResult.powerResult}
        hasDefaultControl={awaitsPowerRoll && !draft}
        isCompact={!!draft}
      />{/if}
    {#each turnResult.actionResults as actionResult (actionResult.action.id)}
      {#if actionResult !== amendedAction}<ActionCard
          {actionResult}
          {esper}
          nextRoll={draft ? undefined : turnResult.pendingRolls[0]}
          {activeDefenceId}
          ondefend={(id) => (answeredDefenceIds = [...answeredDefenceIds, id])}
        />{/if}
    {/each}
    {#if draft}
      {#key draft}<ActionForm
          {esper}
          {turnState}
          pool={amendedAction?.pool ?? turnResult.remainingPoints}
          previousAction={amendedAction?.action}
        />{/key}
    {:else if turnState.fall}
      <p class="callout danger">
        <span>
          <bdi>{turnState.character.name}</bdi> has fallen, and takes no further action in this turn.
        </span>
      </p>
    {:else if turnResult.pendingRolls.length === 0}
      <ActionList
        {esper}
        pool={turnResult.remainingPoints}
        hasActed={turnState.actions.length > 0}
        hasPower={turnState.power !== null}
        {awaitsPowerRoll}
      />
    {/if}
  {:else if turnResult.state === 'standing'}
    <p class="callout">A condition takes the rest of this turn.</p>
  {/if}
</div>

<EndStep {esper} {turnState} {turnResult} hasDefaultControl={isReadyToEnd} isHidden={!!draft} />

<style>
  /* The action form fits above a map at 1366×768. */
  .drafting {
    gap: 4px;
    padding-block: 6px 0;
  }
</style>
