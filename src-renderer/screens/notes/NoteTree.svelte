<!-- @component The notebook's directories and notes. A row can be dragged onto a directory. -->
<script lang="ts">
  import { getDirectory, getFileName, getNoteTitle } from '@core/notes/paths'
  import { VList } from 'virtua/svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { notebook, noteSelection, showNote } from '../../stores/notebook.svelte'
  import { toasts } from '../../stores/toasts.svelte'
  import { ChevronRight, FileText } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import type { MenuOption } from '../../ui/option'
  import DirectoryDialog from './DirectoryDialog.svelte'
  import MoveDialog from './MoveDialog.svelte'
  import { createNote, deletePath, joinPath, movePath } from './operations'
  import { listTreeRows, type TreeRow } from './tree-rows'

  const isExpanded = (path: string): boolean => noteSelection.expandedPaths[path] ?? false
  const rows = $derived(
    listTreeRows(notebook.listing.directoryPaths, [...notebook.versions.keys()], isExpanded),
  )
  let draggedPath: string | null = null
  let dropRowPath: string | null = $state(null)

  const listDirectoryOptions = (path: string): MenuOption[] => [
    { name: 'New note here', run: () => createNote(path) },
    { name: 'Rename…', run: () => dialogs.open(DirectoryDialog, { path }) },
    { name: 'Move…', run: () => dialogs.open(MoveDialog, { path }) },
    { name: 'Delete', run: () => deletePath(path) },
  ]

  /** Up and Down move through the rows. Right and Left expand and collapse a directory. */
  function handleRowKeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, row: TreeRow): void {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      const index = rows.findIndex(({ path }) => path === row.path) + (event.key === 'ArrowUp' ? -1 : 1)
      // VList renders the rows just outside its viewport, so the neighbour exists.
      const selector = `[data-path="${CSS.escape(rows[index]?.path ?? '')}"]`
      event.currentTarget.closest('.pane')?.querySelector<HTMLElement>(selector)?.focus()
    } else if (row.isDirectory && (event.key === 'ArrowRight' || event.key === 'ArrowLeft'))
      noteSelection.expandedPaths[row.path] = event.key === 'ArrowRight'
    else return
    event.preventDefault()
  }

  function allowDrop(event: DragEvent, { path }: TreeRow): void {
    if (draggedPath === null) return
    event.preventDefault()
    dropRowPath = path
  }

  async function dropOnRow({ path, isDirectory }: TreeRow): Promise<void> {
    if (draggedPath === null || draggedPath === path) return
    const newPath = joinPath(isDirectory ? path : getDirectory(path), getFileName(draggedPath))
    const error = await movePath(draggedPath, newPath)
    if (error) toasts.show({ text: error, tone: 'danger' })
  }
</script>

<VList data={rows} getKey={({ path }) => path}>
  {#snippet children(row)}
    <div
      class={['row tight tree-row', { 'drop-target': dropRowPath === row.path }]}
      style:padding-left="{6 + row.depth * 14}px"
    >
      <button
        class="item grow"
        aria-current={row.path === noteSelection.path}
        aria-expanded={row.isDirectory ? isExpanded(row.path) : undefined}
        draggable="true"
        data-repeatable
        data-path={row.path}
        onkeydown={(event) => handleRowKeydown(event, row)}
        onclick={() =>
          row.isDirectory
            ? (noteSelection.expandedPaths[row.path] = !isExpanded(row.path))
            : showNote(row.path)}
        ondragstart={() => (draggedPath = row.path)}
        ondragover={(event) => allowDrop(event, row)}
        ondrop={() => dropOnRow(row)}
        ondragend={() => (draggedPath = dropRowPath = null)}
      >
        {#if row.isDirectory}<ChevronRight class="muted" />{:else}<FileText class="muted" />{/if}
        <bdi class="truncate">{row.isDirectory ? getFileName(row.path) : getNoteTitle(row.path)}</bdi>
      </button>
      {#if row.isDirectory}
        <span class="more">
          <Menu label="More for {getFileName(row.path)}" listOptions={() => listDirectoryOptions(row.path)} />
        </span>
      {/if}
    </div>
  {/snippet}
</VList>

<style>
  .tree-row {
    padding-right: 6px;
  }
  .item {
    gap: 6px;
    padding-inline: 6px;
  }
  [aria-expanded] {
    font-weight: 500;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  .tree-row:not(:hover, :focus-within) .more {
    opacity: 0;
  }
  .drop-target {
    background: var(--accent-subtle);
  }
</style>
