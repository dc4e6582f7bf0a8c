<!-- @component What players read of an entry in which a secret name was typed, and the switch that sends it as typed. -->
<script lang="ts">
  import { listEntryLines, projectEvent } from '@core/log/projection'
  import type { LogEvent } from '@core/model/event'
  import { isolateRightToLeft } from '@core/util/text'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'

  const { event }: { event: LogEvent } = $props()

  function listPublicLines(showsTypedNames: true | undefined): string[] {
    const { game, campaign } = campaignState
    const eventOverride = { ...campaign.eventOverrides[event.id], showsTypedNames }
    // A private message is projected as if its entry were public.
    if (eventOverride.recipient) eventOverride.audience = 'all'
    const eventOverrides = { [event.id]: eventOverride }
    const entry = projectEvent(game, 'players', event, { ...campaign, eventOverrides })
    return entry ? [entry.text, ...listEntryLines(entry)] : []
  }

  const maskedLine = $derived.by(() => {
    if (!campaignState.campaign.secretNames) return undefined
    const typedLines = listPublicLines(true)
    return listPublicLines(undefined).find((line, index) => line !== typedLines[index])
  })
  const readerText = $derived.by(() => {
    const recipient = campaignState.eventOverrides[event.id]?.recipient
    return recipient ? `${isolateRightToLeft(recipient.name)} reads` : 'Players read'
  })
  const showsTypedNames = $derived(campaignState.eventOverrides[event.id]?.showsTypedNames ?? false)

  const toggleNames = (): Promise<unknown> =>
    sendCommandOrToast('log.setShowsTypedNames', {
      encounterId: event.encounterId,
      eventId: event.id,
      showsTypedNames: !showsTypedNames,
    })
</script>

{#if maskedLine}
  <p>
    {#if showsTypedNames}<span class="warning">{readerText} a real name that is secret.</span>
    {:else}<span class="muted">{readerText}</span> <bdi>{maskedLine}</bdi>{/if}
    <button class="small" onclick={toggleNames}>{showsTypedNames ? 'Hide' : 'Show'} real names</button>
  </p>
{/if}
