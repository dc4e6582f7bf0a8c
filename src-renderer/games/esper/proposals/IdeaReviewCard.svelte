<!-- @component One idea beside its precedents. While it has focus, the keys 1 to 4 rule on it. -->
<script lang="ts">
  import { EFFECT_SIZES } from '@core/games/esper/constants'
  import type { IdeaReview } from '@core/games/esper/player-kit/review'
  import type { Id } from '@core/model/character'
  import { capitalizeWord } from '@core/util/text'
  import { isTextField } from '../../../lib/text-field'
  import { FormState, sendCommand } from '../../../stores/commands.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import Field from '../../../ui/Field.svelte'
  import { setPendingEditScope } from '../../../ui/pending-edit-scope'
  import Select from '../../../ui/Select.svelte'
  import { createEffectCondition, listConditionOptions, STATUS_LABELS } from '../builder/effect-labels'
  import PrecedentList from '../builder/PrecedentList.svelte'
  import { esperState } from '../state.svelte'

  const { idea, effect, characterId, ondecided }: IdeaReview & { characterId: Id; ondecided: () => void } =
    $props()

  setPendingEditScope(() => effect ?? { id: '', name: idea.name })

  const RULINGS = [...EFFECT_SIZES, 'rejected'] as const
  const form = new FormState()
  const { conditionKinds } = $derived(esperState.campaign)
  const status = $derived(effect?.status ?? 'proposed')
  const currentRuling = $derived(status === 'approved' ? effect?.size : status)
  const [statusLabel, tone] = $derived(STATUS_LABELS[status])

  async function ruleOnIdea(ruling: (typeof RULINGS)[number]): Promise<void> {
    if (await form.sendCommand('esper.ruleOnIdea', { characterId, idea, ruling })) ondecided()
  }

  function onkeydown(event: KeyboardEvent): void {
    const ruling = RULINGS[Number(event.key) - 1]
    if (!ruling || isTextField(event.target) || event.ctrlKey || event.metaKey || event.altKey) return
    event.preventDefault()
    if (!event.repeat) void ruleOnIdea(ruling)
  }
</script>

<!-- The card takes focus, and not a button, so that a stray Enter rules nothing. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<section
  class="card stack"
  aria-label={idea.name}
  tabindex="-1"
  data-undecided={status === 'proposed' ? '' : undefined}
  {onkeydown}
>
  <div class="columns">
    <div class="stack tight">
      <div class="row">
        <h3><bdi>{idea.name}</bdi></h3>
        <span class={['chip', tone]}>{statusLabel}</span>
      </div>
      {#if idea.description}<p dir="auto">{idea.description}</p>{/if}
      <p class="muted small">The player guesses a {idea.size} {idea.kind}.</p>
    </div>
    <div class="stack tight">
      <span class="section-label">Precedents</span>
      <PrecedentList
        idea="{idea.name} {idea.description}"
        prices={esperState.prices}
        excludedId={effect?.id}
        emptyText="No similar ruling."
      />
    </div>
  </div>
  <div class="row wrap tight">
    {#each RULINGS as ruling, index (ruling)}
      <button aria-pressed={ruling === currentRuling} onclick={() => ruleOnIdea(ruling)}>
        <kbd>{index + 1}</kbd>
        {#if ruling === 'rejected'}Reject{:else}
          {capitalizeWord(ruling)}
          <span class="muted small">{esperState.rulings[ruling]} pt</span>
        {/if}
      </button>
    {/each}
    {#if effect}
      {const { id, condition, reason } = $derived(effect)}
      {#if status === 'approved'}
        <Select
          label="Inflicts"
          isLabelHidden
          options={listConditionOptions(conditionKinds)}
          value={condition && 'kindId' in condition ? condition.kindId : null}
          onchange={(kindId) =>
            form.sendCommand('esper.saveEffect', {
              id,
              condition: createEffectCondition(kindId, conditionKinds),
            })}
        />
      {/if}
      <Field
        class="grow"
        label="Reason"
        isLabelHidden
        placeholder="Reason, for the reply"
        value={reason}
        commit={(text) => sendCommand('esper.saveEffect', { id, reason: text })}
      />
    {/if}
  </div>
  <ErrorMessage message={form.error} />
</section>

<style>
  section {
    outline: none;
  }

  section:focus-within {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .columns {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 16px;
  }
</style>
