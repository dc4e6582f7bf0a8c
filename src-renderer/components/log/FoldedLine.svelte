<!-- @component Routine entries as one line, which expands to list them. -->
<script lang="ts">
  import { formatFoldedLine, type Passage } from '@core/log/passages'
  import type { LogEvent } from '@core/model/event'
  import { EyeOff } from '../../ui/icons'
  import EntryLine from './EntryLine.svelte'
  import { projectGmEntry } from './project-entry'

  const { passage }: { passage: Passage<LogEvent> } = $props()

  const entries = $derived(passage.items.map(projectGmEntry))
  let isExpanded = $state(false)
</script>

<div class="folded">
  <button class="item muted" aria-expanded={isExpanded} onclick={() => (isExpanded = !isExpanded)}>
    {#if !entries[0]?.isPublic}<EyeOff aria-label="Players do not see this" />{/if}
    <bdi dir="ltr">{formatFoldedLine(passage.kind, entries)}</bdi>
    <span class="count small">{entries.length} entries</span>
  </button>
  {#if isExpanded}
    <div class="members">
      {#each passage.items as event (event.id)}<EntryLine {event} />{/each}
    </div>
  {/if}
</div>

<style>
  .item {
    display: block;
    min-height: 24px;
    padding: 3px 6px;
    color: var(--muted);
    font-size: 13px;
    white-space: normal;

    > :global(svg) {
      float: right;
      width: 13px;
      color: var(--warning);
    }
  }
  .count {
    padding: 0 6px;
    border: 1px solid var(--border);
    border-radius: 8px;
    white-space: nowrap;
  }
  .members {
    margin-left: 12px;
  }
</style>
