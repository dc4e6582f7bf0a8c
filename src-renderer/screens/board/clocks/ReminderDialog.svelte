<script lang="ts">
  import { campaignState } from '../../../stores/campaign.svelte'
  import { FormState } from '../../../stores/commands.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import { persistFormText } from '../../../stores/form-drafts.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import NumberInput from '../../../ui/NumberInput.svelte'

  const form = new FormState()
  const nextRound = (campaignState.encounter?.round ?? 0) + 1
  const input = $state({ text: '', round: nextRound })
  const clearDraft = persistFormText(
    'Reminder',
    () => input.text,
    (text) => (input.text = text),
  )

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    if (!(await form.sendCommand('reminder.add', input))) return
    clearDraft()
    dialogs.close()
  }
</script>

<Dialog title="New reminder, for you alone">
  <form class="row align-bottom" {onsubmit}>
    <label class="field grow"><span>Reminder</span><input dir="auto" bind:value={input.text} /></label>
    <NumberInput label="Round" min={nextRound} bind:value={input.round} />
    <button class="primary">Add the reminder</button>
  </form>
  <ErrorMessage message={form.error} />
</Dialog>
