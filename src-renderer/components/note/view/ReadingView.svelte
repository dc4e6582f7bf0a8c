<!-- @component A note's body, with scrolling to a section and a preview card for the hovered link. -->
<script lang="ts">
  import './note-view.css'
  import './note-blocks.css'
  import { findSectionLine } from '@core/notes/render'
  import { tick } from 'svelte'
  import { markNoteSource } from '../../show/show-target'
  import ShowPassageButton from '../../show/ShowPassageButton.svelte'
  import type { NoteViewProps } from '../note-host'
  import { scrollToLine } from './dom'
  import NoteBody from './NoteBody.svelte'
  import TargetPreview from './TargetPreview.svelte'
  import type { HoveredLink } from './view-context'

  const { text, path = '', host, size = 'page', onchange, entity, reveal }: NoteViewProps = $props()

  const CARD_OPEN_DELAY_MS = 350
  const CARD_CLOSE_DELAY_MS = 200

  let container: HTMLElement | undefined = $state()
  let hoveredLink = $state.raw<HoveredLink | null>(null)
  let cardTimer: number | undefined

  const source = $derived({ path, text, onchange })
  const cancelCardTimer = (): void => clearTimeout(cardTimer)

  function scheduleCard(nextLink: HoveredLink | null): void {
    cancelCardTimer()
    if (nextLink?.element === hoveredLink?.element) return
    cardTimer = window.setTimeout(
      () => (hoveredLink = nextLink?.element.isConnected ? nextLink : null),
      nextLink ? CARD_OPEN_DELAY_MS : CARD_CLOSE_DELAY_MS,
    )
  }

  function closeCard(): void {
    cancelCardTimer()
    hoveredLink = null
  }

  function scrollToLocation(location: NonNullable<NoteViewProps['reveal']>): void {
    const line = 'line' in location ? location.line : findSectionLine(text, location.subpath)
    const body = container?.querySelector('.note-body')
    if (body && line !== null) scrollToLine(body, line)
  }

  $effect(() => {
    const location = reveal
    if (location) void tick().then(() => scrollToLocation(location))
  })

  // The hovered element does not outlive a change of text.
  $effect(() => {
    void [path, text]
    return closeCard
  })
</script>

<div
  class="note-view"
  data-size={size}
  bind:this={container}
  {@attach host.showImage && markNoteSource(() => ({ path, text }))}
>
  {#key path}
    <NoteBody {source} context={{ host, entity, onlinkhover: scheduleCard }} onnavigate={closeCard} />
  {/key}
  {#if host.showImage}<ShowPassageButton {container} />{/if}
  {#each hoveredLink ? [hoveredLink] : [] as { element, link, target } (element)}
    <div
      class="note-card"
      popover="auto"
      role="tooltip"
      onpointerenter={cancelCardTimer}
      onpointerleave={() => scheduleCard(null)}
      ontoggle={({ newState }) => newState === 'closed' && closeCard()}
      {@attach (card) => card.showPopover({ source: element })}
    >
      <TargetPreview
        {link}
        {target}
        {source}
        context={{ host, entity }}
        presentation="card"
        ancestorKeys={[]}
      />
    </div>
  {/each}
</div>
