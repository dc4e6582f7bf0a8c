<script lang="ts">
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { showCharacter } from '../../stores/roster-selection.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'
  import Select from '../../ui/Select.svelte'

  const form = new FormState()
  const { label, values } = campaignState.game.npcRankOptions
  const input = $state({ count: 1, rank: null as number | null, faction: '' })

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    const response = await form.sendCommand('roster.generate', input)
    if (!response) return
    dialogs.close()
    showCharacter(response.createdIds)
  }
</script>

<Dialog title="Generate NPCs">
  <form class="stack" {onsubmit}>
    <div class="row align-bottom">
      <NumberInput label="How many" min={1} emptyValue={1} bind:value={input.count} />
      <Select
        {label}
        options={[[null, 'Rolled'], ...values.map((value) => [value, `${value}`] as const)]}
        bind:value={input.rank}
      />
      <label class="field grow"><span>Faction</span><input dir="auto" bind:value={input.faction} /></label>
    </div>
    <ErrorMessage message={form.error} />
    <button class="primary">Generate</button>
  </form>
</Dialog>
