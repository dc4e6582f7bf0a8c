<script lang="ts">
  import type { RequestResponse } from '@core/ipc'
  import { invokeMain } from '../../lib/ipc-client'
  import { campaignLifecycle } from '../../stores/campaign-scope.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { showErrorToast } from '../../stores/errors'
  import { storageState } from '../../stores/storage-status.svelte'
  import { toasts } from '../../stores/toasts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { History } from '../../ui/icons'

  const form = new FormState()
  const dateTimeFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })
  const formatFileSize = (bytes: number): string =>
    bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`
  const { openError } = storageState.status
  let backupList: RequestResponse<'backup.list'> | undefined = $state.raw()
  let isBusy = $state(false)
  const groups = $derived(
    [
      ...Map.groupBy(backupList?.backups ?? [], ({ directory, campaign }) => `${directory}\n${campaign}`),
    ].flatMap(([key, backups]) => (backups[0] ? { ...backups[0], key, backups } : [])),
  )

  async function loadBackups(): Promise<void> {
    backupList = await form.captureRequestError(invokeMain('backup.list', {}))
  }

  async function createBackup(): Promise<void> {
    await form.captureRequestError(invokeMain('backup.create', {}))
    if (!form.error) await loadBackups()
  }

  async function restoreBackup(path: string, timestampText: string): Promise<void> {
    if (isBusy) return
    isBusy = true
    const result = await invokeMain('backup.restore', { path })
    isBusy = false
    // Restoring closes the campaign and this dialog, so the result is shown as a toast.
    if (!result.ok) showErrorToast(result.message)
    else if (result.value) toasts.show({ text: `Restored the backup of ${timestampText}.` })
  }

  void loadBackups()
  $effect(() => () => void (openError && invokeMain('storage.dismissNotices', {})))
</script>

<Dialog title="Backups" width={600}>
  {#if openError}<p class="callout danger" role="alert">{openError}</p>{/if}
  <div class="row">
    <p class="muted grow">Restoring backs up the current campaign first, and clears the undo history.</p>
    {#if campaignLifecycle.isOpen && !openError}<button onclick={createBackup}>Back up now</button>{/if}
  </div>
  <ErrorMessage message={form.error} />
  {#if backupList?.backups.length}
    {#each groups as { key, campaign, directory, isDirectoryMissing, backups } (key)}
      <section class="stack tight">
        <header>
          <h3><bdi>{campaign}</bdi></h3>
          <p class="muted small path">{directory}{isDirectoryMissing ? ' (not found)' : ''}</p>
        </header>
        <ul class="stack tight" aria-label="Backups of {campaign} in {directory}">
          {#each backups as { path, summary, createdAt, size } (path)}
            {const timestampText = $derived(dateTimeFormat.format(new Date(createdAt)))}
            <li class="card row">
              <div class="grow">
                <p><strong class="numeric">{timestampText}</strong></p>
                <p class="muted small">{summary}</p>
              </div>
              <span class="muted small numeric">{formatFileSize(size)}</span>
              <button
                class="small"
                aria-label="Restore {campaign} of {timestampText}"
                onclick={() => restoreBackup(path, timestampText)}
              >
                Restore
              </button>
            </li>
          {/each}
        </ul>
      </section>
    {/each}
  {:else if backupList}
    <EmptyState icon={History} text="There is no backup yet." />
  {/if}
  {#if backupList}<p class="muted small">
      Every action is saved at once. Besides that, a backup is made every 15 minutes of play, after each
      encounter, and when a campaign closes, in {backupList.directory}.
    </p>{/if}
</Dialog>

<style>
  .path {
    overflow-wrap: anywhere;
  }
</style>
