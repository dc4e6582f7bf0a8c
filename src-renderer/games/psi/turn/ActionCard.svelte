<!-- @component One action of the current turn. All of its inputs are editable until the turn ends. -->
<script lang="ts">
  import {
    CONTEST_SIDES,
    getPendingInput,
    isAttributeCheckSuccess,
    resolveSkillAction,
  } from '@core/games/psi/turn/resolve'
  import { resolvePowerAction } from '@core/games/psi/turn/resolve-power'
  import type { PsiAction } from '@core/games/psi/turn/schema'
  import type { Psychic } from '@core/games/psi/types'
  import { sendCommandOrToast } from '../../../stores/commands.svelte'
  import BreakdownPopover from '../../../ui/BreakdownPopover.svelte'
  import { EyeOff } from '../../../ui/icons'
  import Menu from '../../../ui/Menu.svelte'
  import type { MenuOption } from '../../../ui/option'
  import { psiState } from '../state.svelte'
  import ActionDie from './ActionDie.svelte'
  import AttackDamage from './AttackDamage.svelte'
  import PowerRollStage from './PowerRollStage.svelte'
  import SkillSteps from './SkillSteps.svelte'

  const {
    action,
    psychic,
    hasDefaultControl,
    onchange,
  }: { action: PsiAction; psychic: Psychic; hasDefaultControl: boolean; onchange: () => void } = $props()

  const powerOutcome = $derived(action.kind === 'use' ? resolvePowerAction(action) : null)
  const skillOutcome = $derived(action.kind === 'skill' ? resolveSkillAction(action) : null)
  const task = $derived(action.kind === 'skill' && psiState.campaign.clocks[action.taskId ?? ''])
  const isSuccessful = $derived(
    action.kind === 'attribute'
      ? isAttributeCheckSuccess(action)
      : (skillOutcome?.first.isWinner ?? powerOutcome?.isSuccessful),
  )
  const title = $derived(
    action.kind === 'skill'
      ? action.attack
        ? `${action.attack.weaponName} at ${action.attack.target.name}`
        : action.first.name
      : action.kind === 'use'
        ? action.power
        : `${action.name} check`,
  )
  const outcomeText = $derived.by(() => {
    if (action.kind === 'use' && action.requestedLevel)
      return isSuccessful ? `Meets level ${action.requestedLevel}` : `Short of level ${action.requestedLevel}`
    if (skillOutcome?.attack) return isSuccessful ? 'Hit' : 'Miss'
    if (action.kind === 'skill' && action.second)
      return isSuccessful ? 'Wins' : skillOutcome?.winner ? 'Loses' : 'No winner'
    return isSuccessful ? 'Success' : 'Failure'
  })

  const setOverride = (override: boolean | null): unknown =>
    sendCommandOrToast('psi.override', { actionId: action.id, succeeds: override })
  const listMenuOptions = (): MenuOption[] => [
    action.override === null
      ? {
          name: `Rule it a ${skillOutcome?.attack ? (isSuccessful ? 'miss' : 'hit') : isSuccessful ? 'failure' : 'success'}`,
          run: () => setOverride(!isSuccessful),
        }
      : { name: 'Back to the dice', run: () => setOverride(null) },
    { name: 'Withdraw it', run: () => sendCommandOrToast('psi.withdraw', { actionId: action.id }) },
  ]
</script>

<section class="card stack" aria-label="Roll of {title}">
  <div class="row">
    <h3 class="truncate"><bdi>{title}</bdi></h3>
    {#if action.secret}<EyeOff class="warning" aria-label="Players do not see this" />{/if}
    {#if !getPendingInput(action)}<span class={['chip outcome-chip', isSuccessful ? 'success' : 'danger']}>
        {outcomeText}
      </span>{/if}
    {#if action.override !== null}<span class="chip warning">set by you</span>{/if}
    <span class="muted truncate grow">
      {action.kind === 'use' ? action.description : task ? `for ${task.name}` : ''}
    </span>
    <button class="ghost small" onclick={onchange}>Change</button>
    <Menu label="More for this roll" listOptions={listMenuOptions} />
  </div>
  {#if action.kind === 'skill'}
    {#each CONTEST_SIDES as side (side)}
      {const [attempt, outcome] = $derived([action[side], skillOutcome?.[side]])}
      {#if attempt && outcome && (attempt.roll || !skillOutcome?.attack || skillOutcome.attack.isHit === null)}<SkillSteps
          {action}
          {side}
          {attempt}
          {outcome}
          pendingInput={hasDefaultControl ? (skillOutcome?.pendingInput ?? null) : null}
        />{/if}
    {/each}
    {#if action.attack && skillOutcome?.attack?.isHit}
      <AttackDamage
        actionId={action.id}
        attack={action.attack}
        outcome={skillOutcome.attack}
        rollMode={psychic.rollMode}
        hasDefaultControl={hasDefaultControl && skillOutcome.pendingInput === 'damage'}
      />
    {:else if skillOutcome?.isDecidedInSecret && !action.secret && !action.attack}
      <p class="muted small">
        Secret passive psi decides this contest, so the players’ log omits its result.
      </p>
    {/if}
  {:else if action.kind === 'attribute'}
    <div class="row wrap">
      <ActionDie
        actionId={action.id}
        rollName="first"
        label="{psiState.getName(psychic)}’s attribute die"
        rolledDice={action.roll}
        rollMode={psychic.rollMode}
        {hasDefaultControl}
      />
      <span class="muted">against <BreakdownPopover label="Chance" breakdown={action.chance} /></span>
    </div>
  {:else if powerOutcome}
    <PowerRollStage {action} stage={powerOutcome.focus} {psychic} {hasDefaultControl} />
    {#if powerOutcome.level}<PowerRollStage
        {action}
        stage={powerOutcome.level}
        {psychic}
        {hasDefaultControl}
      />
    {:else if action.requestedLevel && powerOutcome.focus.burnResult?.reachedLevel}<p class="muted">
        No Psi is left to roll a level with.
      </p>{/if}
  {/if}
</section>
