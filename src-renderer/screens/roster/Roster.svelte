<script lang="ts">
  import { untrack } from 'svelte'
  import Backlinks from '../../components/notebook/Backlinks.svelte'
  import CharacterSheet from '../../components/sheet/CharacterSheet.svelte'
  import StatBlock from '../../components/sheet/StatBlock.svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { isDialogOpen } from '../../lib/overlays'
  import { isTextField } from '../../lib/text-field'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { campaignLifecycle } from '../../stores/campaign-scope.svelte'
  import { sendCommandOrToast, showSavedPath } from '../../stores/commands.svelte'
  import { getGameView } from '../../stores/game-view'
  import { rosterFilter } from '../../stores/roster-filter.svelte'
  import { rosterSelection, showCharacter } from '../../stores/roster-selection.svelte'
  import { formatShortcut } from '../../stores/shortcuts.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Copy, Pencil, Trash, Users } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import type { MenuOption } from '../../ui/option'
  import BulkEditor from './BulkEditor.svelte'
  import CharacterList from './CharacterList.svelte'
  import { importPastedText } from './import'

  // Defaults to the first match. It is untracked, so that searching does not change the selection.
  const selectedIds = $derived.by(() => {
    const remainingIds = rosterSelection.characterIds.filter(
      (characterId) => campaignState.characters[characterId],
    )
    return remainingIds.length > 0
      ? remainingIds
      : untrack(() =>
          rosterFilter.matches[0]
            ? [rosterFilter.matches[0].id]
            : Object.keys(campaignState.characters).slice(0, 1),
        )
  })
  const selectedCharacter = $derived(
    selectedIds.length === 1 ? campaignState.characters[selectedIds[0] ?? ''] : undefined,
  )

  // Store the default selection, so that a rename that changes the sort order does not switch the sheet.
  $effect(() => {
    if (
      campaignState.characters &&
      selectedIds.length > 0 &&
      rosterSelection.characterIds[0] !== selectedIds[0]
    )
      rosterSelection.select(selectedIds)
  })

  // Each visit starts with the stat block, which mounts no editors.
  $effect(
    () => () =>
      campaignLifecycle.isOpen && Object.assign(rosterSelection, { isEditing: false, isNew: false }),
  )

  async function duplicateCharacter(characterId: string): Promise<void> {
    const [copyId] = (await sendCommandOrToast('character.duplicate', { characterId }))?.createdIds ?? []
    if (copyId) showCharacter(copyId, true)
  }

  const listOptions = (): MenuOption[] => [
    {
      name: 'Print for the players',
      run: () =>
        showSavedPath(invokeMain('print.sheets', { characterIds: selectedIds, audience: 'players' })),
    },
    {
      name: 'Print with secrets',
      run: () => showSavedPath(invokeMain('print.sheets', { characterIds: selectedIds, audience: 'gm' })),
    },
    ...(getGameView().playerKit
      ? [
          {
            name: 'Export player kits',
            run: () => showSavedPath(invokeMain('kit.export', { characterIds: selectedIds })),
          },
        ]
      : []),
    {
      name: 'Export as CSV',
      run: () => showSavedPath(invokeMain('roster.export', { characterIds: selectedIds, format: 'csv' })),
    },
    {
      name: 'Export as JSON',
      run: () => showSavedPath(invokeMain('roster.export', { characterIds: selectedIds, format: 'json' })),
    },
  ]

  function onpaste({ target, clipboardData }: ClipboardEvent): void {
    const text = clipboardData?.getData('text/plain')
    if (text && !isTextField(target) && !isDialogOpen()) void importPastedText(text)
  }
</script>

<svelte:document {onpaste} />

<div class="screen">
  <CharacterList {selectedIds} />
  <section class="pane" aria-label="Sheet">
    {#if selectedIds.length > 0}
      <header>
        <h2 class="grow truncate">
          <bdi>{selectedCharacter?.name ?? `${selectedIds.length} characters`}</bdi>
        </h2>
        {#if selectedCharacter}<button
            aria-pressed={rosterSelection.isEditing}
            title={formatShortcut('sheet')}
            onclick={() => runAction('sheet')}
          >
            <Pencil /> Edit
          </button><IconButton
            label="Duplicate"
            icon={Copy}
            onclick={() => duplicateCharacter(selectedCharacter.id)}
          />{/if}
        <IconButton
          label="Delete"
          icon={Trash}
          onclick={() => sendCommandOrToast('character.delete', { characterIds: selectedIds })}
        />
        <Menu label="Print or export" {listOptions} />
      </header>
      <div class="scroll padded form">
        {#if selectedCharacter && !rosterSelection.isEditing}<div class="card">
            <StatBlock character={selectedCharacter} />
          </div>
          <div class="padded"><Backlinks target={{ kind: 'character', id: selectedCharacter.id }} /></div>
        {:else if selectedCharacter}{#key selectedCharacter.id}<CharacterSheet
              character={selectedCharacter}
              isNew={rosterSelection.isNew}
            />{/key}{:else}<BulkEditor characterIds={selectedIds} />{/if}
      </div>
    {:else}
      <EmptyState
        icon={Users}
        text="The roster holds the party and everyone they will meet. Drop a spreadsheet here, or paste its cells."
      >
        <button class="primary" onclick={() => runAction('roster.newPlayerCharacter')}>
          Add the first character
        </button>
        {#if getGameView().CreationDialog}
          <button onclick={() => runAction('roster.guidedCreation')}>Roll one by the rules</button>
        {/if}
        <button onclick={() => runAction('roster.generate')}>Generate some NPCs</button>
        <button onclick={() => runAction('roster.import')}>Import a file</button>
        <button onclick={() => runAction('reuse.import')}>Import from a campaign</button>
      </EmptyState>
    {/if}
  </section>
</div>

<style>
  .screen {
    grid-template-columns: clamp(368px, 27%, 440px) 1fr;
  }

  .card {
    --stat-block-portrait: 96px;
    --stat-block-gap: 14px;
    padding: 16px 20px;
  }
</style>
