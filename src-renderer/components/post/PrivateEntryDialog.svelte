<!-- @component Makes `event` private to one player, or writes a new private entry, and then copies it. -->
<script lang="ts">
  import type { Id } from '@core/model/character'
  import type { LogEvent } from '@core/model/event'
  import { compareByName } from '@core/queries/characters'
  import { untrack } from 'svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { persistFormText } from '../../stores/form-drafts.svelte'
  import { selection } from '../../stores/selection.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import Select from '../../ui/Select.svelte'
  import { projectGmEntry } from '../log/project-entry'
  import { copyPrivateEntry } from './actions'

  const { event }: { event?: LogEvent } = $props()

  const form = new FormState()
  const players = Object.values(campaignState.characters)
    .filter(({ role, template }) => role === 'pc' && !template)
    .sort(compareByName)
  const likelyIds = untrack(() => [...(event?.participants.map(({ id }) => id) ?? []), selection.activeId])
  let characterId: Id | undefined = $state(
    likelyIds.find((likelyId) => players.some(({ id }) => id === likelyId)) ?? players[0]?.id,
  )
  let text = $state('')
  const clearDraft = persistFormText(
    'Private message',
    () => text,
    (draft) => (text = draft),
  )

  async function onsubmit(submitEvent: Event): Promise<void> {
    submitEvent.preventDefault()
    if (!characterId) return
    const encounterId = event ? event.encounterId : campaignState.campaign.activeEncounterId
    const response = await (event
      ? form.sendCommand('log.setRecipient', { encounterId, eventId: event.id, characterId })
      : form.sendCommand('log.narratePrivately', { text, characterId }))
    const eventId = event?.id ?? response?.createdIds[0]
    if (!response || !eventId) return
    if (!event) clearDraft()
    await copyPrivateEntry({ encounterId, eventId })
  }
</script>

<Dialog title="For one player">
  {#if players.length === 0}
    <p>The roster has no player character yet.</p>
  {:else}
    {#if event}<p class="card">{projectGmEntry(event).text}</p>{/if}
    <form class="stack" {onsubmit}>
      <Select
        label="Player character"
        options={players.map(({ id, name }) => [id, name] as const)}
        bind:value={characterId}
      />
      {#if !event}<label class="field">
          <span>Message</span><textarea dir="auto" data-initial-focus bind:value={text}></textarea>
        </label>{/if}
      <p class="muted small">It stays off the player screen, the players’ exports and the posts.</p>
      <ErrorMessage message={form.error} />
      <button class="primary">Save and copy</button>
    </form>
  {/if}
</Dialog>
