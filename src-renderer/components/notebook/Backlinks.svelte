<!-- @component The notes, sheets, plans and game nights that link to `target`. Renders nothing if there are none. -->
<script lang="ts">
  import type { Backlink, BacklinkTarget, LinkSource } from '@core/ipc/notes'
  import { getNoteTitle } from '@core/notes/paths'
  import { invokeMain } from '../../lib/ipc-client'
  import { campaignState } from '../../stores/campaign.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { notebook, showNote } from '../../stores/notebook.svelte'
  import { showInPrep } from '../../stores/prep-selection.svelte'
  import { showCharacter } from '../../stores/roster-selection.svelte'
  import MatchSnippet from './MatchSnippet.svelte'

  const { target }: { target: BacklinkTarget } = $props()

  const PAGE_SIZE = 20
  const targetJson = $derived(JSON.stringify(target))
  let backlinks: Backlink[] = $state.raw([])
  let visibleCount = $state(PAGE_SIZE)

  $effect(() => {
    let isCurrent = true
    // A link can be added in a note, or in any record's notes.
    void [notebook.listing, campaignState.history]
    void invokeMain('notes.listBacklinks', { target: JSON.parse(targetJson) }).then((result) => {
      if (isCurrent) backlinks = result.ok ? result.value : []
    })
    return () => void (isCurrent = false)
  })

  function getSourceName(source: LinkSource): string {
    if (source.kind === 'note') return getNoteTitle(source.path)
    const { characters, plans, gameNights } = campaignState.campaign
    return { character: characters, plan: plans, gameNight: gameNights }[source.kind][source.id]?.name ?? ''
  }

  function openSource({ source, offset, length }: Backlink): void {
    dialogs.close()
    if (source.kind === 'note') showNote(source.path, { location: { offset, length } })
    else if (source.kind === 'character') showCharacter(source.id)
    else showInPrep(source.id)
  }
</script>

{#if backlinks.length > 0}
  <section class="stack tight" aria-label="Linked from">
    <h2 class="section-label">Linked from</h2>
    {#each backlinks.slice(0, visibleCount) as backlink, index (index)}
      <button class="item" onclick={() => openSource(backlink)}>
        <MatchSnippet title={getSourceName(backlink.source)} match={backlink} />
      </button>
    {/each}
    {#if backlinks.length > visibleCount}
      <button class="ghost small" onclick={() => (visibleCount += PAGE_SIZE * 5)}>
        Show more of {backlinks.length}
      </button>
    {/if}
  </section>
{/if}
