<!-- @component Takes the late dice of one roller of an awaited roll. -->
<script lang="ts">
  import { formatDecision, type RollDecision } from '@core/log/decisions'
  import type { Id } from '@core/model/character'
  import { formatDiceSpec } from '@core/queries/awaited-rolls'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { toasts } from '../../stores/toasts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import DiceEntry from '../../ui/DiceEntry.svelte'
  import { projectGmEntry } from '../log/project-entry'

  const { awaitedRollId, decision }: { awaitedRollId: Id; decision: RollDecision } = $props()

  async function answerRoll(dice: string | null): ReturnType<typeof sendCommand> {
    const reservedSequence = campaignState.campaign.awaitedRolls?.[awaitedRollId]?.sequence
    const result = await sendCommand('awaitedRoll.answer', {
      awaitedRollId,
      characterId: decision.character.id,
      dice,
    })
    if (result.ok) {
      dialogs.close()
      // The entry is inserted above newer ones, where it may be out of view.
      const event = campaignState.recentEvents.find(({ sequence }) => sequence === reservedSequence)
      if (event) toasts.show({ text: projectGmEntry(event).text })
    }
    return result
  }
</script>

<Dialog title={formatDecision(decision)} width={460}>
  <p>{decision.choices.join(' ')}</p>
  <DiceEntry
    label="{decision.character.name}’s late dice"
    formula={formatDiceSpec(decision.dice)}
    rollMode="typed"
    isDefaultControl={false}
    onroll={answerRoll}
  />
</Dialog>
