<script lang="ts">
  import type { Id } from '@core/model/character'
  import { formatCount } from '@core/util/text'
  import { untrack } from 'svelte'
  import { VList, type VListHandle } from 'virtua/svelte'
  import Portrait from '../../components/sheet/Portrait.svelte'
  import { runWhenIdle } from '../../lib/after-paint'
  import { sliceRange } from '../../lib/range'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { getGameView } from '../../stores/game-view'
  import { getSearchText, KIND_LABELS, rosterFilter, SORT_LABELS } from '../../stores/roster-filter.svelte'
  import { rosterSelection } from '../../stores/roster-selection.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Dices, Import, Plus, Sparkles } from '../../ui/icons'
  import Menu from '../../ui/Menu.svelte'
  import { toActionOptions } from '../../ui/option'
  import Select from '../../ui/Select.svelte'
  import { listExportActions } from './actions'

  const { selectedIds }: { selectedIds: Id[] } = $props()

  const ROW_HEIGHT_PIXELS = 44
  const selectedIdSet = $derived(new Set(selectedIds))
  let list: VListHandle | undefined = $state()
  // Listing labels scans the whole roster, so it is deferred until the filter is hovered or focused.
  let labels: string[] = $state.raw(untrack(() => (rosterFilter.label === null ? [] : [rosterFilter.label])))
  const listLabels = (): string[] => (labels = rosterFilter.listLabels())

  const findRowIndex = (characterId: Id | undefined): number =>
    rosterFilter.matches.findIndex(({ id }) => id === characterId)

  function selectCharacter(
    { ctrlKey, metaKey, shiftKey }: MouseEvent | KeyboardEvent,
    characterId: Id,
  ): void {
    if (shiftKey)
      rosterSelection.select(
        sliceRange(
          rosterFilter.matches,
          Math.max(0, findRowIndex(selectedIds[0])),
          findRowIndex(characterId),
        ).map(({ id }) => id),
      )
    else if (ctrlKey || metaKey)
      rosterSelection.select(
        selectedIdSet.has(characterId)
          ? selectedIds.filter((selectedId) => selectedId !== characterId)
          : [...selectedIds, characterId],
      )
    else rosterSelection.select([characterId])
  }

  function onkeydown(event: KeyboardEvent): void {
    const delta = { ArrowDown: 1, ArrowUp: -1 }[event.key]
    const nextCharacter = delta
      ? rosterFilter.matches[findRowIndex(selectedIds.at(-1)) + delta]
      : event.key === 'Enter'
        ? rosterFilter.matches[0]
        : undefined
    if (!nextCharacter || event.altKey) return
    event.preventDefault()
    selectCharacter(event, nextCharacter.id)
  }

  $effect(() => {
    const activeId = rosterSelection.characterIds.at(-1)
    untrack(
      () => findRowIndex(activeId) > 0 && list?.scrollToIndex(findRowIndex(activeId), { align: 'nearest' }),
    )
  })
  $effect(() => {
    if (rosterFilter.query) untrack(() => list?.scrollTo(0))
  })

  // Precomputes the search text in idle callbacks, so that the first keystroke of a search is not slower.
  $effect(() => {
    const remainingCharacters = untrack(() => Object.values(campaignState.characters))
    const indexNextBatch = (): void => {
      for (const character of remainingCharacters.splice(-300)) getSearchText(character)
      if (remainingCharacters.length > 0) cancelNextBatch = runWhenIdle(indexNextBatch)
    }
    let cancelNextBatch = runWhenIdle(indexNextBatch)
    return () => cancelNextBatch()
  })
</script>

<section class="pane" aria-label="Characters">
  <header>
    <button class="small" onclick={() => runAction('roster.newPlayerCharacter')}>
      <Plus /> Player character
    </button>
    <button class="small" onclick={() => runAction('roster.npc')}><Plus /> NPC</button>
    <span class="grow"></span>
    {#if getGameView().CreationDialog}<IconButton
        label="Roll a player character"
        icon={Dices}
        onclick={() => runAction('roster.guidedCreation')}
      />{/if}
    <IconButton label="Generate NPCs" icon={Sparkles} onclick={() => runAction('roster.generate')} />
    <IconButton label="Import characters" icon={Import} onclick={() => runAction('roster.import')} />
    <Menu label="Export" listOptions={() => toActionOptions(listExportActions())} />
  </header>
  <div class="search">
    <input
      type="search"
      dir="auto"
      aria-label="Search the roster"
      placeholder="Search names, powers, tags and notes"
      bind:value={rosterFilter.query}
      {onkeydown}
    />
  </div>
  <div class="filters">
    <Select
      label="Show"
      isLabelHidden
      options={Object.entries(KIND_LABELS) as [keyof typeof KIND_LABELS, string][]}
      bind:value={rosterFilter.kind}
    />
    <div role="presentation" onpointerenter={listLabels} onfocusin={listLabels}>
      <Select
        label="Faction or tag"
        isLabelHidden
        options={[[null, 'Any faction'], ...labels.map((label) => [label, label] as const)]}
        bind:value={rosterFilter.label}
      />
    </div>
    <Select
      label="Sort"
      isLabelHidden
      options={Object.entries(SORT_LABELS) as [keyof typeof SORT_LABELS, string][]}
      bind:value={rosterFilter.sort}
    />
  </div>
  {#if rosterFilter.matches.length === 0 && Object.keys(campaignState.characters).length > 0}
    <div class="row padded">
      <span class="muted grow">Nothing matches.</span>
      <button class="small" onclick={() => rosterFilter.clear()}>Show everyone</button>
    </div>
  {/if}
  <div class="list" role="presentation" {onkeydown}>
    <VList
      bind:this={list}
      data={rosterFilter.matches}
      itemSize={ROW_HEIGHT_PIXELS}
      bufferSize={ROW_HEIGHT_PIXELS}
    >
      {#snippet children(character)}
        {const { id, name, faction, sheet, template, role } = $derived(character)}
        <button
          class="item"
          aria-current={selectedIdSet.has(id)}
          onclick={(event) => selectCharacter(event, id)}
        >
          <Portrait {character} />
          <span class="grow">
            <bdi class="truncate name">{name}</bdi>
            <span class="truncate muted small">
              {[
                template ? 'Template' : role === 'pc' && 'Player',
                campaignState.game.formatSummary(sheet),
                faction,
              ]
                .filter(Boolean)
                .join(' · ')}
            </span>
          </span>
        </button>
      {/snippet}
    </VList>
  </div>
  <footer>
    <span class="muted small grow" role="status">
      {formatCount(rosterFilter.matches.length, 'character')}
    </span>
    {#if rosterFilter.matches.length > 1}<button
        class="ghost small"
        onclick={() => rosterSelection.select(rosterFilter.matches.map(({ id }) => id))}
      >
        Select all
      </button>{/if}
  </footer>
</section>

<style>
  header {
    gap: 4px;
    padding-right: 6px;
  }
  /* A field with a fixed size is a layout root, unless it is a grid or flex item. */
  .search {
    padding: 8px 12px 0;
    input {
      display: block;
      width: 100%;
      contain: strict;
    }
  }
  .filters {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 4px;
    padding: 4px 12px 8px;
    :global(select) {
      padding-inline: 2px;
      font-size: var(--font-size-small);
    }
  }
  .list {
    flex: 1;
    padding: 0 6px;
    contain: strict;
  }
  .item {
    height: 44px;
    padding: 0 6px;
    line-height: 1.3;
    contain: strict;
  }
  .truncate {
    display: block;
  }
  .name {
    font-weight: 600;
    text-align: left;
  }
</style>
