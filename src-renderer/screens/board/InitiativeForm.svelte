<!-- @component Inputs for the manual initiative rolls that are still missing. -->
<script lang="ts">
  import type { Encounter } from '@core/model/encounter'
  import { requireCharacter } from '@core/queries/selectors'
  import { listIdsToPromptForInitiative } from '@core/queries/turn-order'
  import { markWaitShortcutTarget } from '../../components/post/waiting'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../stores/commands.svelte'
  import DiceEntry from '../../ui/DiceEntry.svelte'
  import { Hourglass } from '../../ui/icons'

  const { encounter, isDefaultControl = false }: { encounter: Encounter; isDefaultControl?: boolean } =
    $props()

  const promptedIds = $derived(listIdsToPromptForInitiative(campaignState.campaign, encounter))
</script>

{#if promptedIds.length > 0}
  <section class="card stack" aria-label="Initiative">
    <h3 class="section-label">Initiative</h3>
    {#each promptedIds as characterId, index (characterId)}
      {const { dice, stat, statName } = $derived(
        campaignState.game.getInitiativeSpec(
          requireCharacter(campaignState.campaign, characterId),
          campaignState.campaign.rulings,
        ),
      )}
      <div class="row wrap align-top">
        <span class="combatant-label">
          <strong><bdi>{encounter.labels[characterId]}</bdi></strong>
          <span class="muted">+ {stat} {statName}</span>
        </span>
        <DiceEntry
          label="{encounter.labels[characterId]}’s initiative"
          formula="d{dice?.sides ?? ''}"
          rollMode="typed"
          isDefaultControl={isDefaultControl && index === 0}
          onroll={(manualDice) => sendCommand('initiative.roll', { characterId, dice: manualDice })}
        />
      </div>
    {/each}
    <div>
      <button
        class="ghost"
        onclick={() => sendCommandOrToast('initiative.wait', {})}
        {@attach isDefaultControl && markWaitShortcutTarget}
      >
        <Hourglass /> Wait for the {promptedIds.length > 1 ? 'dice' : 'die'}
      </button>
    </div>
  </section>
{/if}

<style>
  .combatant-label {
    /* Intrinsic width, so that the dice input wraps below a long name instead of shrinking it. */
    flex: 1 1 auto;
    min-width: 0;
    overflow-wrap: anywhere;
    line-height: var(--control-height);
  }
</style>
