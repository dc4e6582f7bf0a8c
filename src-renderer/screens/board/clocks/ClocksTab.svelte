<!-- @component The running clocks with all their controls, and the reminders of the encounter on the board. -->
<script lang="ts">
  import { runAction } from '../../../stores/actions'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { clockStore } from '../../../stores/clocks.svelte'
  import { sendCommandOrToast } from '../../../stores/commands.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Plus, X } from '../../../ui/icons'
  import ClockRow from './ClockRow.svelte'

  const reminders = $derived(
    campaignState.encounter?.reminders.toSorted((first, second) => first.round - second.round) ?? [],
  )
</script>

<div class="scroll stack">
  {#if clockStore.activeClocks.length > 0}
    <ul class="stack tight" aria-label="Running clocks">
      {#each clockStore.activeClocks as clock (clock.id)}<ClockRow {clock} />{/each}
    </ul>
  {:else}
    <p class="muted">A clock counts toward something: a chase, an alarm or a faction’s plot.</p>
  {/if}
  <div class="row wrap tight">
    <button class="small" onclick={() => runAction('clock.new')}><Plus /> New clock</button>
    {#if campaignState.game.hasTasks}
      <button class="small" onclick={() => runAction('clock.newTask')}><Plus /> New task</button>
    {/if}
    {#if campaignState.encounter}
      <button class="small" onclick={() => runAction('reminder.new')}><Plus /> New reminder</button>
    {/if}
  </div>
  {#if reminders.length > 0}
    <h2 class="section-label">Reminders</h2>
    <ul class="stack tight" aria-label="Reminders">
      {#each reminders as { id, round, text } (id)}
        <li class="row align-top tight">
          <p class="grow"><strong class="numeric">Round {round}</strong> <bdi>{text}</bdi></p>
          <IconButton
            label="Remove this reminder"
            icon={X}
            small
            onclick={() => sendCommandOrToast('reminder.remove', { id })}
          />
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .scroll {
    padding: 8px;
  }

  p {
    overflow-wrap: anywhere;
  }
</style>
