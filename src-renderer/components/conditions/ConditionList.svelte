<!-- @component Lists a character's conditions, each with its effects and a remove button. -->
<script lang="ts">
  import type { Character } from '@core/model/character'
  import { formatConditionEffects, formatExpiry } from '@core/queries/durations'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { EyeOff, X } from '../../ui/icons'

  const { character }: { character: Character } = $props()
</script>

{#each Object.values(character.conditions) as condition (condition.id)}
  {const description = $derived(
    `${formatConditionEffects(condition)}, ${formatExpiry(campaignState.encounter, condition).full}`,
  )}
  <div class="row tight">
    <span class="chip warning">
      {#if condition.secret}<EyeOff aria-label="Secret" />{/if}<bdi class="truncate">{condition.name}</bdi>
    </span>
    <span class="grow truncate muted small" title={description}>{description}</span>
    <IconButton
      label="End {condition.name}"
      icon={X}
      small
      onclick={() =>
        sendCommandOrToast('condition.remove', { characterId: character.id, conditionId: condition.id })}
    />
  </div>
{/each}
