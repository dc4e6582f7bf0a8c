<!-- @component The footer's status line. A slow search shows its progress, and can be stopped. -->
<script lang="ts">
  import { invokeMain, subscribeToMainEvent } from '../../lib/ipc-client'
  import { TASK_DISPLAY_DELAY_MS } from '../../stores/storage-status.svelte'
  import type { LogPager } from './pager.svelte'

  const { pager }: { pager: LogPager } = $props()

  let progress = $state(0)
  let isSlow = $state(false)

  $effect(() => subscribeToMainEvent('logSearchProgressed', (fraction) => (progress = fraction)))
  $effect(() => {
    isSlow = false
    const timer = pager.isBusy ? setTimeout(() => (isSlow = true), TASK_DISPLAY_DELAY_MS) : undefined
    return () => clearTimeout(timer)
  })
</script>

<span class="muted small grow" role="status">
  {#if pager.isBusy}Reading…
  {:else if pager.isStopped}The search was cancelled, so there may be more matches.
  {:else}Open an entry to see its details, hide it or reword it.{/if}
</span>
{#if isSlow}
  <progress aria-label="Searching the log" value={progress}></progress>
  <button onclick={() => invokeMain('log.stopSearch', {})}>Cancel</button>
{:else if pager.isStopped}
  <button onclick={pager.search}>Search again</button>
{/if}
