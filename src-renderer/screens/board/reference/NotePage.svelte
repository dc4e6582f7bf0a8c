<!-- @component A note of the notebook, for reading. The parent must key it by `path`. -->
<script lang="ts">
  import { getNoteTitle } from '@core/notes/paths'
  import { untrack } from 'svelte'
  import NoteView from '../../../components/note/NoteView.svelte'
  import EntityCard from '../../../components/notebook/EntityCard.svelte'
  import { referenceHost } from '../../../components/notebook/reference-host'
  import type { NotesPage } from '../../../stores/reference-pane.svelte'

  const { path, location }: Omit<Extract<NotesPage, { kind: 'note' }>, 'kind'> = $props()

  /** Undefined until the note has been read, and null if it cannot be. */
  let text: string | null | undefined = $state()
  $effect(() => {
    let isStale = false
    void referenceHost.readNote(path).then((newText) => isStale || (text = newText))
    return () => (isStale = true)
  })

  const isLoaded = $derived(typeof text === 'string')
  const reveal = $derived.by(() => {
    if (!location || !isLoaded) return null
    if ('subpath' in location) return location
    const precedingText = untrack(() => text ?? '').slice(0, location.offset)
    return { line: precedingText.split('\n').length - 1 }
  })
</script>

<h3><bdi>{getNoteTitle(path)}</bdi></h3>
{#if text === null}
  <p class="muted">This note cannot be read. It may have been moved or deleted.</p>
{:else if text !== undefined}
  <NoteView
    {text}
    {path}
    {reveal}
    host={referenceHost}
    size="compact"
    onchange={(newText) => referenceHost.writeNote(path, newText)}
  >
    {#snippet entity(target)}<EntityCard {target} />{/snippet}
  </NoteView>
{/if}
