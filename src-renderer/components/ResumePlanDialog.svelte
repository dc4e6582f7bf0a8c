<!-- @component Asks whether to resume a plan's unfinished encounter, or to start the plan again. -->
<script lang="ts">
  import type { Encounter } from '@core/model/encounter'
  import { dialogs } from '../stores/dialogs.svelte'
  import Dialog from '../ui/Dialog.svelte'

  interface Props {
    encounter: Encounter
    onresume(): unknown
    onrestart(): unknown
  }
  const { encounter, onresume, onrestart }: Props = $props()

  function chooseOption(callback: () => unknown): void {
    dialogs.close()
    callback()
  }
</script>

<Dialog title="This plan is already under way">
  <p>
    <bdi>{encounter.name}</bdi> has not ended{encounter.round > 0
      ? `, and is in round ${encounter.round}`
      : ''}.
  </p>
  <div class="row">
    <button class="primary" data-initial-focus onclick={() => chooseOption(onresume)}>Resume it</button>
    <button onclick={() => chooseOption(onrestart)}>Start another</button>
  </div>
</Dialog>
