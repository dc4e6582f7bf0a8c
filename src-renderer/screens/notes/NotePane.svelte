<!-- @component One note, read or edited. Key it by `path`. -->
<script lang="ts">
  import { getDirectory, getNoteTitle } from '@core/notes/paths'
  import { untrack } from 'svelte'
  import NoteEditor from '../../components/note/NoteEditor.svelte'
  import NoteView from '../../components/note/NoteView.svelte'
  import { findMiddleLine } from '../../components/note/view/dom'
  import Backlinks from '../../components/notebook/Backlinks.svelte'
  import EntityCard from '../../components/notebook/EntityCard.svelte'
  import { notebookHost } from '../../components/notebook/notebook-host'
  import ShowButton from '../../components/show/ShowButton.svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { notebook, noteSelection } from '../../stores/notebook.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { ArrowLeft } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import type { MenuOption } from '../../ui/option'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import MoveDialog from './MoveDialog.svelte'
  import { NoteDocument } from './note-document.svelte'
  import { deletePath, joinPath, movePath, showPreviousNote } from './operations'

  const { path }: { path: string } = $props()

  const RETRY_INTERVAL_MS = 2000
  const noteDocument = untrack(() => new NoteDocument(campaignState.campaign.id, path))
  const { text, pendingEdit } = $derived(noteDocument)
  const isDirty = $derived(pendingEdit !== undefined)
  const isLoaded = $derived(text !== null)
  let title = $state(untrack(() => getNoteTitle(path)))
  let renameError: string | null = $state(null)
  let isRenaming = false
  let revealedLocation: unknown
  let editor: NoteEditor | undefined = $state()

  let scroller: HTMLElement | undefined = $state()

  /** Where the view scrolls to: the selected location, or the line that the other view showed. */
  let reveal = $derived.by(() => {
    const { location } = noteSelection
    if (!location || !isLoaded) return undefined
    if ('subpath' in location) return { subpath: location.subpath }
    return {
      line:
        untrack(() => text ?? '')
          .slice(0, location.offset)
          .split('\n').length - 1,
    }
  })

  // Runs while the previous view is still mounted.
  $effect.pre(() => {
    const { isEditing } = noteSelection
    untrack(() => {
      const line = isEditing ? scroller && findMiddleLine(scroller) : editor?.getTopLine()
      const isNewLocation = noteSelection.location !== revealedLocation
      if (line !== undefined && !isNewLocation) reveal = line > 0 ? { line } : undefined
    })
  })
  $effect(() => void (revealedLocation = noteSelection.location))
  $effect(() => {
    const listedVersion = notebook.versions.get(path)
    void isDirty
    untrack(() => void noteDocument.refreshContent(listedVersion))
  })
  $effect(() => {
    if (!pendingEdit?.error) return
    const timer = setTimeout(() => noteDocument.flushEdits(), RETRY_INTERVAL_MS)
    return () => clearTimeout(timer)
  })
  $effect(() => {
    if (!noteSelection.isEditing) untrack(() => void noteDocument.finishEditing())
  })
  $effect(() => () => noteDocument.dispose())

  async function renameNote(): Promise<void> {
    const name = title.trim()
    renameError = null
    if (name === '' || name === getNoteTitle(path)) return void (title = getNoteTitle(path))
    if (name.includes('/'))
      return void (renameError = 'A name cannot contain “/”. Use Move to change its folder.')
    if (isRenaming) return
    isRenaming = true
    if (await noteDocument.flushEdits())
      renameError = await movePath(path, joinPath(getDirectory(path), `${name}.md`))
    isRenaming = false
  }

  /** A changed name is handled by `renameNote`, after which the pane is mounted again with the editor focused. */
  function handleTitleKeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing || !['', getNoteTitle(path)].includes(title.trim())) return
    // Otherwise the editor would receive the line break.
    event.preventDefault()
    noteSelection.isNew = false
    editor?.focusEditor()
  }

  function focusTitle(input: HTMLInputElement): void {
    // Tracked: a notebook's first note is selected by the listing before it is marked as new.
    if (!noteSelection.isNew) return
    input.focus()
    input.select()
  }

  const listOptions = (): MenuOption[] => [
    {
      name: 'Move…',
      run: async () => (await noteDocument.flushEdits()) && dialogs.open(MoveDialog, { path }),
    },
    { name: 'Delete', run: async () => (await noteDocument.flushEdits()) && deletePath(path) },
  ]
</script>

<section class="pane" aria-label="Note">
  <header>
    <IconButton
      label="Back"
      icon={ArrowLeft}
      disabled={noteSelection.history.length === 0}
      onclick={showPreviousNote}
    />
    <input
      class="grow title"
      dir="auto"
      aria-label="Name of the note"
      aria-invalid={!!renameError}
      bind:value={title}
      onchange={renameNote}
      onkeydown={handleTitleKeydown}
      {@attach focusTitle}
    />
    {#if text !== null}<ShowButton subject={{ kind: 'note', path, text }} />{/if}
    <SegmentedControl
      label="View"
      isLabelHidden
      options={[
        [false, 'Read'],
        [true, 'Edit'],
      ]}
      bind:value={noteSelection.isEditing}
    />
    <Menu label="More for this note" {listOptions} />
  </header>
  {#if renameError ?? pendingEdit?.error ?? noteDocument.readError}
    <div class="padded">
      <ErrorMessage message={renameError ?? pendingEdit?.error ?? noteDocument.readError} />
    </div>
  {/if}
  {#if text !== null && noteSelection.isEditing}
    <div class="grow editor">
      <NoteEditor
        bind:this={editor}
        {text}
        {path}
        host={notebookHost}
        label="Text of the note"
        placeholder="Write in Markdown. Type [[ to link."
        shouldFocus={!noteSelection.isNew}
        reveal={reveal?.line === undefined ? undefined : { line: reveal.line }}
        onchange={(newText) => noteDocument.setText(newText)}
        onheadingleave={() => noteDocument.updateIncomingLinks()}
        onblur={() => noteDocument.finishEditing()}
      />
    </div>
  {:else if text !== null}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
    <div class="scroll" bind:this={scroller} role="document" aria-label={getNoteTitle(path)} tabindex="0">
      <NoteView
        {text}
        {path}
        host={notebookHost}
        {reveal}
        onchange={(newText) => (noteDocument.setText(newText), noteDocument.flushEdits())}
      >
        {#snippet entity(target)}<EntityCard {target} />{/snippet}
      </NoteView>
      {#if text.trim() === ''}<p class="muted padded empty">
          This note is empty. Choose <strong>Edit</strong> to write in it.
        </p>{/if}
      <div class="backlinks"><Backlinks target={{ kind: 'note', path }} /></div>
    </div>
  {/if}
</section>

<style>
  .title {
    font: 600 16px var(--font-display);
  }
  .title:not(:hover, :focus, [aria-invalid='true']) {
    border-color: transparent;
    background: none;
  }
  .editor {
    min-height: 0;
  }
  .empty {
    text-align: center;
  }
  .backlinks {
    max-width: 760px;
    margin: 0 auto;
    padding: 0 24px 32px;
  }
</style>
