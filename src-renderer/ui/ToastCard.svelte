<script lang="ts">
  import { type Toast, toasts } from '../stores/toasts.svelte'
  import IconButton from './IconButton.svelte'
  import { X } from './icons'

  const { toast }: { toast: Toast } = $props()

  const MAX_DETAILS = 8
  const { text, tone, details = [] } = $derived(toast)
</script>

<div class={['toast row align-top', tone]} role={tone === 'danger' ? 'alert' : 'status'}>
  <div class="grow">
    <p>{text}</p>
    {#each details.slice(0, MAX_DETAILS) as detail, index (index)}<p class="small detail">{detail}</p>{/each}
    {#if details.length > MAX_DETAILS}
      <details class="small detail">
        <summary>{details.length - MAX_DETAILS} more</summary>
        <p class="remaining-details">{details.slice(MAX_DETAILS).join('\n')}</p>
      </details>
    {/if}
  </div>
  <IconButton label="Dismiss" icon={X} small onclick={() => toasts.dismiss(toast)} />
</div>

<style>
  .toast {
    padding: 7px 8px 7px 12px;
    border: 1px solid var(--tone, var(--border-strong));
    border-radius: 10px;
    background: var(--tone-subtle, var(--card-background));
    font-weight: 500;
  }

  .grow {
    padding-top: 2px;
  }

  .detail {
    color: var(--foreground);
    font-weight: 400;
  }

  .remaining-details {
    white-space: pre-line;
  }
</style>
