<!-- @component A link's target, shown in place or in a hover card. -->
<script lang="ts">
  import type { NoteLink } from '@core/notes/links'
  import { foldCaseAndUnicodeForm, getNoteTitle } from '@core/notes/paths'
  import type { LinkTarget } from '@core/notes/resolver'
  import NoteBody from './NoteBody.svelte'
  import type { NoteSource, ViewContext } from './view-context'

  const {
    link,
    target,
    source,
    context,
    presentation,
    ancestorKeys,
  }: {
    link: NoteLink
    target: LinkTarget
    /** The note that contains `link`. */
    source: NoteSource
    context: ViewContext
    presentation: 'embed' | 'card'
    ancestorKeys: string[]
  } = $props()

  const MAX_EMBED_DEPTH = 5

  const notePath = $derived(target.kind === 'note' ? target.path : null)
  const title = $derived('path' in target ? getNoteTitle(target.path) || link.subpath : target.name)
  const isLoop = $derived(ancestorKeys.includes(`${notePath}#${foldCaseAndUnicodeForm(link.subpath)}`))
  const isTooDeep = $derived(ancestorKeys.length > MAX_EMBED_DEPTH)

  /** Undefined while loading, and null if the note cannot be read. */
  let loadedSource = $state.raw<NoteSource | null>()
  const targetSource = $derived(notePath === source.path ? source : loadedSource)

  function createSource(path: string, text: string): NoteSource {
    function onchange(changedText: string): void {
      loadedSource = createSource(path, changedText)
      context.host.writeNote(path, changedText)
    }
    return { path, text, onchange }
  }

  $effect(() => {
    const path = notePath
    if (path === null || path === source.path || isLoop || isTooDeep) return
    let isCurrent = true
    void context.host.readNote(path).then((text) => {
      if (isCurrent) loadedSource = text === null ? null : createSource(path, text)
    })
    return () => (isCurrent = false)
  })
</script>

{#if target.kind === 'image'}
  <img src={context.host.getImageUrl(target.path)} alt={title} />
{:else if 'id' in target && context.entity}
  <div class="note-entity">{@render context.entity(target, presentation)}</div>
{:else}
  <button type="button" class="note-source" onclick={() => context.host.openTarget(target, link.subpath)}>
    {title}
  </button>
  {#if isLoop}
    <p class="muted">Not shown again: it embeds itself.</p>
  {:else if isTooDeep}
    <p class="muted">Not shown: embeds go {MAX_EMBED_DEPTH} levels deep.</p>
  {:else if targetSource}
    <NoteBody source={targetSource} subpath={link.subpath} {context} {ancestorKeys} />
  {:else if targetSource === null}
    <p class="muted">This note could not be read.</p>
  {/if}
{/if}
