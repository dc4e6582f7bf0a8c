<script lang="ts">
  import { recordFocus, scheduleFocusRestore } from '../lib/focus-restore'
  import { subscribeToMainEvent } from '../lib/ipc-client'
  import { importNotes } from '../screens/notes/operations'
  import { importDroppedFile } from '../screens/roster/import'
  import { runAction } from '../stores/actions'
  import { campaignState } from '../stores/campaign.svelte'
  import { campaignLifecycle } from '../stores/campaign-scope.svelte'
  import { dialogs } from '../stores/dialogs.svelte'
  import { palette } from '../stores/palette.svelte'
  import { preferencesStore } from '../stores/preferences.svelte'
  import { storageState } from '../stores/storage-status.svelte'
  import { recordInput } from '../stores/text-input'
  import { toasts } from '../stores/toasts.svelte'
  import PersistentToasts from '../ui/PersistentToasts.svelte'
  import ErrorFallback from './ErrorFallback.svelte'
  import { handleShortcut } from './keyboard'
  import Palette from './palette/Palette.svelte'
  import { handleProposalPaste } from './proposal-paste'
  import StorageNotices from './storage/StorageNotices.svelte'
  import Toasts from './Toasts.svelte'
  import Welcome from './Welcome.svelte'
  import Workspace from './Workspace.svelte'

  const title = $derived(campaignLifecycle.isOpen ? `${campaignState.campaign.name} · Backlash` : 'Backlash')

  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files[0]
    const isDirectory = event.dataTransfer?.items[0]?.webkitGetAsEntry()?.isDirectory
    // The note editor prevents the default of every drop, but cannot read a directory.
    if (!file || (event.defaultPrevented && !isDirectory)) return
    event.preventDefault()
    if (!campaignLifecycle.isOpen)
      toasts.show({ text: 'Open a campaign first, and then drop its roster here.' })
    else if (isDirectory || preferencesStore.screen === 'notes')
      void importNotes([...(event.dataTransfer?.files ?? [])])
    else void importDroppedFile(file)
  }

  $effect(() => subscribeToMainEvent('menuItemSelected', runAction))
  $effect(() => {
    void [campaignLifecycle.isOpen && campaignState.history, preferencesStore.screen, storageState.status]
    scheduleFocusRestore()
  })
</script>

<svelte:head><title>{title}</title></svelte:head>
<svelte:window
  onkeydown={handleShortcut}
  onpastecapture={handleProposalPaste}
  onfocusin={recordFocus}
  oninput={recordInput}
  onclick={scheduleFocusRestore}
  onkeyup={scheduleFocusRestore}
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  {ondrop}
/>

<StorageNotices />
{#if campaignLifecycle.isOpen}
  {#key campaignLifecycle.scope}
    <svelte:boundary>
      <Workspace />
      {#snippet failed(error, reset)}<ErrorFallback {error} {reset} />{/snippet}
    </svelte:boundary>
  {/key}
{:else}
  <Welcome />
{/if}
<PersistentToasts container="window" />
<div class="palette-layer">
  {#if palette.isOpen}<Palette />{/if}
</div>
{#each dialogs.current ? [dialogs.current] : [] as dialog (dialog)}
  <dialog.component {...dialog.props} />
{/each}
<Toasts />

<style>
  /* Without this contained layer, mounting or unmounting the palette would lay out the whole page. */
  .palette-layer {
    position: fixed;
    z-index: 10;
    inset: 0;
    contain: strict;
    pointer-events: none;
  }
</style>
