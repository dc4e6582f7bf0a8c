<!-- @component The plan's and the night's notes, or the page that a link, a pin or the palette opened. -->
<script lang="ts">
  import { getNoteTitle } from '@core/notes/paths'
  import { findActiveNight } from '@core/queries/nights'
  import EntityCard from '../../../components/notebook/EntityCard.svelte'
  import ShowButton from '../../../components/show/ShowButton.svelte'
  import { runAction } from '../../../stores/actions'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { notebook, showNote } from '../../../stores/notebook.svelte'
  import { referencePaneState } from '../../../stores/reference-pane.svelte'
  import EmptyState from '../../../ui/EmptyState.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { ArrowLeft, House, Library, Pencil, Pin } from '../../../ui/icons'
  import NotePage from './NotePage.svelte'
  import PrepNotes from './PrepNotes.svelte'

  const page = $derived(referencePaneState.pages.at(-1))
  const path = $derived(page?.kind === 'note' ? page.path : undefined)
  const { plans, gameNights } = $derived(campaignState.campaign)
  const plan = $derived(plans[(page?.kind === 'plan' ? page.planId : campaignState.encounter?.planId) ?? ''])
  const gameNight = $derived(
    gameNights[findActiveNight(campaignState.campaign)?.gameNightId ?? plan?.gameNightId ?? ''],
  )
  // The pin of a deleted note is kept, because the note can be restored from the trash.
  const pinnedPaths = $derived(
    referencePaneState.pinnedPaths.filter((pinnedPath) => notebook.versions.has(pinnedPath)),
  )
</script>

<div class="toolbar row tight" role="group" aria-label="Pinned notes and history">
  <IconButton
    label="Back"
    icon={ArrowLeft}
    small
    disabled={!page}
    onclick={() => referencePaneState.navigateBack()}
  />
  <IconButton
    label="The plan’s and the night’s notes"
    icon={House}
    small
    disabled={!page}
    onclick={() => (referencePaneState.pages = [])}
  />
  <div class="row tight wrap grow">
    {#each pinnedPaths as pinnedPath (pinnedPath)}
      <button
        class="small pin"
        title={pinnedPath}
        aria-pressed={pinnedPath === path}
        onclick={() => referencePaneState.showPage({ kind: 'note', path: pinnedPath })}
      >
        <bdi class="truncate">{getNoteTitle(pinnedPath)}</bdi>
      </button>
    {/each}
  </div>
  {#if path}
    <ShowButton subject={{ kind: 'note', path }} />
    <IconButton
      label="Pin this note"
      icon={Pin}
      small
      aria-pressed={pinnedPaths.includes(path)}
      onclick={() => referencePaneState.togglePin(path)}
    />
    <IconButton label="Open in the notebook" icon={Pencil} small onclick={() => showNote(path)} />
  {/if}
</div>
{#key path ?? plan?.id}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
  <div
    class="scroll stack"
    role="document"
    aria-label={path ? getNoteTitle(path) : 'Tonight’s notes'}
    tabindex="0"
  >
    {#if page?.kind === 'note'}
      <NotePage path={page.path} location={page.location} />
    {:else if page && plan}
      <div class="card"><EntityCard target={{ kind: 'plan', id: plan.id, name: plan.name }} /></div>
      <PrepNotes record={plan} kind="plan" />
    {:else if page}
      <p class="muted">This plan is no longer in the campaign.</p>
    {:else if plan ?? gameNight}
      {#if plan}<PrepNotes record={plan} kind="plan" />{/if}
      {#if gameNight}{#key gameNight.id}<PrepNotes record={gameNight} kind="gameNight" />{/key}{/if}
    {:else}
      <EmptyState icon={Library} text="The notes of the plan and the game night in play appear here.">
        <button onclick={() => runAction('palette')}>Find a note</button>
      </EmptyState>
    {/if}
  </div>
{/key}

<style>
  .toolbar {
    align-items: flex-start;
    max-height: 40%;
    padding: 4px 6px;
    overflow: auto;
  }

  .pin {
    max-width: 160px;
  }

  .scroll {
    padding: 0 max(14px, (100% - 760px) / 2) 12px;
    contain: strict;
  }
</style>
