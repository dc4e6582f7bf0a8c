<!-- @component Edits the public title of each exported night and encounter. Their names are visible to the GM only. -->
<script lang="ts">
  import type { LogQuery } from '@core/log/query'
  import { findEncounterRecord, getDefaultEncounterTitle, listLogSections } from '@core/log/sections'
  import { getDefaultNightTitle, getNightName, listPlayedNights } from '@core/queries/nights'
  import { VList } from 'virtua/svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../stores/commands.svelte'
  import Field from '../../ui/Field.svelte'

  const { query }: { query: LogQuery } = $props()

  const rows = $derived.by(() => {
    const { game, campaign } = campaignState
    const { sectionIds, nightGroupId } = query
    const includedIds = sectionIds ?? campaign.playedNights[nightGroupId ?? '']?.encounterIds
    const nightRows = listPlayedNights(campaign)
      .filter(({ id, encounterIds }) =>
        nightGroupId
          ? id === nightGroupId
          : (sectionIds?.some((sectionId) => sectionId === null || encounterIds.includes(sectionId)) ?? true),
      )
      .map((night) => ({
        ...night,
        name: getNightName(campaign, night),
        command: 'night.setTitles' as const,
        getPlaceholder: () => getDefaultNightTitle(campaign, night),
      }))
    const encounterRows = listLogSections(game, campaign)
      .filter(({ id }) => includedIds?.some((includedId) => includedId === id) ?? true)
      .flatMap(({ id }) => findEncounterRecord(campaign, id) ?? [])
      .map((encounter) => ({
        ...encounter,
        command: 'encounter.setTitles' as const,
        getPlaceholder: () => getDefaultEncounterTitle(game, campaign, encounter.id),
      }))
    return [...nightRows, ...encounterRows]
  })
  const untitledRows = $derived(rows.filter(({ publicTitle }) => !publicTitle))

  async function copyNamesToTitles(targetRows: typeof rows): Promise<void> {
    for (const [command, commandRows] of Map.groupBy(targetRows, (row) => row.command))
      await sendCommandOrToast(command, {
        titles: Object.fromEntries(commandRows.map(({ id, name }) => [id, name])),
      })
  }
</script>

{#if rows.length > 0}
  <section class="titles stack tight" aria-label="Titles for players">
    <h3 class="section-label">Titles for players</h3>
    <p class="muted small">Your own names can give the plot away, so players read these instead.</p>
    <div class="list">
      <VList data={rows} getKey={({ id }) => id}>
        {#snippet children(row)}
          <div class="title stack tight">
            <div class="row tight">
              <bdi class="grow truncate small" title={row.name}>{row.name}</bdi>
              <button
                class="ghost small"
                aria-label="Use this name: {row.name}"
                disabled={row.publicTitle === row.name}
                onclick={() => copyNamesToTitles([row])}
              >
                Use this name
              </button>
            </div>
            <Field
              isLabelHidden
              label="Players’ title for {row.name}"
              value={row.publicTitle ?? ''}
              placeholder={row.getPlaceholder()}
              commit={(title) => sendCommand(row.command, { titles: { [row.id]: title } })}
            />
          </div>
        {/snippet}
      </VList>
    </div>
    {#if rows.length > 1}
      <button
        class="small"
        disabled={untitledRows.length === 0}
        onclick={() => copyNamesToTitles(untitledRows)}
      >
        Use my names for the rest
      </button>
    {/if}
  </section>
{/if}

<style>
  .titles {
    flex: none;
    width: 250px;
  }
  .list {
    flex: 1;
    min-height: 0;
  }
  .title {
    padding: 2px 4px 8px;
  }
</style>
