<!-- @component The form in which a player describes a new effect. -->
<script lang="ts">
  import { EFFECT_KINDS, EFFECT_SIZES } from '@core/games/esper/constants'
  import { PROPOSAL_LIMITS } from '@core/games/esper/player-kit/proposal'
  import type { Id } from '@core/model/character'
  import { capitalizeWord } from '@core/util/text'
  import { KIND_DESCRIPTIONS } from '../games/esper/builder/effect-labels'
  import SegmentedControl from '../ui/SegmentedControl.svelte'
  import type { KitState } from './kit-state.svelte'

  const { kit, onsubmitted }: { kit: KitState; onsubmitted: (effectId: Id) => void } = $props()

  const { idea } = $derived(kit.drafts.ideaForm)
  const sizeOptions = $derived(
    EFFECT_SIZES.map((size) => [size, `${capitalizeWord(size)} ${kit.data.rulings[size]}`] as const),
  )

  function onsubmit(event: Event): void {
    event.preventDefault()
    onsubmitted(kit.submitIdeaForm())
  }
</script>

<form class="stack" aria-label="New effect" {onsubmit}>
  <label class="field">
    <span>Effect name</span>
    <input dir="auto" maxlength={PROPOSAL_LIMITS.nameLength} bind:value={idea.name} />
  </label>
  <label class="field">
    <span>What it does</span>
    <textarea dir="auto" maxlength={PROPOSAL_LIMITS.descriptionLength} bind:value={idea.description}
    ></textarea>
  </label>
  <div class="row wrap">
    <SegmentedControl label="Kind" options={EFFECT_KINDS} bind:value={idea.kind} />
    <SegmentedControl label="Your guess at its size" options={sizeOptions} bind:value={idea.size} />
  </div>
  <p class="muted small">{KIND_DESCRIPTIONS[idea.kind]} The GM sets the price.</p>
  <button class="primary" disabled={idea.name.trim() === ''}>Save the effect</button>
</form>

<style>
  form {
    padding: 10px;
    border: 1px solid var(--accent);
    border-radius: var(--radius);
  }
</style>
