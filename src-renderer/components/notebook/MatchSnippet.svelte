<!-- @component A title over one line of text, with the matched part marked. -->
<script lang="ts">
  import type { TextMatch } from '@core/ipc/notes'

  const { title, match }: { title: string; match: TextMatch } = $props()

  const { snippet, snippetOffset: start, snippetLength: length } = $derived(match)
</script>

<span class="grow match">
  <bdi class="truncate">{title}</bdi>
  <span class="muted small snippet" dir="auto">
    {snippet.slice(0, start)}{#if length > 0}<mark>
        {snippet.slice(start, start + length)}
      </mark>{/if}{snippet.slice(start + length)}
  </span>
</span>

<style>
  .match {
    display: grid;
  }
  bdi {
    font-weight: 500;
  }
  .snippet {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  mark {
    background: var(--warning-subtle);
    color: var(--foreground);
  }
</style>
