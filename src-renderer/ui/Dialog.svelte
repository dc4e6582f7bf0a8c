<script lang="ts">
  import type { Snippet } from 'svelte'
  import { focusDefaultControl } from '../lib/default-control'
  import { dialogs } from '../stores/dialogs.svelte'
  import IconButton from './IconButton.svelte'
  import { X } from './icons'
  import PersistentToasts from './PersistentToasts.svelte'
  import TaskProgress from './TaskProgress.svelte'

  const { title, width = 480, children }: { title: string; width?: number; children: Snippet } = $props()

  function showDialog(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null
    const wasDefaultControl = opener?.dataset.defaultControl !== undefined
    dialog.showModal()
    // By default the browser would focus the scroll container.
    const findElement = (selector: string): HTMLElement | null => dialog.querySelector(selector)
    ;(
      findElement('[data-roll-control], [data-initial-focus]') ??
      findElement('.scroll :is(input, select, textarea, button):enabled')
    )?.focus()
    return () =>
      queueMicrotask(() => {
        // The close event is asynchronous, and a later key press may already have moved the focus.
        if (document.activeElement !== document.body) return
        // The dialog's command may have made another control the next step.
        const isSuperseded = wasDefaultControl && opener?.dataset.defaultControl === undefined
        if (opener?.isConnected && opener !== document.body && !isSuperseded) opener.focus()
        else focusDefaultControl()
      })
  }
</script>

<dialog
  aria-label={title}
  style:width="{width}px"
  closedby="any"
  onclose={dialogs.close}
  {@attach showDialog}
>
  <h2 class="truncate">{title}</h2>
  <div class="scroll stack">{@render children()}</div>
  <TaskProgress />
  <PersistentToasts container="dialog" />
  <span class="close"><IconButton label="Close" icon={X} onclick={dialogs.close} /></span>
</dialog>

<style>
  dialog {
    display: flex;
    flex-direction: column;
    max-width: calc(100vw - 32px);
    max-height: 90vh;
    margin-top: 6vh;
    padding: 0;
    border: 1px solid var(--border-strong);
    border-radius: var(--radius-large);
    background: var(--pane-background);
    color: inherit;
    box-shadow: var(--shadow);
    --task-margin: 0 18px 18px;

    &::backdrop {
      background: #08070c88;
    }
  }

  h2 {
    flex: none;
    padding: 14px 52px 6px 18px;
  }

  .scroll {
    /* Contains the visually hidden labels, which would otherwise make the dialog scroll too. */
    position: relative;
    flex: auto;
    padding: 8px 18px 18px;
  }

  .close {
    position: absolute;
    top: 10px;
    right: 10px;
  }
</style>
