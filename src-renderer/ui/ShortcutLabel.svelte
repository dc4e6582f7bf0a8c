<script lang="ts">
  import { formatShortcut } from '../stores/shortcuts.svelte'

  const { actionId }: { actionId: string } = $props()

  const shortcutLabel = $derived(formatShortcut(actionId))
</script>

{#if shortcutLabel}<kbd>{shortcutLabel}</kbd>{/if}
