<!-- @component One button for each roller of a group check, which overrules that result. -->
<script lang="ts">
  import type { GroupCheckData } from '@core/log/group-check-event'
  import type { LogEvent } from '@core/model/event'
  import { sendCommandOrToast } from '../../stores/commands.svelte'

  const { event }: { event: LogEvent } = $props()
</script>

{#each (event.data as GroupCheckData).attempts as { character, isOverruled } (character.id)}
  <button
    class="small"
    aria-pressed={isOverruled ?? false}
    onclick={() =>
      sendCommandOrToast('check.overrule', {
        encounterId: event.encounterId,
        eventId: event.id,
        characterId: character.id,
      })}
  >
    <span class="truncate">Override <bdi>{character.name}</bdi></span>
  </button>
{/each}
