<!-- @component The placeholder of an empty pane: an icon, an explanation and action buttons. -->
<script lang="ts">
  import type { Component, Snippet } from 'svelte'

  const { icon: Icon, text, children }: { icon: Component; text: string; children?: Snippet } = $props()
</script>

<div class="empty stack">
  <span class="badge"><Icon /></span>
  <p class="muted">{text}</p>
  {#if children}<div class="row wrap">{@render children()}</div>{/if}
</div>

<style>
  .empty {
    align-items: center;
    gap: 14px;
    max-width: 480px;
    margin: auto;
    padding: 24px 16px;
    text-align: center;
    text-wrap: balance;
  }

  .row {
    justify-content: center;
  }

  .badge {
    display: grid;
    padding: 14px;
    border-radius: 50%;
    background: var(--accent-subtle);
    color: var(--accent);

    :global(svg) {
      width: 24px;
      height: 24px;
    }
  }
</style>
