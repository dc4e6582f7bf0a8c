<!-- @component Toggle buttons for an attack's possible targets, with the odds against each. -->
<script lang="ts">
  import type { Id } from '@core/model/character'
  import { getDisplayName, isHiddenFromPlayers } from '@core/queries/selectors'
  import { campaignState } from '../stores/campaign.svelte'
  import CharacterPicker from './CharacterPicker.svelte'
  import { isAlly, isDown, type TargetCandidates } from './target-candidates'

  interface Props {
    candidates: TargetCandidates
    visibleIds: Id[]
    selectedIds: Id[]
    hasShortcutKeys?: boolean
    formatOdds: (characterId: Id, index: number) => string
    onselect: (characterId: Id) => void
  }
  const {
    candidates,
    visibleIds,
    selectedIds,
    hasShortcutKeys = true,
    formatOdds,
    onselect,
  }: Props = $props()

  function formatStatus(characterId: Id): string {
    const isHidden = isHiddenFromPlayers(campaignState.encounter?.combatants[characterId])
    const status = isDown(characterId)
      ? 'down · '
      : isAlly(candidates.attackerId, characterId)
        ? 'ally · '
        : ''
    return `${isHidden ? 'hidden · ' : ''}${status}`
  }
</script>

<div class="targets" role="group" aria-label="Targets">
  {#each visibleIds as characterId, index (characterId)}
    {const key = $derived(
      hasShortcutKeys && index < candidates.numberKeyTargetIds.length ? index + 1 : undefined,
    )}
    <button
      type="button"
      data-key={key}
      aria-pressed={selectedIds.includes(characterId)}
      onclick={() => onselect(characterId)}
    >
      {#if key}<kbd>{key}</kbd>{/if}
      <span class="grow">
        <span class="truncate name"><bdi>{getDisplayName(campaignState.campaign, characterId)}</bdi></span>
        <span class="muted small truncate">{formatStatus(characterId)}{formatOdds(characterId, index)}</span>
      </span>
    </button>
  {/each}
  {#if candidates.hasMore}<CharacterPicker label="Another target" {onselect} />{/if}
</div>

<style>
  .targets {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(176px, 49%), 1fr));
    gap: 4px;
  }

  button {
    gap: 8px;
    padding: 3px 8px;
    font-weight: 400;
    line-height: 1.25;
    text-align: left;
  }

  .truncate {
    display: block;
  }

  .name {
    font-weight: 600;
  }

  /* Three columns still fit, because the odds also take the width under the key. */
  @media (width < 1200px) {
    .targets {
      grid-template-columns: repeat(auto-fill, minmax(min(144px, 49%), 1fr));
    }

    button {
      position: relative;
      padding-inline: 6px;
    }

    kbd {
      position: absolute;
      inset: 3px 3px auto auto;
      scale: 0.85;
    }

    .name {
      padding-right: 16px;
    }
  }
</style>
