<script lang="ts">
  import { checkEvent, type CheckEventData } from '@core/games/esper/events/checks'
  import type { LogEvent } from '@core/model/event'
  import { sendCommandOrToast } from '../../../stores/commands.svelte'

  const { event }: { event: LogEvent } = $props()
</script>

{#if event.kind === checkEvent.kind}
  <button
    class="small"
    onclick={() =>
      sendCommandOrToast('esper.overrule', { encounterId: event.encounterId, eventId: event.id })}
  >
    {(event.data as CheckEventData).successOverride === null ? 'Override the result' : 'Back to the dice'}
  </button>
{/if}
