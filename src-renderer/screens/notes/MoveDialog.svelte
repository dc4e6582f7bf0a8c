<!-- @component Picks the directory that the note or directory at `path` moves to. -->
<script lang="ts">
  import { getFileName, getNoteTitle } from '@core/notes/paths'
  import { searchNames } from '../../lib/fuzzy-search'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { notebook } from '../../stores/notebook.svelte'
  import Combobox from '../../ui/Combobox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import type { MenuOption } from '../../ui/option'
  import { joinPath, movePath } from './operations'

  const { path }: { path: string } = $props()

  let error: string | null = $state(null)

  async function moveTo(directoryPath: string): Promise<void> {
    error = await movePath(path, joinPath(directoryPath, getFileName(path)))
    if (!error) dialogs.close()
  }

  const options: MenuOption[] = $derived(
    ['', ...notebook.listing.directoryPaths].map((directoryPath) => ({
      name: directoryPath || 'The top of the notebook',
      run: () => moveTo(directoryPath),
    })),
  )
</script>

<Dialog title="Move {getNoteTitle(path)}">
  <Combobox label="Folder" inline listOptions={(query) => searchNames(options, query, 10)} />
  <ErrorMessage message={error} />
</Dialog>
