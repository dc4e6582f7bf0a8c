<!-- @component Banners for file task progress, write errors and detected corruption. Each stays until it is resolved. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { runAction } from '../../stores/actions'
  import { campaignLifecycle } from '../../stores/campaign-scope.svelte'
  import { unwrapOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { pendingEdits } from '../../stores/pending-edits.svelte'
  import { storageState } from '../../stores/storage-status.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { CircleAlert, X } from '../../ui/icons'
  import TaskProgress from '../../ui/TaskProgress.svelte'

  const MAX_DETAILS = 4
  const { writeError, notices, isIncomplete, openError } = $derived(storageState.status)
  const hasUnsavedText = $derived(campaignLifecycle.isOpen && pendingEdits.listFailedEdits().length > 0)

  const reloadCampaign = (acceptMissingFiles: boolean): unknown =>
    unwrapOrToast(invokeMain('storage.reload', { acceptMissingFiles }))

  $effect(() => {
    if (openError) untrack(() => runAction('backup.list'))
  })
</script>

<!-- A dialog makes the rest of the page inert, so it shows the progress itself. -->
{#if !dialogs.current}<TaskProgress />{/if}
{#if writeError}
  <aside class="callout danger" aria-label="Not saving">
    <CircleAlert />
    <p class="grow" role="alert">
      <strong>{writeError}</strong>
      {#if hasUnsavedText}
        Text that you typed is not saved yet. It is kept, and will be saved as soon as it can be.
      {:else}
        All that the screen shows is saved, and nothing more can be.
      {/if}
    </p>
    <button onclick={() => unwrapOrToast(invokeMain('storage.retryWrite', {}))}>Try again</button>
    <button onclick={() => runAction('storage.saveCopy')}>Save a copy and play on…</button>
  </aside>
{/if}
{#if notices.length > 0}
  <aside class="callout warning" aria-label="The campaign’s files">
    <CircleAlert />
    <div class="grow stack tight" role="alert">
      {#each notices as { text, details } (text)}
        <p>
          <strong>{text}</strong>
          {details.slice(0, MAX_DETAILS).join(' · ')}{details.length > MAX_DETAILS
            ? ` and ${details.length - MAX_DETAILS} more`
            : ''}
        </p>
      {/each}
      {#if isIncomplete}
        <p>
          If the campaign’s folder is synced, let the sync finish before you play on. No file is overwritten
          meanwhile.
        </p>
        <div class="row">
          <button onclick={() => reloadCampaign(false)}>Check again</button>
          <button onclick={() => reloadCampaign(true)}>Continue without the missing files</button>
        </div>
      {/if}
    </div>
    <button onclick={() => runAction('backup.list')}>Backups…</button>
    <IconButton label="Dismiss" icon={X} onclick={() => invokeMain('storage.dismissNotices', {})} />
  </aside>
{/if}

<style>
  aside {
    flex-wrap: nowrap;
    margin: 8px 8px 0;
    border: 1px solid var(--tone, var(--border-strong));
  }

  button {
    color: var(--foreground);
  }
</style>
