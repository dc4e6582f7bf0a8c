<!-- @component Names a new directory, or renames the one at `path`. -->
<script lang="ts">
  import { getDirectory, getFileName } from '@core/notes/paths'
  import { untrack } from 'svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { navigateTo } from '../../stores/preferences.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { joinPath, movePath } from './operations'

  const { path }: { path?: string } = $props()

  let name = $state(untrack(() => getFileName(path ?? '')))
  let error: string | null = $state(null)

  async function createDirectory(): Promise<string | null> {
    const result = await invokeMain('notes.createDirectory', { path: name.trim() })
    return result.ok ? null : result.message
  }

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    error = await (path ? movePath(path, joinPath(getDirectory(path), name.trim())) : createDirectory())
    if (error) return
    dialogs.close()
    navigateTo('notes')
  }
</script>

<Dialog title={path ? 'Rename the folder' : 'New folder'}>
  <form class="stack" {onsubmit}>
    <label class="field">
      <span>Name of the folder</span><input dir="auto" required bind:value={name} />
    </label>
    <ErrorMessage message={error} />
    <button class="primary">{path ? 'Rename it' : 'Make it'}</button>
  </form>
</Dialog>
