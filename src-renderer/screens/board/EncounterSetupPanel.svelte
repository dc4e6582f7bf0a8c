<!-- @component Shown for a fight with no current turn: before round 1, or between rounds. -->
<script lang="ts">
  import type { Encounter } from '@core/model/encounter'
  import { listDistinctSides } from '@core/queries/sides'
  import { listIdsToPromptForInitiative, listIdsWithoutInitiative } from '@core/queries/turn-order'
  import { markDefaultControl } from '../../lib/default-control'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import EmptyState from '../../ui/EmptyState.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { Plus, Swords } from '../../ui/icons'
  import InitiativeForm from './InitiativeForm.svelte'

  const { encounter }: { encounter: Encounter } = $props()

  const form = new FormState()
  const isEmpty = $derived(encounter.turnOrder.length === 0)
  const isAwaitingInitiative = $derived(
    listIdsToPromptForInitiative(campaignState.campaign, encounter).length > 0,
  )
  const isOneSided = $derived(
    listDistinctSides(Object.values(encounter.combatants).map(({ side }) => side)).length < 2,
  )
  const text = $derived.by(() => {
    if (isEmpty) return 'Add whoever takes part. Typing “4 thug” adds four copies.'
    if (isAwaitingInitiative)
      return `${isOneSided ? 'Add the other side, and type' : 'Type'} each player’s initiative die.`
    if (listIdsWithoutInitiative(encounter).length > 0)
      return 'The others can act while an initiative die is awaited.'
    return encounter.round ? 'No turn is open.' : 'Everyone has a place in the order.'
  })
</script>

<InitiativeForm {encounter} isDefaultControl />
<EmptyState icon={Swords} {text}>
  <button
    class={{ primary: isEmpty }}
    onclick={() => runAction('combatant.add')}
    {@attach isEmpty && markDefaultControl}
  >
    <Plus /> Add combatants
  </button>
  {#if !isEmpty && !isAwaitingInitiative}
    <button class="primary" onclick={() => form.sendCommand('turn.next', {})} {@attach markDefaultControl}>
      {encounter.round ? 'Go on' : 'Begin'} <kbd class="enter"></kbd>
    </button>
  {/if}
  <button onclick={() => runAction('encounter.stopTurnOrder')}>Run without turns</button>
  {#if encounter.round > 0}<button onclick={() => runAction('encounter.end')}>
      End the {campaignState.game.encounterLabel}
    </button>{/if}
</EmptyState>
<ErrorMessage message={form.error} />
