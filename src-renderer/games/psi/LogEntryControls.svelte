<!-- @component Controls that edit a log entry's roll after its turn has ended. -->
<script lang="ts">
  import { formatDice, parseFormula } from '@core/dice/formula'
  import { formatRoll } from '@core/dice/roll'
  import { formatOutcome } from '@core/games/psi/events/description-helpers'
  import { findRollOutcome, listEditableRolls, toPsiEvent } from '@core/games/psi/past-rolls/editable-rolls'
  import { isInCurrentTurn } from '@core/log/correction'
  import type { LogEvent } from '@core/model/event'
  import { findRunningClock } from '@core/queries/clocks'
  import ClockDialog from '../../components/clocks/ClockDialog.svelte'
  import { sendCommand, sendCommandOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { parseNumberInput } from '../../stores/text-input'
  import Checkbox from '../../ui/Checkbox.svelte'
  import DiceEntry from '../../ui/DiceEntry.svelte'
  import InlineEdit from '../../ui/InlineEdit.svelte'
  import AttackLogEntryControls from './AttackLogEntryControls.svelte'
  import { psiState } from './state.svelte'

  const { event }: { event: LogEvent } = $props()

  const eventRef = $derived({ encounterId: event.encounterId, eventId: event.id })
  const psiEvent = $derived(toPsiEvent(event))
  const rolls = $derived(listEditableRolls(event))
  const outcome = $derived(findRollOutcome(event))
  const burnCount = $derived(
    psiEvent.kind === 'focus' || psiEvent.kind === 'level' ? psiEvent.data.burnCount : null,
  )
  const task = $derived(
    psiEvent.kind === 'effect' && findRunningClock(psiState.campaign, psiEvent.data.taskId),
  )
  let dealsDamage = $state(false)
</script>

{#if !isInCurrentTurn(psiState.campaign, event)}
  {#if psiEvent.kind === 'attack'}
    <AttackLogEntryControls {eventRef} attack={psiEvent.data} />
  {:else if psiEvent.kind === 'skill' && psiEvent.data.isDieOwed}
    {const { effectDie, taskId } = $derived(psiEvent.data)}
    <div class="late-roll stack tight">
      <span class="muted">Its effect die, {effectDie}, is not rolled yet.</span>
      {#if !taskId}<Checkbox label="As damage to the other side" bind:checked={dealsDamage} />{/if}
      <DiceEntry
        label="the late effect die"
        formula={formatDice(parseFormula(effectDie))}
        rollMode="typed"
        isDefaultControl={false}
        onroll={(dice) => sendCommand('psi.rollLateEffectDie', { ...eventRef, dice, dealsDamage })}
      />
    </div>
  {:else if psiEvent.kind === 'focus' && psiEvent.data.isLevelOwed}
    <div class="late-roll stack tight">
      <span class="muted">Its level of effect is not rolled yet.</span>
      <DiceEntry
        label="the late level die"
        formula="d20"
        rollMode="typed"
        isDefaultControl={false}
        onroll={(dice) => sendCommand('psi.rollLateLevel', { ...eventRef, dice })}
      />
    </div>
  {/if}
  {#if rolls.length > 0}
    <InlineEdit
      label="the die"
      text={rolls.map(formatRoll).join(' ')}
      onedit={(dice) => sendCommand('psi.retype', { ...eventRef, dice })}
    >
      <span class="small">Retype the {rolls.flatMap(({ faces }) => faces).length > 1 ? 'dice' : 'die'}</span>
    </InlineEdit>
  {/if}
  {#if burnCount !== null}
    <InlineEdit
      label="the Psi burned for it"
      text={`${burnCount}`}
      onedit={(text) =>
        sendCommand('psi.changeBurn', { ...eventRef, burnCount: parseNumberInput(text) ?? 0 })}
    >
      <span class="small">Psi burned: {burnCount}</span>
    </InlineEdit>
  {/if}
  {#if outcome}
    <button class="small" onclick={() => sendCommandOrToast('psi.overrule', eventRef)}>
      {outcome.override === null
        ? `Rule it a ${psiEvent.kind === 'attack' ? (outcome.isDieSuccess ? 'miss' : 'hit') : formatOutcome(!outcome.isDieSuccess)}`
        : 'Back to the dice'}
    </button>
  {/if}
  {#if task}<button class="small" onclick={() => dialogs.open(ClockDialog, { clock: task })}>
      Correct the progress
    </button>{/if}
{/if}

<style>
  .late-roll {
    width: 100%;
  }
</style>
