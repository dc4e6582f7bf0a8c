<!-- @component An accuracy or dodge roll: a dice field while it is pending, then an editable result. -->
<script lang="ts">
  import { type Breakdown, sumBreakdown } from '@core/dice/breakdown'
  import { formatRoll, type Roll } from '@core/dice/roll'
  import { OUTCOME_LABELS, resolveCheck } from '@core/games/esper/rules/check'
  import type { PendingRoll } from '@core/games/esper/turn/resolve'
  import { findCharacter, getDisplayName } from '@core/queries/selectors'
  import { capitalizeWord } from '@core/util/text'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { sendCommand } from '../../../stores/commands.svelte'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'
  import Dice from '../../../ui/Dice.svelte'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import InlineEdit from '../../../ui/InlineEdit.svelte'

  const {
    pendingRoll,
    target,
    roll,
    nextRoll,
  }: { pendingRoll: PendingRoll; target: Breakdown; roll: Roll | null; nextRoll?: PendingRoll } = $props()

  const label = $derived(
    `${getDisplayName(campaignState.campaign, pendingRoll.characterId)}’s ${pendingRoll.roll} dice`,
  )
  const hasDefaultControl = $derived(
    nextRoll?.roll === pendingRoll.roll &&
      nextRoll.characterId === pendingRoll.characterId &&
      nextRoll.actionId === pendingRoll.actionId,
  )
  const submitDice = (dice: string | null): ReturnType<typeof sendCommand> =>
    sendCommand('esper.roll', { ...pendingRoll, dice })
</script>

<div class="row wrap">
  <span class="muted name">
    {capitalizeWord(pendingRoll.roll)}
    <BreakdownPopover label={capitalizeWord(pendingRoll.roll)} breakdown={target} />
  </span>
  {#if roll}
    {const { outcome, margin } = $derived(resolveCheck(sumBreakdown(target), roll.total))}
    <InlineEdit {label} text={formatRoll(roll)} onedit={submitDice}><Dice {roll} /></InlineEdit>
    <span>
      <strong>{roll.total}</strong>: {OUTCOME_LABELS[outcome]}{margin === null ? '' : `, margin ${margin}`}
    </span>
  {:else}
    <DiceEntry
      {label}
      formula="2d10"
      rollMode={findCharacter(campaignState.campaign, pendingRoll.characterId)?.rollMode ?? 'typed'}
      isDefaultControl={hasDefaultControl}
      onroll={submitDice}
    />
  {/if}
</div>

<style>
  .name {
    width: 96px;
    white-space: nowrap;
  }
</style>
