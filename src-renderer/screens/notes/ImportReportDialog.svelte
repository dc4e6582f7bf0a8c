<script lang="ts">
  import type { NoteImportReport } from '@core/ipc/notes'
  import { formatCount } from '@core/util/text'
  import { dialogs } from '../../stores/dialogs.svelte'
  import Dialog from '../../ui/Dialog.svelte'

  const { report }: { report: NoteImportReport } = $props()

  const MAX_LISTED_LINES = 200
  const groups = $derived([
    {
      heading: 'Given another name',
      lines: report.renamed.map(({ sourcePath, path }) => `${sourcePath} → ${path}`),
    },
    {
      heading: 'Left out',
      lines: report.skipped.map(({ sourcePath, reason }) => `${sourcePath}: ${reason}`),
    },
  ])
</script>

<Dialog title="Notes imported" width={640}>
  <div class="row">
    <p class="grow" role="status">
      {formatCount(report.noteCount, 'note')} and {formatCount(report.imageCount, 'image')} came in.
      {#if report.unchangedCount > 0}Already here: {formatCount(report.unchangedCount, 'file')}.{/if}
    </p>
    <button class="primary" data-initial-focus onclick={dialogs.close}>Done</button>
  </div>
  {#each groups.filter(({ lines }) => lines.length > 0) as { heading, lines } (heading)}
    <section class="stack tight">
      <h3 class="section-label">{heading} ({lines.length})</h3>
      {#each lines.slice(0, MAX_LISTED_LINES) as line, index (index)}<p class="small" dir="auto">
          {line}
        </p>{/each}
      {#if lines.length > MAX_LISTED_LINES}<p class="muted small">
          and {lines.length - MAX_LISTED_LINES} more
        </p>{/if}
    </section>
  {/each}
</Dialog>
