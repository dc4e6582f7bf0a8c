<script lang="ts">
  import { foldCaseAndUnicodeForm, getNoteTitle } from '@core/notes/paths'
  import { compareText } from '@core/queries/characters'
  import { VList } from 'virtua/svelte'
  import MatchSnippet from '../../components/notebook/MatchSnippet.svelte'
  import { runAction } from '../../stores/actions'
  import { NoteSearch } from '../../stores/note-search.svelte'
  import { notebook, noteSelection, showNote } from '../../stores/notebook.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Library, Plus } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import { toActionOptions } from '../../ui/option'
  import { listNoteActions } from './actions'
  import NotePane from './NotePane.svelte'
  import NoteTree from './NoteTree.svelte'

  const search = new NoteSearch(200)
  const query = $derived(noteSelection.query.trim())
  const selectedTag = $derived(/^#\S+$/.test(query) ? foldCaseAndUnicodeForm(query.slice(1)) : null)

  // As in Obsidian, `#place` also matches the nested tag `#place/city`.
  const hasSelectedTag = (noteTags: string[]): boolean =>
    noteTags.some((tag) => `${foldCaseAndUnicodeForm(tag)}/`.startsWith(`${selectedTag}/`))

  const results = $derived(
    selectedTag === null
      ? search.listResults(query, notebook.listing)
      : notebook.listing.notes
          .filter((note) => hasSelectedTag(note.tags))
          .map(({ path }) => ({
            path,
            snippet: path,
            snippetOffset: 0,
            snippetLength: 0,
            offset: 0,
            length: 0,
          })),
  )

  function openResult({ path, offset, length }: (typeof results)[number]): void {
    showNote(path, { location: length > 0 ? { offset, length } : null })
  }

  // Shows a note at once if none is selected: the first at the top of the notebook.
  $effect(() => {
    if (noteSelection.path !== null) return
    const paths = [...notebook.versions.keys()].filter((path) => !path.includes('/'))
    noteSelection.path = paths.sort(compareText)[0] ?? null
  })
</script>

<div class="screen">
  <section class="pane" aria-label="Notebook">
    <header>
      <input
        class="grow"
        type="search"
        dir="auto"
        aria-label="Search the notes"
        placeholder="Search, or #tag"
        bind:value={noteSelection.query}
        onkeydown={({ key }) => key === 'Enter' && results[0] && openResult(results[0])}
      />
      <IconButton label="New note" icon={Plus} onclick={() => runAction('notes.new')} />
      <Menu label="More for the notebook" listOptions={() => toActionOptions(listNoteActions())} />
    </header>
    {#if notebook.listing.error}<div class="padded">
        <ErrorMessage message={notebook.listing.error} />
      </div>{/if}
    <div class="grow list">
      {#if query === ''}
        <NoteTree />
      {:else if results.length === 0}
        <p class="muted padded">
          {notebook.listing.isIndexing ? 'Still reading the notes…' : 'No note matches.'}
        </p>
      {:else}
        <VList data={results} getKey={({ path }) => path}>
          {#snippet children(result)}
            <div class="result">
              <button
                class="item"
                aria-current={result.path === noteSelection.path}
                onclick={() => openResult(result)}
              >
                <MatchSnippet title={getNoteTitle(result.path)} match={result} />
              </button>
            </div>
          {/snippet}
        </VList>
      {/if}
    </div>
    {#if notebook.frequentTags.length > 0}
      <footer>
        <div class="row wrap tight tags" role="group" aria-label="Tags">
          {#each notebook.frequentTags as { key, name } (key)}
            <button
              class={['chip', { accent: key === selectedTag }]}
              aria-pressed={key === selectedTag}
              onclick={() => (noteSelection.query = key === selectedTag ? '' : `#${name}`)}
            >
              #{name}
            </button>
          {/each}
        </div>
      </footer>
    {/if}
  </section>
  {#if noteSelection.path !== null}
    {#key noteSelection.path}<NotePane path={noteSelection.path} />{/key}
  {:else}
    <section class="pane" aria-label="Note">
      <EmptyState
        icon={Library}
        text={notebook.versions.size > 0
          ? 'Pick a note, or write a new one.'
          : 'Keep the city, its factions and its clues here, as Markdown files that link to each other and to the roster.'}
      >
        <button class="primary" onclick={() => runAction('notes.new')}>Write a note</button>
        <button onclick={() => runAction('notes.importDirectory')}>Import a folder or vault</button>
      </EmptyState>
    </section>
  {/if}
</div>

<style>
  .screen {
    grid-template-columns: clamp(230px, 22%, 340px) 1fr;
  }
  .pane > header {
    gap: 2px;
  }
  .list {
    min-height: 0;
    padding-block: 6px;
  }
  .result {
    padding-inline: 6px;
  }
  .tags {
    max-height: 110px;
    overflow: auto;
    .chip {
      min-height: 24px;
      border: 0;
    }
  }
</style>
