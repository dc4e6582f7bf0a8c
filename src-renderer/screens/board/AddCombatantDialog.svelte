<script lang="ts">
  import {
    createJoinHandler,
    listJoinOptions,
    listNewNpcOptions,
  } from '../../components/add-combatant-options'
  import SideInput from '../../components/SideInput.svelte'
  import { focusOnMount } from '../../lib/default-control'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Combobox from '../../ui/Combobox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import { Users } from '../../ui/icons'
  import NumberInput from '../../ui/NumberInput.svelte'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'

  const settings = $state({
    count: 1,
    hidden: false,
    reserve: false,
    grouped: false,
    firstTurn: 'now' as 'now' | 'next round',
  })
  const hasTurnOrder = campaignState.encounter?.hasTurnOrder ?? true
  let side = $state('')
  const joinSettings = $derived({ ...settings, side: side.trim() || undefined })
</script>

<Dialog title={hasTurnOrder ? 'Add combatants' : 'Add to the cast'} width={540}>
  {#if Object.keys(campaignState.characters).length === 0}
    <EmptyState icon={Users} text="Combatants come from the roster, which is empty.">
      <button class="primary" onclick={() => (dialogs.close(), runAction('roster.npc'))}>Make an NPC</button>
    </EmptyState>
  {:else}
    <div class="row wrap align-bottom">
      <NumberInput label="Copies" min={1} emptyValue={1} bind:value={settings.count} />
      {#if hasTurnOrder}<SideInput bind:side placeholder="Default" />{/if}
      {#if hasTurnOrder && campaignState.encounter?.round}<SegmentedControl
          label="Acting"
          options={['now', 'next round']}
          bind:value={settings.firstTurn}
        />{/if}
    </div>
    <div class="row wrap">
      <Checkbox label="Hidden" bind:checked={settings.hidden} />
      <Checkbox label="In reserve" bind:checked={settings.reserve} />
      {#if hasTurnOrder}<Checkbox label="As a group" bind:checked={settings.grouped} />{/if}
    </div>
    <Combobox
      label="Who"
      placeholder="A name, or “4 thug”"
      inline
      attach={focusOnMount}
      onselect={dialogs.close}
      listOptions={(query) => [
        ...listJoinOptions(query, joinSettings, 8),
        ...listNewNpcOptions(query, settings.count, createJoinHandler(joinSettings)),
      ]}
    />
  {/if}
</Dialog>
