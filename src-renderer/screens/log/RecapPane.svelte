<script lang="ts">
  import { buildRecapTable, listRecapCountNames, type Recap } from '@core/log/recap'
  import type { Id } from '@core/model/character'
  import { formatCount } from '@core/util/text'
  import { invokeMain } from '../../lib/ipc-client'
  import { campaignState } from '../../stores/campaign.svelte'
  import { unwrapOrToast } from '../../stores/commands.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import { ChartColumn } from '../../ui/icons'
  import HealthChart from './HealthChart.svelte'

  const { encounterId }: { encounterId: Id | null } = $props()

  const MAX_ROWS = 30
  let recap: Recap | null = $state.raw(null)

  $effect(() => {
    void campaignState.campaign
    const requestedId = encounterId
    if (requestedId === null) recap = null
    else
      void unwrapOrToast(invokeMain('log.getRecap', { encounterId: requestedId })).then(
        (response) => requestedId === encounterId && (recap = response ?? null),
      )
  })
</script>

<section class="pane" aria-label="Summary">
  <header>
    <h2 class="grow">Summary</h2>
    {#if recap?.roundCount}<span class="muted">{formatCount(recap.roundCount, 'round')}</span>{/if}
  </header>
  {#if recap}
    {const [headings = [], ...rows] = $derived(buildRecapTable(recap))}
    {const columnCount = $derived(headings.length - listRecapCountNames(recap.combatants).length)}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="scroll stack loose padded" tabindex="0">
      {#if recap.outcome}<p>{recap.outcome}</p>
      {:else if rows.length === 0}<p class="muted">This scene has no damage or rolls to summarize.</p>{/if}
      <HealthChart health={recap.health} />
      {#if rows.length > 0}
        <table class="data-table small">
          <thead>
            <tr>
              {#each headings.slice(0, columnCount) as name (name)}<th>{name}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each rows.slice(0, MAX_ROWS) as row, index (index)}
              <tr>
                <td>
                  <bdi>{row[0]}</bdi>
                  {#each row.slice(columnCount) as count, columnIndex (columnIndex)}{#if count !== '0'}<br
                      /><span class="muted">
                        {headings[columnIndex + columnCount]}: {count}
                      </span>{/if}{/each}
                </td>
                {#each row.slice(1, columnCount) as cell, columnIndex (columnIndex)}<td>{cell}</td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
        {#if rows.length > MAX_ROWS}<p class="muted small">
            An export lists {rows.length - MAX_ROWS} more.
          </p>{/if}
      {/if}
      {#if recap.rulings.length > 0}
        <section class="stack tight">
          <h3>Rulings made</h3>
          {#each recap.rulings as ruling, index (index)}<p class="small">{ruling}</p>{/each}
        </section>
      {/if}
    </div>
  {:else if encounterId === null}
    <EmptyState
      icon={ChartColumn}
      text="Select one {campaignState.game.encounterLabel} to see how it went."
    />
  {/if}
</section>
