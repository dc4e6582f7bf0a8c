<!-- @component The players' window. Its only data is the `PlayerView` that the main process sends. -->
<script lang="ts">
  import type { PlayerWindowBridge } from '@core/ipc/players'
  import type { PlayerView } from '@core/player-view/player-view'
  import { untrack } from 'svelte'
  import PlayerViewLayout from './PlayerViewLayout.svelte'

  const { bridge }: { bridge: PlayerWindowBridge } = $props()

  /** Undefined until the first message, and null while the screen is blank. */
  let view = $state.raw<PlayerView | null>()
  untrack(() => bridge).subscribe((json) => (view = JSON.parse(json)))
</script>

<main class={{ blank: view === null }}>
  {#if view}<PlayerViewLayout {view} />{/if}
</main>

<style>
  main {
    height: 100vh;
    font-size: min(2.1vw, 3.73vh);
  }

  .blank {
    background: #000;
  }
</style>
