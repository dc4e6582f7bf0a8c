<!-- @component Offers to create the note or the NPC that an unresolved link names. -->
<script lang="ts">
  import { getDirectory, getNoteTitle, resolvePath } from '@core/notes/paths'
  import { invokeMain } from '../../lib/ipc-client'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { noteSelection, showNote } from '../../stores/notebook.svelte'
  import { showCharacter } from '../../stores/roster-selection.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { FileText, Users } from '../../ui/icons'

  /** `path` is the link's text, such as `City/Docks`. `sourcePath` is the note that contains the link. */
  const { path, sourcePath }: { path: string; sourcePath: string } = $props()

  const form = new FormState()
  const kind = $derived(/^(character|plan|effect):/i.exec(path)?.[1]?.toLowerCase())
  const name = $derived(kind ? path.slice(kind.length + 1).trim() : getNoteTitle(path))
  const directoryPath = $derived(
    resolvePath(/^\.\.?\//.test(path) ? getDirectory(sourcePath) : '', getDirectory(path)) ?? '',
  )

  async function createNote(): Promise<void> {
    const notePath = await form.captureRequestError(invokeMain('notes.create', { directoryPath, name }))
    if (notePath === undefined) return
    showNote(notePath)
    noteSelection.isEditing = true
  }

  async function createNpc(): Promise<void> {
    const response = await form.sendCommand('character.create', { profile: { name } })
    if (!response) return
    dialogs.close()
    showCharacter(response.createdIds, true)
  }
</script>

<Dialog title="Nothing has this name yet">
  <p>The link names {kind ? `the ${kind}` : ''} <strong><bdi>{name}</bdi></strong>.</p>
  <ErrorMessage message={form.error} />
  <div class="row">
    <!-- Only what the link would then resolve to is offered. -->
    {#if !kind}<button class="primary" data-initial-focus onclick={createNote}>
        <FileText /> Create the note
      </button>{/if}
    {#if kind ? kind === 'character' : name === path}
      <button onclick={createNpc}><Users /> Create the NPC</button>
    {/if}
  </div>
</Dialog>
