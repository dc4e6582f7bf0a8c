<!-- @component The skill, stat and modifier of one character's check, with its target number. -->
<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { STATS } from '@core/games/esper/constants'
  import { type CheckRequest, computeCheckTarget } from '@core/games/esper/events/checks'
  import { computeCheckProbability } from '@core/games/esper/rules/odds'
  import type { Esper } from '@core/games/esper/types'
  import { capitalizeWord, formatPercent, formatSigned } from '@core/util/text'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'
  import NumberInput from '../../../ui/NumberInput.svelte'
  import Select from '../../../ui/Select.svelte'

  let { esper, request = $bindable() }: { esper: Esper; request: CheckRequest } = $props()

  const { skills } = $derived(esper.sheet)
  const { targetNumber } = $derived(
    computeCheckTarget(esper, { ...request, modifier: Number(request.modifier) || 0 }),
  )

  function selectSkill(skillIndex: number | null): void {
    request.skillIndex = skillIndex
    request.stat = skills[skillIndex ?? -1]?.stat ?? request.stat
  }
</script>

<div class="row wrap align-bottom">
  <Select
    class="grow"
    label="Skill"
    value={request.skillIndex}
    options={[
      [null, 'None'],
      ...skills.map(({ name, bonus }, index) => [index, `${name} ${formatSigned(bonus)}`] as const),
    ]}
    onchange={selectSkill}
  />
  <Select
    label="Stat"
    options={STATS.map((stat) => [stat, `${capitalizeWord(stat)} ${esper.sheet[stat]}`] as const)}
    bind:value={request.stat}
  />
  <NumberInput label="Modifier" bind:value={request.modifier} />
  <p class="check muted">
    Target <BreakdownPopover label="Target" breakdown={targetNumber} /> · {formatPercent(
      computeCheckProbability(sumBreakdown(targetNumber)),
    )}
  </p>
</div>
