<script lang="ts">
  import { focusDefaultControl, restoreDefaultFocusOnPress } from '../../lib/default-control'
  import { campaignState } from '../../stores/campaign.svelte'
  import { referencePaneState } from '../../stores/reference-pane.svelte'
  import { handleBoardKey } from './keys'
  import LiveLog from './LiveLog.svelte'
  import ReferencePane from './reference/ReferencePane.svelte'
  import TurnOrderPane from './TurnOrderPane.svelte'
  import TurnPane from './TurnPane.svelte'

  const isIdleScene = $derived(campaignState.encounter?.hasTurnOrder === false && !campaignState.turn)

  // The default control cannot keep the focus while the turn is hidden.
  $effect(() => {
    if (referencePaneState.isMaximized) return () => void requestAnimationFrame(focusDefaultControl)
  })
</script>

<svelte:window onkeydown={handleBoardKey} onmousedown={restoreDefaultFocusOnPress} />

<div class={['screen', { maximized: referencePaneState.isMaximized }]}>
  <div class="cell" hidden={referencePaneState.isMaximized}><TurnOrderPane /></div>
  <div class="cell">
    <div class={['column', referencePaneState.tab]}>
      <div class={['turn', { idle: isIdleScene }]} hidden={referencePaneState.isMaximized}><TurnPane /></div>
      <div class="cell reference"><ReferencePane /></div>
    </div>
  </div>
  <div class="cell" hidden={referencePaneState.isMaximized}><LiveLog /></div>
</div>

<style>
  .screen {
    grid-template-columns: clamp(220px, 23%, 380px) 1fr clamp(200px, 24%, 460px);
  }

  .maximized {
    grid-template-columns: 1fr;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 8px;
    contain: strict;
  }

  /* The turn grows with its content. Its minimum fits an ordinary turn, so that the stat block stays still. */
  .turn:not([hidden]) {
    display: flex;
    min-height: clamp(250px, 46%, 400px);

    &.idle {
      min-height: 0;
    }

    > :global(.pane) {
      flex: 1;
      min-width: 0;
      contain: inline-size layout paint style;
    }

    > :global(.pane > .scroll) {
      flex-basis: auto;
    }
  }

  .reference {
    flex: 1 0 0;
    min-height: clamp(100px, 100% - 560px, 40%);

    .map > & {
      /* In a short window, 385px is left for the attack form. */
      min-height: clamp(100px, 100% - 385px, 34%);
    }
  }
</style>
