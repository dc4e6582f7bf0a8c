<script lang="ts">
  import type { Id } from '@core/model/character'
  import { untrack } from 'svelte'
  import SideInput from '../../components/SideInput.svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { selection } from '../../stores/selection.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'

  const { characterIds }: { characterIds: Id[] } = $props()

  const form = new FormState()
  const activeCombatant = untrack(() => campaignState.encounter?.combatants[characterIds.at(-1) ?? ''])
  let side = $state(activeCombatant?.side ?? '')
  let initiative = $state(activeCombatant?.initiative ?? null)

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    if (!(await form.sendCommand('combatant.setSide', { characterIds, side }))) return
    if (activeCombatant && initiative !== null && initiative !== activeCombatant.initiative)
      await form.sendCommand('initiative.set', { characterId: activeCombatant.id, value: initiative })
    if (!form.error) dialogs.close()
  }
</script>

<Dialog title={selection.names} width={400}>
  <form class="row align-bottom" {onsubmit}>
    <SideInput bind:side />
    {#if characterIds.length === 1}<NumberInput
        label="Initiative"
        emptyValue={null}
        bind:value={initiative}
      />{/if}
    <button class="primary">Change</button>
  </form>
  <ErrorMessage message={form.error} />
</Dialog>
