<!-- @component The players' edition of a sheet. A table's rows become list items, which fit a phone's width. -->
<script lang="ts">
  import type { PrintSection } from '@core/export/handouts'

  const { sections }: { sections: PrintSection[] } = $props()
</script>

{#each sections as { heading, boxes, text, table = [] }, index (index)}
  {const [columns = [], ...rows] = $derived(table)}
  {#if boxes}
    <dl class="stats">
      {#each boxes as [label, value] (label)}
        <div class="card">
          <dt class="muted small">{label}</dt>
          <dd>{value}</dd>
        </div>
      {/each}
    </dl>
  {:else}
    <section class="card stack tight">
      <h2 class="section-label">{heading}</h2>
      {#if text}<p class="text" dir="auto">{text}</p>{/if}
      {#each rows as [name, ...cells], rowIndex (rowIndex)}
        <div class="entry">
          <h3><bdi>{name}</bdi></h3>
          <dl class="row wrap small">
            {#each cells as cell, cellIndex (cellIndex)}
              {#if cell !== ''}
                <div>
                  <dt class="muted">{columns[cellIndex + 1]}</dt>
                  <dd>{cell}</dd>
                </div>
              {/if}
            {/each}
          </dl>
        </div>
      {/each}
    </section>
  {/if}
{/each}

<style>
  .stats {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;

    > div {
      flex: 1 0 22%;
      padding: 8px 5px;
      text-align: center;
      white-space: nowrap;
    }

    dd {
      font: 600 26px var(--font-display);
    }
  }

  .text {
    white-space: pre-line;
  }

  .entry {
    padding-block: 6px 2px;

    + .entry {
      border-top: 1px solid var(--border);
    }

    dl {
      gap: 0 14px;
      margin-top: 2px;
    }

    :is(dt, dd) {
      display: inline;
    }
  }
</style>
