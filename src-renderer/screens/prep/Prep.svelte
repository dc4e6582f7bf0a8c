<script lang="ts">
  import { sortByIndex } from '@core/encounter/planned-combatants'
  import { findActiveNight } from '@core/queries/nights'
  import RecordNotes from '../../components/notebook/RecordNotes.svelte'
  import { selectFirstField } from '../../lib/default-control'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../stores/commands.svelte'
  import { prepSelection } from '../../stores/prep-selection.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import Field from '../../ui/Field.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Calendar, Moon, NotebookPen, Plus, Trash } from '../../ui/icons'
  import PendingEditScope from '../../ui/PendingEditScope.svelte'
  import PlanEditor from './PlanEditor.svelte'
  import PlanList from './PlanList.svelte'

  const gameNights = $derived(sortByIndex(campaignState.campaign.gameNights))
  const plans = $derived(sortByIndex(campaignState.campaign.plans))
  const selectedGameNight = $derived(campaignState.campaign.gameNights[prepSelection.id ?? ''])
  const plan = $derived(
    selectedGameNight ? undefined : (campaignState.campaign.plans[prepSelection.id ?? ''] ?? plans.at(-1)),
  )
  const gameNight = $derived(selectedGameNight ?? (plan ? undefined : gameNights.at(-1)))
  const activeNight = $derived(findActiveNight(campaignState.campaign))
</script>

<div class="screen">
  <section class="pane" aria-label="Game nights">
    <header>
      <button class="grow" aria-label="Plan a scene" onclick={() => runAction('prep.planScene')}>
        <Plus /> Scene
      </button>
      <button class="grow" aria-label="Plan a fight" onclick={() => runAction('prep.plan')}>
        <Plus /> Fight
      </button>
      <IconButton label="New game night" icon={Calendar} onclick={() => runAction('prep.night')} />
    </header>
    <PlanList selectedId={(plan ?? gameNight)?.id} />
  </section>
  {#if plan}
    {#key plan.id}<PlanEditor {plan} />{/key}
  {:else}
    <section class="pane" aria-label="Game night">
      {#if gameNight}
        {#key gameNight.id}<PendingEditScope id={gameNight.id} name={gameNight.name}>
            <header {@attach prepSelection.isNew && selectFirstField}>
              <Field
                class="grow"
                label="Name of the game night"
                isLabelHidden
                value={gameNight.name}
                commit={(name) => sendCommand('night.save', { id: gameNight.id, name })}
              />
              {#if activeNight?.gameNightId === gameNight.id}
                <span class="chip accent">in progress</span>
              {:else}
                <button
                  class="primary"
                  disabled={!!activeNight}
                  title={activeNight && 'End the night in progress first'}
                  onclick={() => runAction(`begin:${gameNight.id}`)}
                >
                  <Moon /> Begin this night
                </button>
              {/if}
              <IconButton
                label="Delete this game night"
                icon={Trash}
                onclick={() => sendCommandOrToast('night.delete', { id: gameNight.id })}
              />
            </header>
            <div class="scroll stack padded form">
              <RecordNotes
                label="Notes for the night"
                value={gameNight.notes}
                commit={(notes) => sendCommand('night.save', { id: gameNight.id, notes })}
              />
              <div class="row">
                <button onclick={() => runAction('prep.planScene')}><Plus /> Plan a new scene</button>
                <button onclick={() => runAction('prep.plan')}><Plus /> Plan a new fight</button>
              </div>
            </div>
          </PendingEditScope>
        {/key}
      {:else}
        <EmptyState
          icon={NotebookPen}
          text="Plan each scene and fight now, and start it in one step on the night."
        >
          <button class="primary" onclick={() => runAction('prep.plan')}>Plan the first fight</button>
          <button onclick={() => runAction('prep.night')}>New game night</button>
        </EmptyState>
      {/if}
    </section>
  {/if}
</div>

<style>
  .screen {
    grid-template-columns: clamp(216px, 18%, 300px) 1fr;
  }
  header:has(button.grow) {
    gap: 4px;
    padding-inline: 8px 4px;
  }
  button.grow {
    gap: 3px;
    padding-inline: 4px;
  }
</style>
