<!-- @component The level and skills of a new character, against the point budget. -->
<script lang="ts">
  import { MAX_LEVEL, STATS } from '@core/games/esper/constants'
  import { computeSpentPoints, CREATION_POINT_BUDGET, LEVEL_COST } from '@core/games/esper/rules/creation'
  import { tick } from 'svelte'
  import { selectFirstField } from '../../../lib/default-control'
  import { skillCatalog } from '../../../stores/skill-catalog.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { Plus, X } from '../../../ui/icons'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'
  import Select from '../../../ui/Select.svelte'
  import PointBudget from '../sheet/PointBudget.svelte'
  import type { CreationDraft } from './creation-draft'

  let { draft = $bindable() }: { draft: CreationDraft } = $props()

  const LEVEL_OPTIONS = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => [level, `${level}`] as const)
  let listElement: HTMLElement | undefined = $state()

  async function addSkill(): Promise<void> {
    draft.skills.push({ name: '', bonus: 1, stat: 'physical' })
    await tick()
    if (listElement?.lastElementChild) selectFirstField(listElement.lastElementChild)
  }
</script>

<section class="card stack" aria-label="Points">
  <div class="row">
    <h3 class="grow">3. Spend the points</h3>
    <PointBudget spentPoints={computeSpentPoints(draft)} budget={CREATION_POINT_BUDGET} />
  </div>
  <div class="row align-bottom">
    <SegmentedControl
      label="Level, at {LEVEL_COST} points each"
      options={LEVEL_OPTIONS}
      bind:value={draft.level}
    />
    <span class="grow muted small check">A skill costs 1 point for each +1.</span>
    <button class="small" onclick={addSkill}><Plus /> Add a skill</button>
  </div>
  <ul class="stack tight" bind:this={listElement}>
    {#each draft.skills as skill, index (skill)}
      <li class="row tight">
        <input
          class="grow"
          dir="auto"
          aria-label="Skill {index + 1}"
          placeholder="Skill"
          bind:value={
            () => skill.name,
            (name) =>
              Object.assign(skill, {
                name,
                stat: skillCatalog.getStatAfterRename(skill.name, name, skill.stat),
              })
          }
        />
        <NumberInput
          label="Skill {index + 1} bonus"
          isLabelHidden
          bind:value={() => skill.bonus, (bonus) => (skill.bonus = bonus ?? 0)}
        />
        <Select label="Skill {index + 1} stat" isLabelHidden options={STATS} bind:value={skill.stat} />
        <IconButton label="Remove skill {index + 1}" icon={X} onclick={() => draft.skills.splice(index, 1)} />
      </li>
    {/each}
  </ul>
</section>

<style>
  ul:not(:has(li)) {
    display: none;
  }
</style>
