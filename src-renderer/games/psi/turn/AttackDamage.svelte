<!-- @component The damage roll of an attack that hits, and what the target's armour leaves of it. -->
<script lang="ts">
  import { formatDice, parseFormula } from '@core/dice/formula'
  import type { AttackOutcome } from '@core/games/psi/turn/attack'
  import type { Attack } from '@core/games/psi/turn/schema'
  import type { Id } from '@core/model/character'
  import { formatSigned } from '@core/util/text'
  import ActionDie from './ActionDie.svelte'

  interface Props {
    actionId: Id
    attack: Attack
    outcome: AttackOutcome
    rollMode: 'typed' | 'app'
    hasDefaultControl: boolean
  }
  const { actionId, attack, outcome, rollMode, hasDefaultControl }: Props = $props()

  const formula = $derived(parseFormula(attack.damageFormula))
</script>

<div class="row wrap">
  <span class="muted step-label">Damage</span>
  {#if formula.dice.length > 0}
    <ActionDie
      {actionId}
      rollName="damage"
      label="the damage of {attack.weaponName}"
      rolledDice={outcome.damageRoll?.rolls}
      formula={formatDice(formula)}
      {rollMode}
      {hasDefaultControl}
    />
  {/if}
  {#if outcome.damageRoll}
    <span class="muted">
      {attack.damageFormula} = {outcome.damageRoll.total}{attack.armour
        ? `, less ${attack.armour} armour`
        : ''}:
    </span>
    <strong>{outcome.damage} damage to {attack.target.name}</strong>
  {:else if formula.flat}
    <span class="muted">The {formatSigned(formula.flat)} is added for you.</span>
  {/if}
</div>

<style>
  .step-label {
    min-width: 96px;
  }
</style>
