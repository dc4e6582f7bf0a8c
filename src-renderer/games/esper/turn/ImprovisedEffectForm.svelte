<!-- @component Prices an improvised effect during a turn, and then offers to keep it in the price book. -->
<script lang="ts">
  import type { Esper } from '@core/games/esper/types'
  import type { CommandInput } from '@core/runtime/engine-registry'
  import { FormState } from '../../../stores/commands.svelte'
  import { formDrafts } from '../../../stores/form-drafts.svelte'
  import ShortcutLabel from '../../../ui/ShortcutLabel.svelte'
  import NewEffectForm from '../builder/NewEffectForm.svelte'
  import { esperState } from '../state.svelte'
  import {
    type ActionDraft,
    actionDraft,
    addEffectToDraft,
    allowEffectAgain,
    IDEA_DRAFT_KEY,
  } from './action-draft.svelte'

  const { draft, esper }: { draft: ActionDraft; esper: Esper } = $props()

  const form = new FormState()
  const improvisedEffect = $derived(esperState.effects[draft.lastImprovisedEffectId ?? ''])

  function setIdea(idea: string | null): void {
    if (actionDraft.draft) actionDraft.draft.idea = idea
    if (idea !== null) formDrafts.setDraft(IDEA_DRAFT_KEY, idea || null)
  }

  async function improviseEffect(fields: CommandInput<'esper.improvise'>): Promise<void> {
    const [id] = (await form.sendCommand('esper.improvise', fields))?.createdIds ?? []
    if (id) addEffectToDraft(id, true)
  }
</script>

{#if draft.idea !== null}
  <NewEffectForm
    label="Improvise"
    bind:idea={() => draft.idea ?? '', setIdea}
    sheet={esper.sheet}
    prices={esperState.prices}
    conditionKinds={esperState.campaign.conditionKinds}
    error={form.error}
    onpriceeffect={improviseEffect}
    onuseeffect={(id) => addEffectToDraft(id, false)}
    onallowagain={allowEffectAgain}
    oncancel={() => setIdea(null)}
  />
{:else if improvisedEffect}
  <p class="callout power small">
    <span class="grow">
      <bdi>{improvisedEffect.name}</bdi> is {improvisedEffect.status === 'once'
        ? 'approved for this once'
        : 'in the book'}.
    </span>
    {#if improvisedEffect.status === 'once'}
      <button
        type="button"
        class="small"
        onclick={() => form.sendCommand('esper.saveEffect', { id: improvisedEffect.id, status: 'approved' })}
      >
        Keep it{improvisedEffect.power ? ` for ${improvisedEffect.power}` : ''}
        <ShortcutLabel actionId="esper.keepEffect" />
      </button>
    {/if}
  </p>
{/if}
