<!-- @component Corrects a past log entry with a compensating event, leaving later turns unchanged. -->
<script lang="ts">
  import { getChangeAmount, listCorrectableChanges } from '@core/log/correction'
  import type { Id } from '@core/model/character'
  import type { LogEvent } from '@core/model/event'
  import { findTrackSpec } from '@core/queries/changes'
  import { capitalizeWord } from '@core/util/text'
  import { untrack } from 'svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'
  import CharacterPicker from '../CharacterPicker.svelte'
  import { projectGmEntry } from './project-entry'

  const { event }: { event: LogEvent } = $props()

  const form = new FormState()
  const changes = untrack(() => listCorrectableChanges(campaignState.game, campaignState.campaign, event))
  const correctedAmounts = $state(
    changes.map((change) => ({ characterId: change.character.id, amount: getChangeAmount(change) })),
  )
  const isSingleAmount = $derived(campaignState.game.singleAmountEventKinds?.includes(event.kind) ?? false)
  const editableAmounts = $derived(isSingleAmount ? correctedAmounts.slice(0, 1) : correctedAmounts)
  const isValid = $derived(correctedAmounts.every(({ amount }) => Number.isInteger(amount) && amount >= 0))

  const input = $derived({
    encounterId: event.encounterId,
    eventId: event.id,
    correctedAmounts: $state.snapshot(correctedAmounts),
  })
  let adjustmentLines: string[] | null = $state.raw(null)

  // The adjustment depends on later events, which only the main process has.
  $effect(() => {
    const requestedInput = input
    if (!isValid) adjustmentLines = null
    else
      void invokeMain('log.previewCorrection', requestedInput).then((result) => {
        if (requestedInput === input) adjustmentLines = result.ok ? result.value : null
      })
  })

  /** Reassigns the change at `startIndex` and later changes to the same character, such as a hit's condition. */
  function reassignChanges(startIndex: number, characterId: Id): void {
    const previousId = correctedAmounts[startIndex]?.characterId
    for (const correctedAmount of correctedAmounts.slice(startIndex))
      if (correctedAmount.characterId === previousId) correctedAmount.characterId = characterId
  }

  async function onsubmit(submitEvent: Event): Promise<void> {
    submitEvent.preventDefault()
    if (await form.sendCommand('log.correct', input)) dialogs.close()
  }
</script>

<Dialog title="Correct an entry">
  <p class="card" dir="auto">{projectGmEntry(event).text}</p>
  <form class="stack" {onsubmit}>
    {#each editableAmounts as correctedAmount, index (index)}
      {const change = $derived(changes[index])}
      <div class="row align-bottom">
        {#if change && 'track' in change}
          <NumberInput
            label={capitalizeWord(findTrackSpec(campaignState.game, change.track)?.amountLabel ?? '')}
            min={0}
            bind:value={correctedAmount.amount}
          />
        {:else if change}
          <Checkbox
            label={change.condition.name}
            bind:checked={
              () => correctedAmount.amount > 0, (isApplied) => (correctedAmount.amount = Number(isApplied))
            }
          />
        {/if}
        {#if !isSingleAmount}<CharacterPicker
            label="Who it happened to"
            characterId={correctedAmount.characterId}
            onselect={(characterId) => reassignChanges(index, characterId)}
          />{/if}
      </div>
    {/each}
    <div
      class={['stack tight', adjustmentLines ? 'callout accent' : 'muted']}
      role="status"
      aria-label="The adjustment"
    >
      {#if adjustmentLines}<p>
          {adjustmentLines.join(' · ') || 'Only the log changes: the sheets stay as they are.'}
        </p>
      {:else}<p>{isSingleAmount ? 'Change the amount.' : 'Change an amount, or who it happened to.'}</p>{/if}
    </div>
    <p class="muted small">The turns since then stand, with any damage that a condition dealt in them.</p>
    <ErrorMessage message={form.error} />
    <button class="primary">Correct it</button>
  </form>
</Dialog>
