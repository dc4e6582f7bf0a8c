<script lang="ts">
  import { createNightGroupResolver } from '@core/log/night-groups'
  import { listEventKinds } from '@core/log/projection'
  import { hasEntryFilter, MATCH_ALL_QUERY } from '@core/log/query'
  import { listLogSections } from '@core/log/sections'
  import { compareText } from '@core/queries/characters'
  import { groupConsecutive } from '@core/util/group-consecutive'
  import { untrack } from 'svelte'
  import EntryTextDialog from '../../components/log/EntryTextDialog.svelte'
  import PassageList from '../../components/log/PassageList.svelte'
  import { invokeMain, subscribeToMainEvent } from '../../lib/ipc-client'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { unwrapOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import { Download, ScrollText } from '../../ui/icons'
  import NumberInput from '../../ui/NumberInput.svelte'
  import Select from '../../ui/Select.svelte'
  import { activeLogQuery, LogPager } from './pager.svelte'
  import RecapPane from './RecapPane.svelte'
  import SearchStatus from './SearchStatus.svelte'
  import SectionList from './SectionList.svelte'

  const pager = new LogPager()
  const { query } = pager
  /** One option per distinct label. Its value lists the event kinds that share the label. */
  const kindOptions = [...Map.groupBy(listEventKinds(campaignState.game), ({ label }) => label)]
    .sort(([first], [second]) => compareText(first, second))
    .map(([label, eventKinds]) => [eventKinds.map(({ kind }) => kind), label] as const)
  const selectedKinds = $derived(kindOptions.find(([kinds]) => kinds[0] === query.kinds?.[0])?.[0] ?? null)
  const { completedEncounters, encounters } = $derived(campaignState.campaign)
  const sections = $derived(listLogSections(campaignState.game, { completedEncounters, encounters }))
  const singleSectionId = $derived(query.sectionIds?.length === 1 ? query.sectionIds[0] : undefined)
  const nightGroups = $derived.by(() => {
    const resolveNightGroup = createNightGroupResolver(campaignState.campaign, 'gm')
    const items = pager.events.map((event) => ({ event, nightGroup: resolveNightGroup(event) }))
    return groupConsecutive(items, ({ nightGroup }) => nightGroup.id).map((nightGroupItems) => ({
      ...nightGroupItems[0].nightGroup,
      parts: groupConsecutive(
        nightGroupItems.map(({ event }) => event),
        ({ encounterId }) => encounterId,
      ),
    }))
  })

  /** Adds narration after the last listed entry, or at the end of the section if more pages exist. */
  async function addNarration(): Promise<void> {
    const trailingEvents =
      pager.hasMore && singleSectionId !== undefined
        ? await unwrapOrToast(invokeMain('log.listRecent', { encounterId: singleSectionId, count: 1 }))
        : pager.events
    dialogs.open(EntryTextDialog, {
      event: pager.hasMore && singleSectionId === undefined ? undefined : trailingEvents?.at(-1),
      isRewording: false,
    })
  }

  // Requested before rendering, so that the main process reads the page in parallel, and before the recap.
  $effect.pre(() => {
    activeLogQuery.query = $state.snapshot(query)
    untrack(pager.search)
    return () => (activeLogQuery.query = null)
  })
  $effect(() =>
    subscribeToMainEvent(
      'campaignUpdated',
      ({ addedEvents, removedEventIds }) =>
        addedEvents.length + removedEventIds.length > 0 && pager.refresh(),
    ),
  )
</script>

<div class="screen">
  <SectionList {sections} bind:selectedIds={query.sectionIds} bind:nightGroupId={query.nightGroupId} />
  <section class="pane" aria-label="Entries">
    <header>
      <input
        class="grow"
        type="search"
        dir="auto"
        aria-label="Search the log"
        placeholder="Search the log"
        bind:value={query.text}
      />
      <button class="primary" onclick={() => runAction('log.export')}><Download /> Export</button>
    </header>
    <header>
      <input
        class="grow"
        type="search"
        dir="auto"
        aria-label="Character"
        placeholder="Character"
        bind:value={query.characterName}
      />
      <NumberInput
        label="Round"
        isLabelHidden
        placeholder="Round"
        emptyValue={null}
        min={0}
        bind:value={query.round}
      />
      <Select
        label="Type"
        isLabelHidden
        options={[[null, 'All types'], ...kindOptions]}
        value={selectedKinds}
        onchange={(kinds) => (query.kinds = kinds)}
      />
    </header>
    <div class="scroll padded" aria-busy={pager.isBusy}>
      {#each nightGroups as { title, date, parts } (parts[0]?.[0].id)}
        <h2 class="truncate"><bdi>{title}</bdi><span class="muted small">{date}</span></h2>
        {#each parts as events (events[0].id)}
          {#if singleSectionId === undefined}
            <h3 class="truncate">
              <bdi>{sections.find(({ id }) => id === events[0].encounterId)?.name}</bdi>
            </h3>
          {/if}
          <PassageList {events} />
        {/each}
      {:else}
        {#if !pager.isBusy && !pager.isStopped && hasEntryFilter(query)}
          <EmptyState icon={ScrollText} text="No entry here matches.">
            {#if query.sectionIds || query.nightGroupId}<button
                onclick={() => Object.assign(query, { sectionIds: null, nightGroupId: undefined })}
              >
                Search the whole campaign
              </button>{/if}
            <button onclick={() => Object.assign(query, MATCH_ALL_QUERY, { sectionIds: query.sectionIds })}>
              Clear the filters
            </button>
          </EmptyState>
        {:else if !pager.isBusy && !pager.isStopped}
          <EmptyState
            icon={ScrollText}
            text="Everything that happens on the board is logged here, with its dice."
          >
            <button onclick={() => runAction('screen.board')}>Go to the board</button>
          </EmptyState>
        {/if}
      {/each}
      {#if pager.hasMore}<button class="ghost" onclick={pager.loadNextPage}>Show more</button>{/if}
    </div>
    <footer>
      <SearchStatus {pager} />
      <button onclick={addNarration}> Add narration </button>
    </footer>
  </section>
  <RecapPane encounterId={singleSectionId ?? null} />
</div>

<style>
  .screen {
    grid-template-columns: clamp(180px, 19%, 320px) 1fr clamp(270px, 28%, 480px);
  }
  .scroll {
    display: flex;
    flex-direction: column;
  }
  .scroll > :global(*) {
    flex: none;
  }
  h2 {
    margin: 14px 6px 6px;
    padding-bottom: 4px;
    border-bottom: 2px solid var(--accent);
    font-size: 18px;

    &:first-child {
      margin-top: 0;
    }
  }
  h2 span {
    margin-left: 6px;
    font-weight: 400;
  }
  h3 {
    padding: 12px 6px 4px;
    font-size: 15px;
  }
  header :global(input.number) {
    width: 68px;
  }
</style>
