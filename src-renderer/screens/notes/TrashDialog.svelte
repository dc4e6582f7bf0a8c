<script lang="ts">
  import type { TrashEntry } from '@core/ipc/notes'
  import { isNotePath } from '@core/notes/paths'
  import { formatCount } from '@core/util/text'
  import { invokeMain } from '../../lib/ipc-client'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { showNote } from '../../stores/notebook.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'

  const form = new FormState()
  const dateFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })
  const listEntries = (): Promise<TrashEntry[] | undefined> =>
    form.captureRequestError(invokeMain('notes.listTrash', {}))
  let entries = $state.raw(listEntries())
  let isConfirming = $state(false)

  async function purgeEntries(purgedEntries: TrashEntry[]): Promise<void> {
    await form.captureRequestError(invokeMain('notes.purge', { ids: purgedEntries.map(({ id }) => id) }))
    isConfirming = false
    if (!form.error) entries = listEntries()
  }

  async function restoreEntry({ id }: TrashEntry): Promise<void> {
    const path = await form.captureRequestError(invokeMain('notes.restore', { id }))
    if (path === undefined) return
    if (isNotePath(path)) showNote(path)
    else dialogs.close()
  }
</script>

<Dialog title="Deleted notes" width={600}>
  {#await entries then loadedEntries}
    {#each loadedEntries ?? [] as entry (entry.id)}
      <div class="row">
        <bdi class="grow truncate" title={entry.path}>{entry.path}</bdi>
        <span class="muted small">{dateFormat.format(new Date(entry.deletedAt))}</span>
        <button class="small" aria-label="Restore {entry.path}" onclick={() => restoreEntry(entry)}>
          Restore
        </button>
      </div>
    {:else}
      <p class="muted">There are no deleted notes.</p>
    {/each}
    {#if loadedEntries?.length}
      <div class="row">
        <p class="grow" role="status">
          {#if isConfirming}Delete {formatCount(loadedEntries.length, 'item')} for good? This cannot be undone.{/if}
        </p>
        {#if isConfirming}
          <button class="danger" onclick={() => purgeEntries(loadedEntries)}>Delete permanently</button>
        {/if}
        <button onclick={() => (isConfirming = !isConfirming)}>
          {isConfirming ? 'Cancel' : 'Empty the trash…'}
        </button>
      </div>
    {/if}
  {/await}
  <ErrorMessage message={form.error} />
</Dialog>
