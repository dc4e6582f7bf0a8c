<!-- @component The progress of main's long task, with a button that cancels it. -->
<script lang="ts">
  import { invokeMain } from '../lib/ipc-client'
  import { storageState } from '../stores/storage-status.svelte'

  const task = $derived(storageState.visibleTask)
</script>

{#if task}
  <aside class="callout" aria-label="File progress">
    <p role="status">
      <strong>{task.label}…</strong>
      {#if task.isClosePending}Backlash will close when it is done.{/if}
    </p>
    <!-- A task that cannot measure its progress stays at 0, which is shown as indeterminate. -->
    {#if task.percent > 0}
      <progress class="grow" aria-label={task.label} max="100" value={task.percent}></progress>
    {:else}
      <progress class="grow" aria-label={task.label}></progress>
    {/if}
    <button onclick={() => invokeMain('storage.cancelTask', {})}>
      {task.isClosePending ? 'Cancel and close' : 'Cancel'}
    </button>
  </aside>
{/if}

<style>
  aside {
    flex: none;
    flex-wrap: nowrap;
    margin: var(--task-margin, 8px 8px 0);
    border: 1px solid var(--border-strong);
  }

  button {
    color: var(--foreground);
  }
</style>
