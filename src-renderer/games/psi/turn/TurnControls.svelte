<script lang="ts" module>
  const rollDraft = defineTurnDraft<{ request: RollRequest; editedActionId?: Id }>()
</script>

<script lang="ts">
  import { getPendingInput } from '@core/games/psi/turn/resolve'
  import type { PsiTurnState, RollRequest } from '@core/games/psi/turn/schema'
  import type { Id } from '@core/model/character'
  import type { Turn } from '@core/model/encounter'
  import { requireCharacter } from '@core/queries/selectors'
  import { markDefaultControl } from '../../../lib/default-control'
  import { campaignState } from '../../../stores/campaign.svelte'
  import { FormState } from '../../../stores/commands.svelte'
  import { defineTurnDraft } from '../../../stores/turn-draft.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import BetweenTurnsPanel from '../scene/BetweenTurnsPanel.svelte'
  import { psiState } from '../state.svelte'
  import ActionCard from './ActionCard.svelte'
  import RollForm from './RollForm.svelte'
  import RollList from './RollList.svelte'

  const { turn }: { turn: Turn<PsiTurnState> } = $props()

  const form = new FormState()
  const { actions } = $derived(turn.state)
  const psychic = $derived(requireCharacter(psiState.campaign, turn.characterId))
  const pendingAction = $derived(actions.find(getPendingInput))
  const draft = $derived(rollDraft.draft)
  const canEndTurn = $derived(!pendingAction && !draft)
  const closeForm = (): null => (rollDraft.draft = null)
</script>

<div class="scroll stack padded">
  {#each actions as action (action.id)}
    {#if action.id !== draft?.editedActionId}
      <ActionCard
        {action}
        {psychic}
        hasDefaultControl={action === pendingAction && !draft}
        onchange={() =>
          (rollDraft.draft = action.request ? { request: action.request, editedActionId: action.id } : null)}
      />
    {/if}
  {/each}
  {#if draft}
    {#key draft}<RollForm
        {psychic}
        initialRequest={draft.request}
        editedActionId={draft.editedActionId}
        onedit={(request) => rollDraft.draft && (rollDraft.draft.request = request)}
        oncancel={closeForm}
        ondone={closeForm}
      />{/key}
  {:else if !pendingAction}
    <RollList {psychic} hasShortcutKeys onpick={(request) => (rollDraft.draft = { request })} />
  {/if}
  <span class="grow"></span>
  <BetweenTurnsPanel />
</div>
<footer>
  <div class="grow"><ErrorMessage message={form.error} /></div>
  <button
    class={{ primary: canEndTurn }}
    onclick={() => form.sendCommand('turn.next', {})}
    {@attach canEndTurn && markDefaultControl}
  >
    {campaignState.campaign.offTurnAction ? 'Done' : 'End turn'}
    {#if canEndTurn}<kbd class="enter"></kbd>{/if}
  </button>
</footer>
