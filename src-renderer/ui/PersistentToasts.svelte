<!-- @component Lists the toasts that are long or stay until dismissed. They take space in the layout, so they cover no control. -->
<script lang="ts">
  import { toasts } from '../stores/toasts.svelte'
  import ToastCard from './ToastCard.svelte'

  const { container }: { container: 'dialog' | 'window' } = $props()

  const listedToasts = $derived(toasts.listInLayout(container))
</script>

{#if listedToasts.length > 0}
  <aside class="stack tight" aria-label="Notices">
    {#each listedToasts.toReversed() as toast (toast)}<ToastCard {toast} />{/each}
  </aside>
{/if}

<style>
  aside {
    flex: none;
    max-height: 25vh;
    margin: 0 8px 8px;
    overflow: auto;
  }
</style>
