<!-- @component Shows the expected number of rolls for a planned task, with the selected skill. -->
<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { parseFormula } from '@core/dice/formula'
  import { getEffectDie } from '@core/games/psi/rules/effect-die'
  import { computeExpectedRollCount, computeSkillProbability } from '@core/games/psi/rules/odds'
  import { computeSkillChance } from '@core/games/psi/rules/skill'
  import type { PsiTypes } from '@core/games/psi/types'
  import { compareText } from '@core/queries/characters'
  import { formatPercent, normalizeForSearch } from '@core/util/text'
  import { listSkillOptions } from '../../../components/sheet/edit-sheet'
  import type { TaskOddsProps } from '../../../stores/game-view'
  import Select from '../../../ui/Select.svelte'
  import { psiState } from '../state.svelte'

  const { task, plannedCombatants, onselect }: TaskOddsProps<PsiTypes> = $props()

  const { goal, skill: skillName = '' } = $derived(task)
  const party = $derived(plannedCombatants.filter(({ isPc }) => isPc).map(({ character }) => character))
  const skillNames = $derived(party.flatMap(({ sheet }) => sheet.skills.map(({ name }) => name)))
  const rows = $derived(
    party.flatMap(({ id, name, sheet }) => {
      const matchingSkill = sheet.skills.find(
        (candidate) => normalizeForSearch(candidate.name) === normalizeForSearch(skillName),
      )
      if (!matchingSkill) return []
      const formula = getEffectDie(
        psiState.campaign.rulings.effectDice,
        sheet[matchingSkill.attribute],
        matchingSkill.score,
      )
      const successProbability = computeSkillProbability(
        sumBreakdown(computeSkillChance(matchingSkill.name, matchingSkill.score, []).chance),
      )
      return {
        id,
        name,
        successProbability,
        formula,
        expectedRollCount: computeExpectedRollCount(goal, successProbability, parseFormula(formula)),
      }
    }),
  )
</script>

<Select
  label="How long it takes with"
  value={skillName}
  options={listSkillOptions(skillNames.toSorted(compareText), skillName)}
  onchange={onselect}
/>
{#if rows.length > 0}
  <ul class="stack tight small" aria-label="Odds">
    {#each rows as { id, name, successProbability, formula, expectedRollCount } (id)}
      <li>
        <p class="row">
          <bdi class="grow truncate">{name}</bdi>
          <strong class="numeric">
            {Number.isFinite(expectedRollCount) ? `${expectedRollCount.toFixed(1)} rolls` : 'never'}
          </strong>
        </p>
        <p class="muted">{formatPercent(successProbability)} to add {formula}</p>
      </li>
    {/each}
  </ul>
  <p class="muted small">Rolls are the average for one working alone, with no modifier.</p>
{:else if skillName}
  <p class="muted small">Nobody in the party has that skill.</p>
{/if}
