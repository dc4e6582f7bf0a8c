<script lang="ts">
  import { computePowerOdds } from '@core/games/esper/rules/odds'
  import { formatPercent } from '@core/util/text'

  const {
    level,
    storedPoints,
    prefix = '',
  }: { level: number; storedPoints: number; prefix?: string } = $props()

  const { backlash, overflow, outcomeCount } = $derived(computePowerOdds(level, storedPoints))
</script>

<span class="muted small">
  {prefix}
  {formatPercent(backlash / outcomeCount)} backlash · {formatPercent(overflow / outcomeCount)} overflow
</span>
