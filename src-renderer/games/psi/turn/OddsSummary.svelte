<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { createFocusTarget } from '@core/games/psi/rules/burning'
  import {
    computeLevelOdds,
    computePowerRollOdds,
    computeRollProbability,
    computeSkillOdds,
  } from '@core/games/psi/rules/odds'
  import { resolveAttempt } from '@core/games/psi/turn/resolve'
  import { resolvePowerAction } from '@core/games/psi/turn/resolve-power'
  import type { PsiAction } from '@core/games/psi/turn/schema'
  import { formatPercent } from '@core/util/text'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'

  const { action }: { action: PsiAction } = $props()
</script>

<p class="muted" role="status" aria-label="Odds">
  {#if action.kind === 'attribute'}
    Chance <BreakdownPopover label="Chance" breakdown={action.chance} /> ·
    <b>{formatPercent(computeRollProbability(sumBreakdown(action.chance), action.naturalsRule))}</b> to succeed
  {:else if action.kind === 'skill'}
    {const { chance, remainingControl } = $derived(resolveAttempt(action.first, action.controlRule))}
    {const { successProbability, winProbability, lossProbability } = $derived(computeSkillOdds(action))}
    Chance <BreakdownPopover label="Chance" breakdown={chance} /> · <b>{formatPercent(successProbability)}</b>
    to succeed
    {#if action.second && action.attack}· hits <b>{formatPercent(winProbability)}</b>{:else if action.second}·
      wins <b>{formatPercent(winProbability)}</b>, loses {formatPercent(lossProbability)}{/if}
    {#if remainingControl}· {remainingControl} control to throw in{/if}
    · {action.attack ? `damage ${action.attack.damageFormula}` : `effect die ${action.effectDie}`}
  {:else}
    {const focusOdds = $derived(computePowerRollOdds(resolvePowerAction(action).focus))}
    Focus <BreakdownPopover label="Focus" breakdown={createFocusTarget(action.psi, action.talent)} /> ·
    <b>{formatPercent(focusOdds.withoutBurning)}</b>, or {formatPercent(focusOdds.withBurning)} by burning
    {#if action.requestedLevel}
      {const levelOdds = $derived(computeLevelOdds(action))}
      <br />Then level {action.requestedLevel} · <b>{formatPercent(levelOdds.withoutBurning)}</b>, or {formatPercent(
        levelOdds.withBurning,
      )} by burning
    {/if}
  {/if}
</p>

<style>
  b {
    color: var(--foreground);
    font-weight: 600;
  }
</style>
