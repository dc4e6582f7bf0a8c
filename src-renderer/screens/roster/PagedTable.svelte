<!-- @component A scrolling table of text that renders its rows one page at a time. -->
<script lang="ts">
  interface Props {
    label: string
    headings: string[]
    rows: (string | number)[][]
  }
  const { label, headings, rows }: Props = $props()

  const PAGE_SIZE = 100
  let visibleCount = $state(PAGE_SIZE)
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="viewport" tabindex="0" role="group" aria-label={label}>
  <table class="data-table text-columns small">
    <thead>
      <tr>
        {#each headings as heading (heading)}<th>{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, visibleCount) as cells, rowIndex (rowIndex)}
        <tr>
          {#each cells as cell, columnIndex (columnIndex)}<td><bdi>{cell}</bdi></td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if rows.length > visibleCount}
    <button onclick={() => (visibleCount *= 2)}>Show more ({rows.length - visibleCount} not shown)</button>
  {/if}
</div>

<style>
  .viewport {
    flex: 1 1 0;
    min-height: 56px;
    overflow: auto;
  }
  th {
    position: sticky;
    top: 0;
    background: var(--pane-background);
  }
  td {
    overflow-wrap: break-word;
    white-space: pre-line;
  }
  button {
    margin: 6px 0;
  }
</style>
