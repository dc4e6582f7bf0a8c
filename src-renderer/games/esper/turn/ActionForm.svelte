<!-- @component The form that declares or amends an action, with a live preview of its cost and odds. -->
<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { buildAction, type DeclarationContext } from '@core/games/esper/turn/build-action'
  import { computeActionAllocation } from '@core/games/esper/turn/resolve'
  import type { DeclaredAction, EsperTurnState } from '@core/games/esper/turn/schema'
  import type { Esper } from '@core/games/esper/types'
  import { computeDistanceYards } from '@core/queries/map-geometry'
  import type { CommandInput } from '@core/runtime/engine-registry'
  import { catchUserError } from '@core/util/errors'
  import { untrack } from 'svelte'
  import { markDefaultControl, releaseDefaultFocusOnUpdate } from '../../../lib/default-control'
  import { subscribeToMainEvent } from '../../../lib/ipc-client'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { FormState } from '../../../stores/commands.svelte'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { ChevronDown, ChevronRight, X } from '../../../ui/icons'
  import BestPointSplitForAction from '../builder/BestPointSplitForAction.svelte'
  import BuildEditor from '../builder/BuildEditor.svelte'
  import PointsBar from '../builder/PointsBar.svelte'
  import { esperState } from '../state.svelte'
  import {
    type ActionDraft,
    actionDraft,
    allowEffectAgain,
    beginImprovisedAction,
  } from './action-draft.svelte'
  import DescriptionFields from './DescriptionFields.svelte'
  import ImprovisedEffectForm from './ImprovisedEffectForm.svelte'
  import MapTargeting from './MapTargeting.svelte'
  import ModifierFields from './ModifierFields.svelte'
  import TargetPicker from './TargetPicker.svelte'

  const {
    esper,
    turnState,
    pool,
    previousAction,
  }: { esper: Esper; turnState: EsperTurnState; pool: number; previousAction?: DeclaredAction } = $props()

  const form = new FormState()
  const draft = $state(untrack(() => actionDraft.draft as ActionDraft))
  const { kind } = draft.declaration
  const declarationContext: DeclarationContext = $derived({
    campaign: esperState.campaign,
    characterId: esper.id,
    actionId: 'draft',
    timestamp: '',
    improvisedEffectIds: turnState.improvisedEffectIds,
    previousAction,
  })
  const preview = $derived(catchUserError(() => buildAction(declarationContext, draft.declaration)))
  const action = $derived(preview.ok ? preview.value : null)
  const allocation = $derived(action && catchUserError(() => computeActionAllocation(action, pool)))
  const displayedAllocation = $derived(
    allocation?.ok ? allocation.value : { points: action ? sumBreakdown(action.cost) : 0, damage: 0 },
  )
  const errorMessage = $derived(
    !preview.ok ? preview.message : allocation?.ok === false ? allocation.message : null,
  )

  const { encounter } = $derived(campaignState)
  const positions = $derived(encounter?.map.isEnabled ? encounter.map.positions : {})
  const origin = $derived(positions[esper.id])
  const targetPosition = $derived(positions[draft.declaration.targetIds[0] ?? ''])
  let areModifiersOpen = $state(
    draft.declaration.modifier !== 0 ||
      draft.declaration.dodgeModifier !== 0 ||
      draft.declaration.costOverride !== null ||
      draft.declaration.dodgeDeniedIds.length > 0,
  )

  // An error applies to the declaration that was sent, so any edit clears it.
  $effect(() => {
    void preview
    form.clearError()
  })

  const cancelAction = (): null => (actionDraft.draft = null)

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    const input: CommandInput<'esper.declareAction'> = {
      ...draft.declaration,
      amendedActionId: previousAction?.id,
      allowsExtraAction: turnState.actions.length > 0,
    }
    // Closes on the update, which precedes the response, so the preview is not recomputed for the new state.
    await releaseDefaultFocusOnUpdate(form.sendCommand('esper.declareAction', input)).finally(
      subscribeToMainEvent('campaignUpdated', cancelAction),
    )
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.defaultPrevented) return
    event.preventDefault()
    cancelAction()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<form class="stack" aria-label="New action" {onsubmit} {onkeydown}>
  <div class="row">
    {#if kind === 'weapon'}
      <h3 class="grow truncate">{action?.name} <span class="muted">{action?.damageDice}</span></h3>
    {:else}
      <input
        class="grow name"
        dir="auto"
        aria-label="Name of the action"
        placeholder={kind === 'use' ? 'Use of power' : 'Attack'}
        bind:value={draft.declaration.build.name}
      />
    {/if}
    {#if action}
      <span class="muted small numeric">
        accuracy <BreakdownPopover label="Accuracy" breakdown={action.accuracy} />
      </span>
    {/if}
    <button
      type="button"
      class="ghost small"
      aria-expanded={areModifiersOpen}
      onclick={() => (areModifiersOpen = !areModifiersOpen)}
    >
      {#if areModifiersOpen}<ChevronDown />{:else}<ChevronRight />{/if} Modifiers
    </button>
    <IconButton label="Cancel" icon={X} onclick={cancelAction} />
  </div>
  {#if areModifiersOpen}<ModifierFields bind:declaration={draft.declaration} />{/if}
  {#if kind !== 'use'}<TargetPicker
      bind:declaration={draft.declaration}
      {declarationContext}
      isOnMap={origin !== undefined}
      damage={displayedAllocation.damage}
    />{/if}

  {#if kind !== 'weapon'}
    <BuildEditor
      bind:build={draft.declaration.build}
      sheet={esper.sheet}
      improvisedEffectIds={turnState.improvisedEffectIds}
      prices={esperState.prices}
      onallowagain={allowEffectAgain}
      isUse={kind === 'use'}
      ideaOption={{ verb: 'Improvise', onselect: (name) => (draft.idea = name) }}
    >
      <button type="button" onclick={beginImprovisedAction}>Improvise</button>
    </BuildEditor>
    <ImprovisedEffectForm {draft} {esper} />
    <DescriptionFields bind:declaration={draft.declaration} />
    <PointsBar {action} allocation={displayedAllocation} {pool} />
  {/if}
  {#if action && draft.idea === null}
    <BestPointSplitForAction
      {esper}
      {action}
      {pool}
      distanceYards={origin && targetPosition
        ? computeDistanceYards(origin, targetPosition)
        : action.reachYards}
      onapply={(fields) => Object.assign(draft.declaration.build, fields)}
    />
  {/if}

  <div class="stack tight footer">
    <ErrorMessage message={form.error ?? errorMessage} />
    <div class="row">
      <div class="grow">
        {#if encounter && origin && kind !== 'use'}<MapTargeting
            bind:declaration={draft.declaration}
            {encounter}
            characterId={esper.id}
            {origin}
            {action}
            isAmending={previousAction !== undefined}
          />{/if}
      </div>
      <button class="primary" {@attach draft.idea === null && markDefaultControl}>
        {previousAction ? 'Change it' : kind === 'use' ? 'Use it' : 'Attack'} <kbd class="enter"></kbd>
      </button>
    </div>
  </div>
</form>

<style>
  form {
    flex-grow: 1;
    gap: 6px;
  }

  /* It takes the position of the turn's footer, and stays in view while the form scrolls. */
  .footer {
    position: sticky;
    bottom: 0;
    margin: auto -12px 0;
    padding: 6px 12px;
    border-top: 1px solid var(--border);
    border-radius: 0 0 var(--radius-large) var(--radius-large);
    background: var(--pane-background);
  }

  /* Keeps a focused control clear of the footer. Scroll padding would also scroll when Attack is focused. */
  form > :global(:not(.footer) :is(input, select, button)) {
    scroll-margin-bottom: 90px;
  }

  /* While the improvise form is open, number keys select its sizes, not targets. */
  form:has(:global(.improvise-form)) :global(.targets kbd) {
    visibility: hidden;
  }

  input.name:not(:focus, :hover) {
    border-color: transparent;
    background: none;
  }

  input.name {
    margin-left: -8px;
    font: 600 15px var(--font-display);
  }
</style>
