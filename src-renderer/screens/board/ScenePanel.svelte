<!-- @component Shown for a scene while nobody is acting. -->
<script lang="ts">
  import type { Encounter } from '@core/model/encounter'
  import { markDefaultControl } from '../../lib/default-control'
  import { runAction } from '../../stores/actions'
  import { selection } from '../../stores/selection.svelte'
  import { Dices, Plus, Swords } from '../../ui/icons'

  const { encounter }: { encounter: Encounter } = $props()

  const isEmpty = $derived(encounter.turnOrder.length === 0)
  const isReminderPending = $derived(encounter.reminders.some(({ round }) => round > encounter.round))
</script>

<p class="muted">
  {isEmpty ? 'Add whoever is in this scene.' : 'There are no turns. Select someone, and let them act.'}
</p>
<div class="row wrap">
  {#if isEmpty}
    <button class="primary" onclick={() => runAction('combatant.add')} {@attach markDefaultControl}>
      <Plus /> Add to the cast
    </button>
  {:else}
    <button class="primary" onclick={() => runAction('turn.offTurnAction')} {@attach markDefaultControl}>
      <span class="truncate">{selection.offTurnActionLabel}: {selection.names}</span><kbd class="enter"></kbd>
    </button>
    <button onclick={() => runAction('check')}><Dices /> Check</button>
    {#if encounter.round > 0 || isReminderPending}
      <button onclick={() => runAction('turn.next')}>Begin round {encounter.round + 1}</button>
    {/if}
  {/if}
</div>
<div class="row wrap">
  {#if !isEmpty}<button onclick={() => runAction('encounter.rollInitiative')}>
      <Swords /> Roll initiative
    </button>{/if}
  <button onclick={() => runAction('encounter.end')}>End the scene</button>
</div>
