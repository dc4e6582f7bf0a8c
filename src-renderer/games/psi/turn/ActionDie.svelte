<!-- @component One die of an action: a dice input until it is rolled, and then an editable value. -->
<script lang="ts">
  import { formatRoll, type Roll } from '@core/dice/roll'
  import type { RollName } from '@core/games/psi/turn/resolve'
  import type { Id } from '@core/model/character'
  import { sendCommand } from '../../../stores/commands.svelte'
  import Dice from '../../../ui/Dice.svelte'
  import DiceEntry from '../../../ui/DiceEntry.svelte'
  import InlineEdit from '../../../ui/InlineEdit.svelte'

  interface Props {
    actionId: Id
    rollName: RollName
    label: string
    rolledDice: Roll | Roll[] | null | undefined
    formula?: string
    rollMode: 'typed' | 'app'
    hasDefaultControl: boolean
  }

  const {
    actionId,
    rollName,
    label,
    rolledDice,
    formula = 'd20',
    rollMode,
    hasDefaultControl,
  }: Props = $props()

  const rolls = $derived(rolledDice && [rolledDice].flat())
  const submitDice = (dice: string | null): ReturnType<typeof sendCommand> =>
    sendCommand('psi.roll', { actionId, roll: rollName, dice })
</script>

{#if rolls}
  <InlineEdit {label} text={rolls.map(formatRoll).join(' ')} onedit={submitDice}>
    {#each rolls as roll, index (index)}<Dice {roll} />{/each}
  </InlineEdit>
{:else}
  <DiceEntry {label} {formula} {rollMode} isDefaultControl={hasDefaultControl} onroll={submitDice} />
{/if}
