<script lang="ts">
  import type { Id } from '@core/model/character'
  import type { PlanMember } from '@core/model/plan'
  import SheetDialog from '../../components/sheet/SheetDialog.svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast, unwrapOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { parseNumberInput } from '../../stores/text-input'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Field from '../../ui/Field.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { FileUser, Minus, Plus, X } from '../../ui/icons'
  import { setPendingEditScope } from '../../ui/pending-edit-scope'

  interface Props {
    planId: Id
    member: PlanMember
    isCopy: boolean
    hasTurnOrder: boolean
  }
  const { planId, member, isCopy, hasTurnOrder }: Props = $props()

  setPendingEditScope(() => ({ id: member.id, name: 'Line-up' }))

  const character = $derived(campaignState.characters[member.characterId])
  const name = $derived(character?.name ?? 'Someone')
  const editMember = (fields: Partial<PlanMember>): ReturnType<typeof sendCommand> =>
    sendCommand('plan.editMember', { planId, memberId: member.id, ...fields })
</script>

<div class="card stack tight" role="group" aria-label={name}>
  <div class="row tight">
    <p class="grow truncate">
      <strong><bdi>{name}</bdi></strong>
      <span class="muted small">{character && campaignState.game.formatSummary(character.sheet)}</span>
    </p>
    <IconButton
      label="One fewer"
      data-repeatable
      icon={Minus}
      disabled={member.count === 1}
      onclick={() => unwrapOrToast(editMember({ count: member.count - 1 }))}
    />
    <Field
      label="Count"
      isLabelHidden
      kind="number"
      value={member.count}
      commit={(text) => editMember({ count: parseNumberInput(text) ?? 0 })}
    />
    <IconButton
      label="One more"
      data-repeatable
      icon={Plus}
      onclick={() => unwrapOrToast(editMember({ count: member.count + 1 }))}
    />
    <IconButton
      label="Open the sheet"
      icon={FileUser}
      onclick={() => dialogs.open(SheetDialog, { characterId: member.characterId })}
    />
    <IconButton
      label="Remove {name}"
      icon={X}
      onclick={() => sendCommandOrToast('plan.remove', { planId, memberId: member.id })}
    />
  </div>
  <div class="row wrap small">
    {#if hasTurnOrder}
      <span class="muted" aria-hidden="true">Side</span>
      <div class="side">
        <Field label="Side" isLabelHidden value={member.side} commit={(side) => editMember({ side })} />
      </div>
    {/if}
    <Checkbox
      label="Hidden"
      checked={member.hidden}
      onchange={(hidden) => unwrapOrToast(editMember({ hidden }))}
    />
    <Checkbox
      label="In reserve"
      checked={member.reserve}
      onchange={(reserve) => unwrapOrToast(editMember({ reserve }))}
    />
    {#if hasTurnOrder && member.count > 1}<Checkbox
        label="As a group"
        checked={member.grouped}
        onchange={(grouped) => unwrapOrToast(editMember({ grouped }))}
      />{/if}
    {#if isCopy && !character?.template}<span class="muted">
        Joins as {member.count === 1 ? 'an unhurt copy' : 'unhurt copies'}
      </span>{/if}
  </div>
</div>

<style>
  .card {
    padding: 6px 6px 6px 12px;
  }
  .side {
    --control-height: 24px;
    width: 84px;
  }
</style>
