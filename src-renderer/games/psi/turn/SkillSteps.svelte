<!-- @component One side of a skill action: its die, control, passive psi roll and effect die. -->
<script lang="ts">
  import { sumBreakdown } from '@core/dice/breakdown'
  import { formatDice, parseFormula } from '@core/dice/formula'
  import type { Roll } from '@core/dice/roll'
  import { formatEffect } from '@core/games/psi/events/skill-events'
  import { computeRollProbability } from '@core/games/psi/rules/odds'
  import { isSuccess } from '@core/games/psi/rules/skill'
  import { getCurrentPsi } from '@core/games/psi/rules/state'
  import {
    type ContestSide,
    getPassiveAndEffectRolls,
    getSidePart,
    type PendingInput,
    type RollName,
    type SideOutcome,
  } from '@core/games/psi/turn/resolve'
  import type { SkillAction, SkillAttempt } from '@core/games/psi/turn/schema'
  import { findCharacter } from '@core/queries/selectors'
  import { capitalizeWord, formatPercent, formatSigned } from '@core/util/text'
  import { sendCommandOrToast } from '../../../stores/commands.svelte'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { X } from '../../../ui/icons'
  import { getPsiRollMode, psiState } from '../state.svelte'
  import ActionDie from './ActionDie.svelte'

  interface Props {
    action: SkillAction
    side: ContestSide
    attempt: SkillAttempt
    outcome: SideOutcome
    /** The input that the turn needs next, or null if it does not belong to `action`. */
    pendingInput: PendingInput | null
  }
  const { action, side, attempt, outcome, pendingInput }: Props = $props()

  const { baseResult, result, finalResult, chance, remainingControl, isWinner, needsEffectDie, gain } =
    $derived(outcome)
  const { name } = $derived(attempt.character)
  const psychic = $derived(findCharacter(psiState.campaign, attempt.character.id))
  const passiveAndEffectRolls = $derived(getPassiveAndEffectRolls(action, side))
  const task = $derived(side === 'first' && action.taskId ? psiState.campaign.clocks[action.taskId] : null)
  const opponent = $derived(action[side === 'first' ? 'second' : 'first']?.character)
  const hasEffect = $derived(
    [baseResult, finalResult].every((skillResult) => skillResult !== null && isSuccess(skillResult)),
  )
  const sideRef = $derived({ actionId: action.id, side })
  const setPassivePower = (powerIndex: number | null): unknown =>
    sendCommandOrToast('psi.setPassivePower', { ...sideRef, powerIndex })
  const setUsesEffectDie = (usesEffectDie: boolean): unknown =>
    sendCommandOrToast('psi.setEffectDie', { ...sideRef, usesEffectDie })
</script>

{#snippet dieField(
  rollName: RollName,
  label: string,
  rolledDice: Roll | Roll[] | null | undefined,
  formula?: string,
)}
  <ActionDie
    actionId={action.id}
    {rollName}
    label="{name}’s {label} die"
    {rolledDice}
    {formula}
    rollMode={psychic && rollName === getSidePart(side, 'passive')
      ? getPsiRollMode(psychic)
      : (psychic?.rollMode ?? 'app')}
    hasDefaultControl={pendingInput === rollName}
  />
{/snippet}

<div class="stack" role="group" aria-label={name}>
  <div class="row wrap">
    {#if opponent}<span class="step-label truncate" title="{name}: {attempt.name}">
        <bdi>{name}</bdi>
      </span>{/if}
    {@render dieField(side, action.attack && side === 'second' ? 'defence' : 'skill', attempt.roll)}
    <span class="muted">against <BreakdownPopover label="Chance" breakdown={chance} /></span>
    {#if result}
      <strong>{capitalizeWord(result.outcome)}{hasEffect ? `, ${formatEffect(result)}` : ''}</strong>
      {#if remainingControl && hasEffect}
        <button
          class="small"
          aria-pressed={attempt.throwsIn}
          onclick={() => sendCommandOrToast('psi.throwIn', { ...sideRef, throwsIn: !attempt.throwsIn })}
        >
          Throw in {remainingControl} control
        </button>
      {/if}
    {/if}
  </div>
  {#if passiveAndEffectRolls?.passive && hasEffect && finalResult}
    {const { chance, roll } = $derived(passiveAndEffectRolls.passive)}
    <div class="row wrap">
      <span class="step-label">Passive psi</span>
      {@render dieField(getSidePart(side, 'passive'), 'passive psi', roll)}
      <span class="muted">
        against <BreakdownPopover label="Passive psi" breakdown={chance} />{roll
          ? ''
          : ` · ${formatPercent(computeRollProbability(sumBreakdown(chance), action.naturalsRule))}`}
      </span>
      {#if roll}<strong>
          {outcome.passiveBonus === null
            ? 'No help'
            : `+${outcome.passiveBonus}: ${formatEffect(finalResult)}`}
        </strong>{/if}
      <IconButton label="Drop the passive roll" icon={X} small onclick={() => setPassivePower(null)} />
    </div>
  {/if}
  {#if passiveAndEffectRolls && needsEffectDie}
    {const formula = $derived(parseFormula(passiveAndEffectRolls.effectDie))}
    <div class="row wrap">
      <span class="step-label">Effect die</span>
      {@render dieField(
        getSidePart(side, 'effect'),
        'effect',
        passiveAndEffectRolls.dieRoll?.rolls,
        formatDice(formula),
      )}
      {#if gain !== null}
        <span class="muted">{passiveAndEffectRolls.effectDie} =</span><strong>
          {gain}{task ? ` to ${task.name}` : ''}
        </strong>
      {:else if formula.flat}
        <span class="muted">The {formatSigned(formula.flat)} is added for you.</span>
      {/if}
      {#if !task}<IconButton
          label="Drop the effect die"
          icon={X}
          small
          onclick={() => setUsesEffectDie(false)}
        />{/if}
    </div>
  {/if}
  {#if passiveAndEffectRolls && (hasEffect || isWinner)}
    <div class="row wrap follow-up-buttons">
      {#if isWinner && !needsEffectDie && !(action.attack && side === 'first')}<button
          class="small"
          onclick={() => setUsesEffectDie(true)}
        >
          Effect die {passiveAndEffectRolls.effectDie}
        </button>{/if}
      {#if gain && opponent && !task}
        <button
          class="small"
          aria-pressed={passiveAndEffectRolls.dealsDamage ?? false}
          onclick={() =>
            sendCommandOrToast('psi.setDealsDamage', {
              ...sideRef,
              dealsDamage: !passiveAndEffectRolls.dealsDamage,
            })}
        >
          <span class="truncate">
            {passiveAndEffectRolls.dealsDamage ? 'Dealt' : 'Deal'}
            {gain} damage to {opponent.name}
          </span>
        </button>
      {/if}
      {#each psychic && hasEffect && !attempt.attributeNaturalsRule && !passiveAndEffectRolls.passive && getCurrentPsi(psychic) ? psychic.sheet.powers : [] as power, powerIndex (powerIndex)}
        <button class="small" onclick={() => setPassivePower(powerIndex)}>
          <span class="truncate">Passive psi: {power.name}</span>
        </button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .step-label {
    min-width: 96px;
    max-width: 40%;
    color: var(--muted);
  }
  .follow-up-buttons:not(:has(button)) {
    display: none;
  }
</style>
