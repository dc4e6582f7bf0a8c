<script lang="ts">
  import type { Id } from '@core/model/character'
  import { createConditionKind } from '@core/queries/durations'
  import { normalizeForSearch } from '@core/util/text'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState, sendCommandOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { persistFormText } from '../../stores/form-drafts.svelte'
  import { selection } from '../../stores/selection.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import ConditionFields from './ConditionFields.svelte'

  const { characterIds }: { characterIds: Id[] } = $props()

  const form = new FormState()
  let kind = $state(createConditionKind(''))
  let secret = $state(campaignState.isSecret)
  let shouldSavePreset = $state(false)
  const isNew = $derived(
    Object.values(campaignState.campaign.conditionKinds).every(
      ({ name }) => normalizeForSearch(name) !== normalizeForSearch(kind.name),
    ),
  )
  // Only a new name is persisted: a preset's name alone would not restore its other fields.
  const clearDraft = persistFormText(
    'New condition',
    () => (isNew ? kind.name : ''),
    (name) => (kind.name = name),
  )
  const anchorOptions = campaignState.encounter?.turnOrder.map((id): [Id, string] => [
    id,
    campaignState.encounter?.labels[id] ?? '',
  ])

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    if (!(await form.sendCommand('condition.add', { characterIds, kind, secret }))) return
    clearDraft()
    // A preset's duration is always anchored to its bearer's turn.
    const duration = 'combatantId' in kind.duration ? { ...kind.duration, combatantId: null } : kind.duration
    if (shouldSavePreset && isNew)
      await sendCommandOrToast('conditionKind.save', { kind: { ...kind, duration } })
    dialogs.close()
  }
</script>

<Dialog title="A condition for {selection.names}">
  <form class="stack" {onsubmit}>
    <div class="row wrap">
      {#each Object.entries(campaignState.campaign.conditionKinds) as [id, preset] (id)}
        <button type="button" aria-pressed={kind.name === preset.name} onclick={() => (kind = { ...preset })}>
          {preset.name}
        </button>
      {/each}
    </div>
    <ConditionFields bind:kind {anchorOptions} />
    <ErrorMessage message={form.error} />
    <div class="row">
      <Checkbox label="Secret from players" bind:checked={secret} />
      {#if isNew}<Checkbox label="Save as a preset" bind:checked={shouldSavePreset} />{/if}
      <span class="grow"></span>
      <button class="primary">Give</button>
    </div>
  </form>
</Dialog>
