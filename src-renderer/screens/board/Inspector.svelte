<!-- @component Controls for the selected combatants. -->
<script lang="ts">
  import { findCharacter } from '@core/queries/selectors'
  import ConditionList from '../../components/conditions/ConditionList.svelte'
  import { activateDefaultControl } from '../../lib/default-control'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState, sendCommandOrToast } from '../../stores/commands.svelte'
  import { selection } from '../../stores/selection.svelte'
  import { parseNumberInput } from '../../stores/text-input'
  import Checkbox from '../../ui/Checkbox.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Dices, FileUser, Tag } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import { toActionOptions } from '../../ui/option'
  import { listCombatantActions } from './actions'

  const form = new FormState()
  let amount = $state('')
  const selectedCharacter = $derived(
    selection.ids.length === 1 ? findCharacter(campaignState.campaign, selection.activeId ?? '') : undefined,
  )

  async function applyAmount(isHealing: boolean): Promise<void> {
    const input = {
      characterIds: selection.ids,
      amount: parseNumberInput(amount.replace(/^\s*[-+−]/, '')) ?? 0,
    }
    if (await form.sendCommand(isHealing ? 'damage.heal' : 'damage.apply', input)) amount = ''
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.ctrlKey || event.metaKey) return
    event.preventDefault()
    if (amount.trim() === '') activateDefaultControl()
    else void applyAmount(amount.trim().startsWith('+'))
  }
</script>

<div class="inspector stack tight" role="group" aria-label="Selected">
  <div class="row tight heading">
    <strong class="grow truncate" title={selection.names}>
      <bdi>{selection.ids.length > 1 ? `${selection.ids.length} selected` : selection.names}</bdi>
    </strong>
    <IconButton label="Roll a check" icon={Dices} onclick={() => runAction('check')} />
    <IconButton label="Give a condition" icon={Tag} onclick={() => runAction('condition')} />
    <IconButton label="Open the sheet" icon={FileUser} onclick={() => runAction('sheet')} />
    <Menu label="More for the selected" listOptions={() => toActionOptions(listCombatantActions())} />
  </div>
  {#if selectedCharacter}
    <ConditionList character={selectedCharacter} />
    {#if !campaignState.encounter}
      <Checkbox
        label="Present tonight"
        checked={!selectedCharacter.isAbsent}
        onchange={(isPresent) =>
          sendCommandOrToast('character.edit', {
            characterId: selectedCharacter.id,
            profile: { isAbsent: !isPresent },
          })}
      />
    {:else if campaignState.encounter.combatants[selectedCharacter.id]?.reserve}
      <button onclick={() => runAction('combatant.arrive')}>Bring in now</button>
    {/if}
  {/if}
  <div class="row tight">
    <input
      class="number"
      aria-label="Damage or healing"
      aria-invalid={!!form.error}
      placeholder="0"
      bind:value={amount}
      {onkeydown}
    />
    <button class="grow danger" onclick={() => applyAmount(false)}>Damage</button>
    <button class="grow success" onclick={() => applyAmount(true)}>Heal</button>
  </div>
  <ErrorMessage message={form.error} />
</div>

<style>
  .inspector {
    max-height: 45%;
    padding: 6px 8px 10px 12px;
    overflow: auto;
    border-top: 1px solid var(--border);
  }

  .heading {
    gap: 0;
  }
</style>
