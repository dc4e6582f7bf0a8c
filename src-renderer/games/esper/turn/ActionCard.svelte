<script lang="ts">
  import { formatRoll } from '@core/dice/roll'
  import type { ActionResult, PendingRoll } from '@core/games/esper/turn/resolve'
  import type { Esper } from '@core/games/esper/types'
  import { formatList } from '@core/util/text'
  import { sendCommand, sendCommandOrToast } from '../../../stores/commands.svelte'
  import Dice from '../../../ui/Dice.svelte'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import ErrorMessage from '../../../ui/ErrorMessage.svelte'
  import InlineEdit from '../../../ui/InlineEdit.svelte'
  import PointsBar from '../builder/PointsBar.svelte'
  import { beginDraft } from './action-draft.svelte'
  import ContestRoll from './ContestRoll.svelte'
  import { getDefenceId } from './defence'
  import HitResultRow from './HitResultRow.svelte'

  interface Props {
    actionResult: ActionResult
    esper: Esper
    nextRoll?: PendingRoll
    /** The id of the defence that number keys apply to. */
    activeDefenceId?: string
    ondefend: (defenceId: string) => void
  }
  const { actionResult, esper, nextRoll, activeDefenceId, ondefend }: Props = $props()

  const { action, allocation, pool, hitResults, pendingRolls } = $derived(actionResult)
  const { declaration } = $derived(action)
  const title = $derived(action.name || (declaration.kind === 'use' ? 'Use of power' : 'Attack'))
  const targetNames = $derived(formatList(action.targets.map(({ character }) => character.name)))
  const label = $derived(`${esper.name}’s damage dice`)
  const rollDamage = (dice: string | null): ReturnType<typeof sendCommand> =>
    sendCommand('esper.roll', { roll: 'damage', characterId: esper.id, actionId: action.id, dice })
</script>

<section class="card stack" aria-label={title}>
  <div class="row tight">
    <h3 class="truncate"><bdi>{title}</bdi></h3>
    {#if action.secret}<span class="chip warning">secret</span>{/if}
    <span class="grow truncate muted summary">
      {#if !action.roll && targetNames}at <bdi>{targetNames}</bdi>{/if} <bdi>{declaration.description}</bdi>
    </span>
    <button class="ghost small" onclick={() => beginDraft(declaration, action.id)}>Change</button>
    <button class="ghost small" onclick={() => sendCommandOrToast('esper.withdraw', { actionId: action.id })}>
      Withdraw
    </button>
  </div>
  {#if allocation.ok}
    {#if declaration.kind !== 'weapon'}<PointsBar {action} allocation={allocation.value} {pool} />{/if}
    {#if declaration.kind !== 'use' || declaration.requiresRoll}
      <ContestRoll
        pendingRoll={{ roll: 'accuracy', characterId: esper.id, actionId: action.id }}
        target={action.accuracy}
        roll={action.roll}
        {nextRoll}
      />
    {/if}
    {#each action.roll ? action.targets : [] as target, index (target.character.id)}
      {const defenceId = $derived(getDefenceId(action.id, target.character.id))}
      <HitResultRow
        hasNumberKeys={defenceId === activeDefenceId}
        ondefend={() => ondefend(defenceId)}
        {action}
        {target}
        attackerId={esper.id}
        hitResult={hitResults[index] ?? null}
        awaitsDodge={pendingRolls.some(
          ({ roll, characterId }) => roll === 'dodge' && characterId === target.character.id,
        )}
        {nextRoll}
      />
    {/each}
    {#if pendingRolls.some(({ roll }) => roll === 'damage')}
      <div class="row wrap">
        <span class="muted">Damage {action.damageDice}</span>
        <DiceEntry
          {label}
          formula="the dice"
          rollMode={esper.rollMode}
          isDefaultControl={nextRoll?.roll === 'damage' && nextRoll.actionId === action.id}
          onroll={rollDamage}
        />
      </div>
    {:else if action.damageRoll?.rolls.length}
      <div class="row wrap">
        <span class="muted">Damage {action.damageDice}</span>
        <InlineEdit {label} text={action.damageRoll.rolls.map(formatRoll).join(' ')} onedit={rollDamage}>
          {#each action.damageRoll.rolls as roll, index (index)}<Dice {roll} />{/each}
        </InlineEdit>
      </div>
    {/if}
  {:else}
    <ErrorMessage message="{allocation.message} Change it or withdraw it." />
  {/if}
</section>

<style>
  section {
    gap: 8px;
  }

  .summary {
    padding-left: 6px;
  }
</style>
