<!-- @component The reminders whose round has begun, each until it is dismissed. -->
<script lang="ts">
  import { campaignState } from '../../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../../stores/commands.svelte'
  import { Bell } from '../../../ui/icons'

  const reminders = $derived(campaignState.encounter?.reminders)
  const currentRound = $derived(campaignState.encounter?.round ?? 0)
  const dueReminders = $derived(reminders?.filter(({ round }) => round <= currentRound) ?? [])
</script>

{#if dueReminders.length > 0}
  <div class="due stack tight" role="alert" aria-label="Due reminders">
    {#each dueReminders as { id, round, text } (id)}
      <p class="callout warning">
        <Bell />
        <span class="grow"><strong>Round {round}:</strong> <bdi>{text}</bdi></span>
        <button class="small" onclick={() => sendCommandOrToast('reminder.remove', { id })}>Dismiss</button>
      </p>
    {/each}
  </div>
{/if}

<style>
  .due {
    flex: none;
    max-height: 30%;
    padding: 8px 12px 0;
    overflow: auto;
    overflow-wrap: anywhere;
  }
</style>
