<!-- @component The player screen's own page, scaled down, with its controls. -->
<script lang="ts">
  import { runAction } from '../../stores/actions'
  import { playerScreen } from '../../stores/player-screen.svelte'
  import { formatShortcut } from '../../stores/shortcuts.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { ChevronLeft, ChevronRight, MonitorOff, X } from '../../ui/icons'

  const { isBlank, view } = $derived(playerScreen.status)
  const handout = $derived(view?.handout)
  let previewWindow: Window | null = $state.raw(null)
  let frame: HTMLIFrameElement | undefined = $state()

  $effect(() => previewWindow?.postMessage(JSON.stringify(view), location.origin))
</script>

<div class="preview" role="group" aria-label="Player screen preview">
  <div class="viewport" inert>
    <iframe
      src="./players.html"
      title="What players see"
      bind:this={frame}
      onload={() => (previewWindow = frame?.contentWindow ?? null)}
    ></iframe>
  </div>
  <div class="controls">
    <button
      class="ghost small"
      aria-pressed={isBlank}
      title={formatShortcut('players.blank')}
      onclick={() => runAction('players.blank')}
    >
      <MonitorOff /> Blank
    </button>
    {#if handout}
      <button
        class="ghost small"
        title="Stop showing the handout"
        onclick={() => runAction('players.dismissHandout')}
      >
        <X /> Stop
      </button>
    {/if}
    {#if handout && handout.pageCount > 1}
      <div class="pages">
        <IconButton
          label="Previous page"
          icon={ChevronLeft}
          small
          disabled={handout.pageIndex === 0}
          onclick={() => runAction('players.previousPage')}
        />
        <IconButton
          label="Next page"
          icon={ChevronRight}
          small
          disabled={handout.pageIndex === handout.pageCount - 1}
          onclick={() => runAction('players.nextPage')}
        />
      </div>
    {/if}
  </div>
</div>

<style>
  .preview {
    --scale: 0.15;
    display: flex;
    flex: none;
    gap: 4px;
    padding: 6px 4px 6px 8px;
    border-top: 1px solid var(--border);

    @media (width < 1250px) or (height < 650px) {
      --scale: 0.11;
    }

    @media (width > 1700px) and (height > 900px) {
      --scale: 0.2;
    }
  }

  .viewport {
    flex: none;
    width: calc(1280px * var(--scale));
    height: calc(720px * var(--scale));
    border-radius: var(--radius);
    outline: 1px solid var(--border-strong);
    contain: strict;
  }

  iframe {
    width: 1280px;
    max-width: none;
    height: 720px;
    border: 0;
    scale: var(--scale);
    transform-origin: 0 0;
  }

  .controls {
    display: flex;
    flex-direction: column;
    align-items: flex-start;
    gap: 2px;
  }

  .pages {
    display: flex;
  }
</style>
