<script lang="ts">
  import { PROPOSAL_LIMITS } from '@core/games/esper/player-kit/proposal'
  import { previewAttack, previewTarget } from '@core/games/esper/price-book/attack-preview'
  import { createPreviewSearchInput } from '@core/games/esper/price-book/best-split'
  import type { AttackBuild } from '@core/games/esper/sheet'
  import { getOpposedStat } from '@core/games/esper/turn/build-action'
  import type { Id } from '@core/model/character'
  import { catchUserError } from '@core/util/errors'
  import { formatList } from '@core/util/text'
  import BestPointSplit from '../games/esper/builder/BestPointSplit.svelte'
  import BuildFields from '../games/esper/builder/BuildFields.svelte'
  import EffectChips from '../games/esper/builder/EffectChips.svelte'
  import OddsPanel from '../games/esper/builder/OddsPanel.svelte'
  import ErrorMessage from '../ui/ErrorMessage.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { Plus, Sparkles, Trash } from '../ui/icons'
  import NumberInput from '../ui/NumberInput.svelte'
  import Select from '../ui/Select.svelte'
  import EffectList from './EffectList.svelte'
  import IdeaForm from './IdeaForm.svelte'
  import type { AttackDraft, KitState } from './kit-state.svelte'

  const { kit }: { kit: KitState } = $props()

  const { sheet, rulings } = $derived(kit.data)
  const { attacks, attackIndex, trial } = $derived(kit.drafts)
  // `KitState` keeps at least one draft, and `attackIndex` in range.
  const draft = $derived(attacks[attackIndex] as AttackDraft)
  const preview = $derived(catchUserError(() => previewAttack(draft.build, sheet, kit.prices)))
  const target = $derived(
    catchUserError(() => previewTarget(draft.build, trial.stat ?? NaN, trial.armour ?? 0, rulings)),
  )
  const ideaNames = $derived(
    kit.openIdeas.flatMap(({ idea }) =>
      draft.build.effectIds.includes(kit.getIdeaId(idea)) ? idea.name : [],
    ),
  )
  let openPanel: 'effects' | 'idea' | null = $state(null)

  const togglePanel = (panel: typeof openPanel): unknown => (openPanel = openPanel === panel ? null : panel)

  function addEffect(effectId: Id): void {
    if (!draft.build.effectIds.includes(effectId)) draft.build.effectIds.push(effectId)
    openPanel = null
  }

  const attackOptions = $derived([
    ...attacks.map((attack, index) => [index, kit.getAttackName(attack)] as const),
    ...sheet.attacks.map(({ id, ...build }) => [build, `Copy of ${build.name}, from your sheet`] as const),
  ])

  function selectAttack(choice: number | AttackBuild): void {
    if (typeof choice === 'number') kit.drafts.attackIndex = choice
    else kit.addAttack(choice)
  }
</script>

<section class="stack" aria-label="Attack">
  <div class="row">
    <!-- Keyed, because choosing a copy can leave `attackIndex` unchanged, and the copy’s option selected. -->
    {#key attacks}<Select
        class="grow"
        label="Draft"
        isLabelHidden
        value={attackIndex}
        options={attackOptions}
        onchange={selectAttack}
      />{/key}
    <button onclick={() => kit.addAttack()}><Plus /> New</button>
    <IconButton label="Delete this draft" icon={Trash} onclick={() => kit.deleteAttack(draft)} />
  </div>
  <div class="card stack">
    <label class="field">
      <span>Name</span>
      <input dir="auto" maxlength={PROPOSAL_LIMITS.nameLength} bind:value={draft.build.name} />
    </label>
    <BuildFields bind:build={draft.build} {sheet} {rulings} />
    {#if draft.build.effectIds.length > 0}
      <div class="row wrap tight">
        <EffectChips bind:effectIds={draft.build.effectIds} {sheet} prices={kit.prices} />
      </div>
    {/if}
    {#if ideaNames.length > 0}
      <p class="callout warning small">The price is a guess until the GM rules on {formatList(ideaNames)}.</p>
    {/if}
    <div class="row">
      <button class="grow" aria-pressed={openPanel === 'effects'} onclick={() => togglePanel('effects')}>
        <Plus /> Add an effect
      </button>
      <button class="grow" aria-pressed={openPanel === 'idea'} onclick={() => togglePanel('idea')}>
        <Sparkles /> New effect
      </button>
    </div>
    {#if openPanel === 'effects'}
      <EffectList
        effects={Object.values(kit.prices.effects).filter(({ id }) => !draft.build.effectIds.includes(id))}
        {rulings}
        onselect={addEffect}
      />
    {:else if openPanel === 'idea'}
      <IdeaForm {kit} onsubmitted={addEffect} />
    {/if}
  </div>
</section>

{#if preview.ok}
  <OddsPanel
    action={preview.value}
    target={target.ok ? target.value : undefined}
    level={sheet.level}
    bind:poolPointsOverride={trial.pool}
  >
    {#snippet targetFields()}
      <NumberInput
        label="Target’s {getOpposedStat(sheet, draft.build)[0]}"
        min={1}
        emptyValue={null}
        bind:value={trial.stat}
      />
      <NumberInput label="Armour" min={0} bind:value={trial.armour} />
      <ErrorMessage message={target.ok ? null : target.message} />
    {/snippet}
    {#snippet footer(pool)}
      {const searchInput = $derived(
        target.ok && createPreviewSearchInput(sheet, kit.prices, preview.value, target.value, pool),
      )}
      {#if searchInput}<BestPointSplit
          {searchInput}
          onapply={(fields) => Object.assign(draft.build, fields)}
        />{/if}
    {/snippet}
  </OddsPanel>
{:else}
  <ErrorMessage message={preview.message} />
{/if}
<button class="primary" onclick={() => kit.showTab('send')}>Propose to the GM</button>
