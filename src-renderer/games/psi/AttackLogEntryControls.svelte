<!-- @component Retypes the rolls of a logged attack, and asks for one that an edit has made necessary. -->
<script lang="ts">
  import { formatDice, parseFormula } from '@core/dice/formula'
  import { formatRoll, type Roll } from '@core/dice/roll'
  import { ATTACK_ROLL_LABELS, type AttackRollName } from '@core/games/psi/events/attack-event'
  import type { PsiEventData } from '@core/games/psi/events/schemas'
  import type { Id } from '@core/model/character'
  import { sendCommand } from '../../stores/commands.svelte'
  import DiceEntry from '../../ui/DiceEntry.svelte'
  import InlineEdit from '../../ui/InlineEdit.svelte'

  interface Props {
    eventRef: { encounterId: Id | null; eventId: Id }
    attack: PsiEventData['attack']
  }
  const { eventRef, attack }: Props = $props()

  const rollsByName: [AttackRollName, Roll[]][] = $derived([
    ['first', [attack.attempt.roll]],
    ['second', attack.defence ? [attack.defence.roll] : []],
    ['damage', attack.damageRoll?.rolls ?? []],
  ])
  const missingRollName = $derived(
    attack.isHit === null ? 'second' : attack.isHit && !attack.damageRoll ? 'damage' : null,
  )
  const setRoll = (rollName: AttackRollName, dice: string | null): ReturnType<typeof sendCommand> =>
    sendCommand('psi.setAttackRoll', { ...eventRef, rollName, dice })
</script>

{#if missingRollName}
  <div class="stack tight">
    <span class="muted">Its {ATTACK_ROLL_LABELS[missingRollName]} is not rolled yet.</span>
    <DiceEntry
      label="the late {ATTACK_ROLL_LABELS[missingRollName]} roll"
      formula={missingRollName === 'second' ? 'd20' : formatDice(parseFormula(attack.damageFormula))}
      rollMode="typed"
      isDefaultControl={false}
      onroll={(dice) => setRoll(missingRollName, dice)}
    />
  </div>
{/if}
{#each rollsByName.filter(([, rolls]) => rolls.length > 0) as [rollName, rolls] (rollName)}
  <InlineEdit
    label="the {ATTACK_ROLL_LABELS[rollName]} roll"
    text={rolls.map(formatRoll).join(' ')}
    onedit={(dice) => setRoll(rollName, dice)}
  >
    <span class="small">Retype the {ATTACK_ROLL_LABELS[rollName]}</span>
  </InlineEdit>
{/each}

<style>
  div {
    width: 100%;
  }
</style>
