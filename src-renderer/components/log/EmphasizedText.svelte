<!-- @component Narration with its emphasis. The parser is loaded on demand, to keep it out of the launch. -->
<script lang="ts">
  const { text }: { text: string } = $props()
</script>

{#await import('@core/log/emphasis')}
  {text}
{:then { listTextSpans }}
  {#each text.split('\n') as line, lineIndex (lineIndex)}{lineIndex
      ? '\n'
      : ''}{#each listTextSpans(line) as span, index (index)}<span
        class={{ italic: span.isItalic, bold: span.isBold }}
      >
        {span.text}
      </span>{/each}{/each}
{/await}

<style>
  .italic {
    font-style: italic;
  }
  .bold {
    font-weight: 700;
  }
</style>
