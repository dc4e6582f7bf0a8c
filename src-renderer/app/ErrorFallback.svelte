<!-- @component Replaces a screen that threw during rendering. -->
<script lang="ts">
  import { invokeMain } from '../lib/ipc-client'
  import { campaignState } from '../stores/campaign.svelte'
  import { reportUnexpectedError } from '../stores/errors'
  import EmptyState from '../ui/EmptyState.svelte'
  import { CircleAlert } from '../ui/icons'

  const { error, reset }: { error: unknown; reset: () => void } = $props()
</script>

<main>
  {#await reportUnexpectedError(error) then text}
    <EmptyState icon={CircleAlert} {text}>
      <button class="primary" onclick={reset}>Try again</button>
      {#if campaignState.history.undo}<button onclick={() => invokeMain('undo', {}).then(reset)}>
          Undo: {campaignState.history.undo}
        </button>{/if}
      <button onclick={() => invokeMain('campaign.close', {}).then(reset)}>Close the campaign</button>
    </EmptyState>
  {/await}
</main>

<style>
  main {
    display: grid;
    flex: 1;
  }
</style>
