<!-- @component The reading view of a note. The parser loads on first use, to keep it out of the launch. -->
<script lang="ts" module>
  let view = $state.raw<typeof import('./view/ReadingView.svelte')>()
</script>

<script lang="ts">
  import type { NoteViewProps } from './note-host'

  const props: NoteViewProps = $props()

  if (!view) void import('./view/ReadingView.svelte').then((module) => (view = module))
</script>

{#if view}<view.default {...props} />{/if}
