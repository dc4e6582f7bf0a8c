<!-- @component Edits an entry's public text if `isRewording`, and otherwise adds narration after the entry. -->
<script lang="ts">
  import { projectEvent } from '@core/log/projection'
  import type { LogEvent } from '@core/model/event'
  import { untrack } from 'svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { persistFormText } from '../../stores/form-drafts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { projectGmEntry } from './project-entry'

  const { event, isRewording }: { event: LogEvent | undefined; isRewording: boolean } = $props()

  const form = new FormState()
  const entry = $derived(event && projectGmEntry(event))
  const isVisibleToPlayers = $derived(
    event && projectEvent(campaignState.game, 'players', event, campaignState.campaign) !== null,
  )
  let text = $state(
    untrack(() => (isRewording && campaignState.eventOverrides[event?.id ?? '']?.publicText) || ''),
  )
  const draftKey = untrack(() => `${isRewording ? 'Rewording' : 'Narration'}/${event?.id ?? ''}`)
  const clearDraft = persistFormText(
    draftKey,
    () => text,
    (draft) => (text = draft),
  )

  async function onsubmit(submitEvent: Event): Promise<void> {
    submitEvent.preventDefault()
    const eventRef = event && { encounterId: event.encounterId, eventId: event.id }
    const pendingCommand =
      isRewording && eventRef
        ? form.sendCommand('log.reword', { ...eventRef, publicText: text })
        : form.sendCommand('log.narrate', { text, after: eventRef })
    if (!(await pendingCommand)) return
    clearDraft()
    dialogs.close()
  }
</script>

<Dialog title={isRewording ? 'Reword for the players' : 'Add narration'}>
  {#if entry}<p class="card">
      {#if !isRewording}<span class="muted">After:</span>{/if}
      {entry.text}
    </p>{/if}
  <form class="stack" {onsubmit}>
    <label class="field">
      <span>{isRewording ? 'Players read' : 'Narration'}</span><textarea dir="auto" bind:value={text}
      ></textarea>
    </label>
    {#if isRewording}
      <p class="muted small">
        These words replace the entry and its working{isVisibleToPlayers ? '' : ', once you reveal it'}. Leave
        them blank for the original.
      </p>
    {/if}
    <ErrorMessage message={form.error} />
    <button class="primary">{isRewording ? 'Reword it' : 'Add it'}</button>
  </form>
</Dialog>
