<!-- @component Shows the short toasts that time out, over the campaign's name. -->
<script lang="ts">
  import { isShownOverHeader, toasts } from '../stores/toasts.svelte'
  import ToastCard from '../ui/ToastCard.svelte'

  const timedToasts = $derived(toasts.visible.filter(isShownOverHeader))

  // Reopened for each toast, so that it is above any dialog in the top layer.
  function moveToTopLayer(element: HTMLElement): void {
    element.togglePopover(false)
    if (timedToasts.length > 0) element.showPopover()
  }
</script>

<aside popover="manual" aria-label="Messages" {@attach moveToTopLayer}>
  {#each timedToasts as toast (toast)}<ToastCard {toast} />{/each}
</aside>

<style>
  aside {
    /* The campaign's name is the only part of the window that is not needed during a turn. */
    inset: 3px anchor(--toast-area right, 0px) auto 64px;
    width: auto;
    min-width: 200px;
    max-width: 480px;
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    color: var(--foreground);
    /* The box spans the free part of the header, and the toast may be narrower. */
    pointer-events: none;

    /* Two lines fit the header's height. */
    :global(.toast) {
      align-items: center;
      width: fit-content;
      min-width: min(280px, 100%);
      min-height: 40px;
      padding: 0 4px 2px 10px;
      font-size: 13px;
      line-height: 17px;
      pointer-events: auto;
    }
  }
</style>
