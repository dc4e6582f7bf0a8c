<!-- @component The pane under the turn: the stat block, the notes or the map. -->
<script lang="ts">
  import { findCharacter } from '@core/queries/selectors'
  import { untrack } from 'svelte'
  import MapPane from '../../../components/map/MapPane.svelte'
  import { targetingOverlay } from '../../../components/map/targeting.svelte'
  import { copyStatBlock } from '../../../components/post/actions'
  import SheetDialog from '../../../components/sheet/SheetDialog.svelte'
  import StatBlock from '../../../components/sheet/StatBlock.svelte'
  import { runAction } from '../../../stores/actions'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { dialogs } from '../../../stores/dialogs.svelte'
  import { referencePaneState } from '../../../stores/reference-pane.svelte'
  import { selection } from '../../../stores/selection.svelte'
  import { formatShortcut } from '../../../stores/shortcuts.svelte'
  import EmptyState from '../../../ui/EmptyState.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Copy, FileUser, MapIcon, Maximize2, Minimize2, Pencil } from '../../../ui/icons'
  import { REFERENCE_TABS } from './actions'

  const character = $derived(
    findCharacter(campaignState.campaign, referencePaneState.linkedCharacterId ?? '') ??
      findCharacter(campaignState.campaign, selection.activeId ?? ''),
  )

  // Targeting on the map shows it, and returns to the previous tab afterwards.
  const isTargeting = $derived(targetingOverlay.current !== null)
  $effect(() => {
    if (!isTargeting) return
    const previousTab = untrack(() => referencePaneState.tab)
    referencePaneState.tab = 'map'
    return () =>
      queueMicrotask(() => referencePaneState.tab === 'map' && (referencePaneState.tab = previousTab))
  })
</script>

<section class="pane" aria-label="Reference">
  <header>
    <h2 class="visually-hidden">Reference</h2>
    {#each REFERENCE_TABS as { tab, name } (tab)}
      <button
        class="ghost tab"
        aria-pressed={tab === referencePaneState.tab}
        title={formatShortcut(`reference.${tab}`)}
        onclick={() => runAction(`reference.${tab}`)}
      >
        {name}
      </button>
    {/each}
    <span class="grow"></span>
    {#if character && referencePaneState.tab === 'statBlock'}
      <button
        class="ghost small"
        aria-label="Copy the stat block"
        onclick={() => copyStatBlock(character.id)}
      >
        <Copy /> Copy
      </button>
      <button
        class="ghost small"
        title={formatShortcut('sheet')}
        onclick={() => dialogs.open(SheetDialog, { characterId: character.id })}
      >
        <Pencil /> Edit
      </button>
    {/if}
    <IconButton
      label={referencePaneState.isMaximized ? 'Back to the turn' : 'Fill the board'}
      icon={referencePaneState.isMaximized ? Minimize2 : Maximize2}
      small
      onclick={() => runAction('reference.maximize')}
    />
  </header>
  {#if referencePaneState.tab === 'notes'}
    {#await import('./NotesTab.svelte') then { default: NotesTab }}<NotesTab />{/await}
  {:else if referencePaneState.tab === 'statBlock'}
    <div class="scroll">
      {#if character}<StatBlock {character} />{:else}<EmptyState
          icon={FileUser}
          text="The stat block of whoever is acting or selected appears here."
        />{/if}
    </div>
  {:else if campaignState.encounter?.map.isEnabled}
    {#key campaignState.encounter.id}<MapPane encounter={campaignState.encounter} />{/key}
  {:else if campaignState.encounter}
    <EmptyState icon={MapIcon} text="A map measures ranges and areas, and the players see it too.">
      <button onclick={() => runAction('map.toggle')}>Show the map</button>
    </EmptyState>
  {:else}
    <EmptyState
      icon={MapIcon}
      text="Each {campaignState.game.encounterLabel} has its own map. Start one first."
    />
  {/if}
</section>

<style>
  .pane > header {
    gap: 2px;
    min-height: 34px;
    padding: 0 6px;
  }

  .scroll {
    padding: 8px max(14px, (100% - 900px) / 2);
    contain: strict;
  }

  @media (height > 900px) {
    .scroll {
      --stat-block-portrait: 84px;
      --stat-block-gap: 11px;
    }
  }
</style>
