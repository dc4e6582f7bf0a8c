<!-- @component A character's notes and secret notes, for reading. -->
<script lang="ts" module>
  // Rendering loads the Markdown parser and lists the notebook, so it waits until the launch is over.
  let isLaunchComplete = $state(false)
  void mainReady.then(() => (isLaunchComplete = true))
</script>

<script lang="ts">
  import type { Character } from '@core/model/character'
  import { untrack } from 'svelte'
  import { mainReady } from '../../lib/after-paint'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import NoteView from '../note/NoteView.svelte'
  import EntityCard from '../notebook/EntityCard.svelte'
  import { referenceHost } from '../notebook/reference-host'
  import { markNoteSource } from '../show/show-target'
  import ShowPassageButton from '../show/ShowPassageButton.svelte'

  const { character, field }: { character: Character; field: 'notes' | 'secretNotes' } = $props()

  const MAX_CACHED_VIEW_COUNT = 16
  /** Matches a character or a line start that Markdown could give a meaning to. */
  const MARKUP_PATTERN = /[[\]*_`#>|=~%<&\\^$]|:\/\/|www\.|\n|^\s|^[-+]|^\d+[.)]/

  const text = $derived(character[field].trimEnd())
  const hasMarkup = $derived(MARKUP_PATTERN.test(text))
  // The most recent texts stay mounted, so that a turn that comes round again parses nothing.
  let cachedTexts: string[] = $state.raw([])
  $effect.pre(() => {
    const previousTexts = untrack(() => cachedTexts)
    if (hasMarkup && isLaunchComplete && !previousTexts.includes(text))
      cachedTexts = [...previousTexts, text].slice(-MAX_CACHED_VIEW_COUNT)
  })

  let plainParagraph: HTMLElement | undefined = $state()
  const attachNoteSource = markNoteSource(() => ({ path: '', text }))

  const saveText = (newText: string): unknown =>
    sendCommandOrToast('character.edit', { characterId: character.id, profile: { [field]: newText } })
</script>

<div
  class={['notes', { secret: field === 'secretNotes' }]}
  hidden={text === ''}
  data-secret-notes={field === 'secretNotes' || undefined}
>
  <span class="section-label">{field === 'notes' ? 'Notes' : 'Secret'}</span>
  <div class="grow">
    <p dir="auto" bind:this={plainParagraph} {@attach !hasMarkup && attachNoteSource}>
      {hasMarkup ? '' : text}
    </p>
    <ShowPassageButton container={plainParagraph} />
    {#each cachedTexts as cachedText (cachedText)}
      <div hidden={cachedText !== text}>
        <NoteView text={cachedText} host={referenceHost} size="compact" onchange={saveText}>
          {#snippet entity(target)}<EntityCard {target} />{/snippet}
        </NoteView>
      </div>
    {/each}
  </div>
</div>

<style>
  .notes:not([hidden]) {
    display: flex;
    align-items: baseline;
  }

  .section-label {
    flex: none;
    width: var(--label-width);
  }

  .secret {
    margin-inline: -8px;
    padding: 5px 8px;
    border-radius: var(--radius);
    background: var(--warning-subtle);

    > .section-label {
      color: var(--warning);
    }
  }
</style>
