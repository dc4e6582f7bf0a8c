<script lang="ts">
  import type { Id } from '@core/model/character'
  import { createConditionKind } from '@core/queries/durations'
  import { untrack } from 'svelte'
  import ConditionFields from '../../components/conditions/ConditionFields.svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { persistFormText } from '../../stores/form-drafts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'

  const { id, onsaved }: { id?: Id; onsaved?: (kindId: Id) => unknown } = $props()

  const form = new FormState()
  let kind = $state(
    untrack(() => ({ ...createConditionKind(''), ...campaignState.campaign.conditionKinds[id ?? ''] })),
  )
  const draftKey = untrack(() => `Condition preset/${id ?? ''}`)
  const clearDraft = persistFormText(
    draftKey,
    () => kind.name,
    (name) => (kind.name = name),
  )

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    const response = await form.sendCommand('conditionKind.save', { id, kind })
    if (!response) return
    clearDraft()
    const kindId = id ?? response.createdIds[0]
    if (kindId) onsaved?.(kindId)
    dialogs.close()
  }
</script>

<Dialog title="Condition preset">
  <form class="stack" {onsubmit}>
    <ConditionFields bind:kind />
    <ErrorMessage message={form.error} />
    <button class="primary">Keep it</button>
  </form>
</Dialog>
