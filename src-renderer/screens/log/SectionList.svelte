<script lang="ts">
  import type { LogSection } from '@core/log/sections'
  import type { Id } from '@core/model/character'
  import { capitalizeWord } from '@core/util/text'
  import { VList } from 'virtua/svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { listSectionRows } from './section-rows'

  let {
    sections,
    selectedIds = $bindable(),
    nightGroupId = $bindable(),
  }: {
    sections: LogSection[]
    selectedIds: (Id | null)[] | null
    nightGroupId: string | undefined
  } = $props()

  const { playedNights, gameNights } = $derived(campaignState.campaign)
  const rows = $derived(listSectionRows({ playedNights, gameNights }, sections))
  const title = `${capitalizeWord(campaignState.game.encounterLabel)}s`

  function selectSection({ ctrlKey, metaKey, shiftKey }: MouseEvent, id: Id | null): void {
    nightGroupId = undefined
    if (!selectedIds || !(ctrlKey || metaKey || shiftKey)) selectedIds = [id]
    else
      selectedIds = selectedIds.includes(id)
        ? selectedIds.filter((selectedId) => selectedId !== id)
        : [...selectedIds, id]
  }

  function selectNightGroup(id: string | undefined): void {
    selectedIds = null
    nightGroupId = id
  }
</script>

<section class="pane" aria-label={title}>
  <header><h2>{title}</h2></header>
  <div class="all-sections">
    <button
      class="item"
      aria-current={selectedIds === null && !nightGroupId}
      onclick={() => selectNightGroup(undefined)}
    >
      The whole campaign
    </button>
  </div>
  <div class="list">
    <VList data={rows} itemSize={36} getKey={({ nightGroup, section }) => `${nightGroup?.id} ${section?.id}`}>
      {#snippet children({ nightGroup, section })}
        {#if section}
          <button
            class={['item', { nested: nightGroup }]}
            aria-current={selectedIds?.includes(section.id) ?? false}
            onclick={(event) => selectSection(event, section.id)}
          >
            <span class="truncate grow"><bdi>{section.name}</bdi></span>
            {#if nightGroup && !section.isCompleted}<span class="muted small">unfinished</span>{/if}
          </button>
        {:else if nightGroup}
          <button
            class="item night-group"
            aria-current={nightGroup.id === nightGroupId}
            onclick={() => selectNightGroup(nightGroup.id)}
          >
            <span class="grow">
              <span class="truncate section-name"><bdi>{nightGroup.title}</bdi></span>
              {#if nightGroup.date}<span class="muted small">{nightGroup.date}</span>{/if}
            </span>
          </button>
        {/if}
      {/snippet}
    </VList>
  </div>
  <footer class="muted small">Shift-click selects several.</footer>
</section>

<style>
  .all-sections {
    padding: 6px 6px 0;
  }
  .list {
    flex: 1;
    min-height: 0;
    padding: 0 6px 6px;
  }
  .night-group {
    padding-top: 8px;
    font-weight: 650;
  }
  .night-group .muted {
    font-weight: 400;
  }
  .nested {
    padding-left: 20px;
  }
  .section-name {
    display: block;
  }
</style>
