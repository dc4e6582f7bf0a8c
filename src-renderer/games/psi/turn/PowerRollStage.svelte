<!-- @component The focus or the level roll of a psi use, with the burn assistant. -->
<script lang="ts">
  import { formatBurnBreakdown } from '@core/games/psi/events/power-events'
  import { previewOwedCheckGroups } from '@core/games/psi/owed-checks'
  import { computeAfterEffectOdds } from '@core/games/psi/rules/after-effects'
  import { createFocusTarget, LEVEL_MULTIPLES, listBurnOptions } from '@core/games/psi/rules/burning'
  import { computePowerRollOdds } from '@core/games/psi/rules/odds'
  import type { PowerRollStage } from '@core/games/psi/turn/resolve-power'
  import type { PowerAction } from '@core/games/psi/turn/schema'
  import type { Psychic } from '@core/games/psi/types'
  import { formatPercent } from '@core/util/text'
  import { markDefaultControl } from '../../../lib/default-control'
  import { sendCommand, unwrapOrToast } from '../../../stores/commands.svelte'
  import { parseNumberInput } from '../../../stores/text-input'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'
  import InlineEdit from '../../../ui/InlineEdit.svelte'
  import { getPsiRollMode, psiState } from '../state.svelte'
  import ActionDie from './ActionDie.svelte'

  const {
    action,
    stage,
    psychic,
    hasDefaultControl,
  }: { action: PowerAction; stage: PowerRollStage; psychic: Psychic; hasDefaultControl: boolean } = $props()

  const { name, burnResult, psi, requestedLevel } = $derived(stage)
  const roll = $derived(action[name]?.roll)
  const burnOptions = $derived(roll ? listBurnOptions(stage.getLevel, psi, roll.total) : [])
  const hasShortcutKeys = $derived(hasDefaultControl && stage.isBurnPending)
  const formatLevel = (reachedLevel: number): string =>
    name === 'level' ? `Level ${reachedLevel}` : reachedLevel ? 'Focused' : 'No focus'
  const setBurnCount = (burnCount: number | null): ReturnType<typeof sendCommand> =>
    sendCommand('psi.burn', { actionId: action.id, roll: name, burnCount: burnCount ?? 0 })

  /** Computes the odds over all checks that would be owed if this roll burned `burnCount`. */
  function previewAfterEffectOdds(burnCount: number): ReturnType<typeof computeAfterEffectOdds> {
    const groupSizes = previewOwedCheckGroups(
      psiState.campaign,
      psychic.id,
      action,
      action.psi - psi + burnCount,
    )
    const { naturals } = psiState.campaign.rulings
    return computeAfterEffectOdds({ health: psychic.sheet.health, groupSizes, naturalsRule: naturals }, 20)
  }
</script>

<div class="row wrap">
  <span class="muted step-label">{name === 'focus' ? 'Focus' : `For level ${requestedLevel}`}</span>
  <ActionDie
    actionId={action.id}
    rollName={name}
    label="{psiState.getName(psychic)}’s {name} die"
    rolledDice={roll}
    rollMode={getPsiRollMode(psychic)}
    {hasDefaultControl}
  />
  {#if name === 'focus'}
    <span class="muted">
      against <BreakdownPopover label="Focus" breakdown={createFocusTarget(psi, action.talent)} />
    </span>
  {:else}
    <span class="muted small">
      {LEVEL_MULTIPLES.map((multiple, index) => `level ${index + 1} at ${psi * multiple}`).join(', ')}
    </span>
  {/if}
  {#if burnResult && roll}
    <strong>{formatLevel(burnResult.reachedLevel)}</strong>
    {#if burnOptions.length > 1 || burnResult.burnCount}
      <InlineEdit
        label="the Psi burned"
        text={`${burnResult.burnCount}`}
        onedit={(text) => setBurnCount(parseNumberInput(text))}
      >
        <span class="muted small">
          {burnResult.burnCount
            ? `burned ${burnResult.burnCount}: ${formatBurnBreakdown(roll.total, burnResult)}`
            : 'none burned'}
        </span>
      </InlineEdit>
    {/if}
  {:else}
    {const { withoutBurning, withBurning } = $derived(computePowerRollOdds(stage))}
    <span class="muted">
      · {formatPercent(withoutBurning)} to make it, or {formatPercent(withBurning)} by burning
    </span>
  {/if}
</div>
{#if burnOptions.length > 1 && (name === 'level' || !action.level)}
  <div class="burn-options" role="group" aria-label="Burn assistant">
    {#each burnOptions as { burnCount, reachedLevel, psiLeft } (burnCount)}
      {const { dazed, stunned } = $derived(previewAfterEffectOdds(burnCount))}
      <button
        data-key={hasShortcutKeys ? burnCount : undefined}
        aria-pressed={!stage.isBurnPending && burnResult?.burnCount === burnCount}
        onclick={() => unwrapOrToast(setBurnCount(burnCount))}
        {@attach hasShortcutKeys && burnCount === 0 && markDefaultControl}
      >
        <span class="row">
          {#if hasShortcutKeys}<kbd>{burnCount}</kbd>{/if}
          {burnCount ? `Burn ${burnCount}` : 'Let it stand'}
        </span>
        <span class={['reached-level', { success: reachedLevel >= requestedLevel }]}>
          {formatLevel(reachedLevel)}{reachedLevel >= requestedLevel ? ' ✓' : ''}
        </span>
        <span class="muted small">Psi {psiLeft} left</span>
        <span class="muted small">{formatPercent(dazed)} dazed</span>
        <span class="muted small">{formatPercent(stunned)} stunned</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  .step-label {
    width: 72px;
  }
  .burn-options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(110px, 1fr));
    gap: 6px;
  }
  .burn-options button {
    flex-direction: column;
    align-items: flex-start;
    gap: 0;
    padding: 8px 10px;
    background-color: var(--pane-background);
    &[aria-pressed='true'] {
      background-color: var(--accent-subtle);
    }
  }
  .reached-level {
    margin: 4px 0;
    font: 600 17px var(--font-display);
  }
</style>
