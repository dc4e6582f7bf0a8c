<!-- @component A night's recap note: to edit when the night ends, and to show when the next begins. -->
<script lang="ts">
  import type { RecapNote } from '@core/ipc/nights'
  import { splitFrontMatter } from '@core/notes/front-matter'
  import { getNoteTitle } from '@core/notes/paths'
  import { untrack } from 'svelte'
  import NoteEditor from '../../components/note/NoteEditor.svelte'
  import NoteView from '../../components/note/NoteView.svelte'
  import EntityCard from '../../components/notebook/EntityCard.svelte'
  import { notebookHost } from '../../components/notebook/notebook-host'
  import { invokeMain } from '../../lib/ipc-client'
  import { NoteDocument } from '../../screens/notes/note-document.svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { showNote } from '../../stores/notebook.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { MonitorUp } from '../../ui/icons'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'

  const { path, newDraftPath, isNewDraft }: RecapNote & { isNewDraft: boolean } = $props()

  const noteDocument = untrack(() => new NoteDocument(campaignState.campaign.id, path))
  const { frontMatter, body } = $derived(splitFrontMatter(noteDocument.text ?? ''))
  const form = new FormState()
  let isEditing = $state(false)

  void noteDocument.refreshContent(undefined)
  $effect(() => () => noteDocument.dispose())

  const setBody = (newBody: string): void => noteDocument.setText(frontMatter + newBody)

  async function showRecap(): Promise<void> {
    // Until the note has been read, main reads the file itself.
    const subject = {
      kind: 'note',
      path,
      text: noteDocument.text ?? undefined,
      title: 'Previously',
      isRecap: true,
    } as const
    const response = invokeMain('players.show', { subject })
    await form.captureRequestError(response)
    if ((await response).ok) dialogs.close()
  }
</script>

<Dialog title="{isNewDraft ? 'Recap of' : 'Previously:'} {getNoteTitle(path)}" width={680}>
  {#if newDraftPath}
    <p class="callout">
      <span class="grow">You have edited this recap, so the new draft is a separate note.</span>
      <button class="small" onclick={() => showNote(newDraftPath)}>Open the new draft</button>
    </p>
  {/if}
  {#if noteDocument.text !== null && isEditing}
    <div class="recap">
      <NoteEditor
        text={body}
        {path}
        host={notebookHost}
        label="Text of the recap"
        size="compact"
        shouldFocus
        onchange={setBody}
        onblur={() => noteDocument.flushEdits()}
      />
    </div>
  {:else}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
    <div class="card recap" role="document" aria-label="Recap" tabindex="0">
      <NoteView text={body} {path} host={notebookHost} size="compact" onchange={setBody}>
        {#snippet entity(target)}<EntityCard {target} />{/snippet}
      </NoteView>
      {#if noteDocument.text !== null && body.trim() === ''}
        <p class="muted">
          The night had no narration, stars, handouts, outcomes or rulings that players saw. Choose
          <strong>Edit</strong> to write the recap.
        </p>
      {/if}
    </div>
  {/if}
  <ErrorMessage message={form.error ?? noteDocument.pendingEdit?.error ?? noteDocument.readError} />
  <div class="row">
    <SegmentedControl
      label="View"
      isLabelHidden
      options={[
        [false, 'Read'],
        [true, 'Edit'],
      ]}
      bind:value={isEditing}
    />
    <span class="grow muted small truncate">Saved in Notes as <bdi>{path.replace(/\.md$/i, '')}</bdi></span>
    {#if isNewDraft}
      <button class="primary" data-initial-focus onclick={dialogs.close}>Done</button>
    {:else}
      <button onclick={dialogs.close}>Not now</button>
      <button class="primary" data-initial-focus onclick={showRecap}><MonitorUp /> Show to players</button>
    {/if}
  </div>
</Dialog>

<style>
  .recap {
    max-height: calc(90vh - 180px);
    overflow: auto;
  }
</style>
