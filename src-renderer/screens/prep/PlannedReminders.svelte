<script lang="ts">
  import type { Plan } from '@core/model/plan'
  import { sendCommand } from '../../stores/commands.svelte'
  import { parseNumberInput } from '../../stores/text-input'
  import EditableList from '../../ui/EditableList.svelte'
  import Field from '../../ui/Field.svelte'

  const { plan }: { plan: Plan } = $props()
</script>

<EditableList
  title="Reminders"
  itemLabel="reminder"
  fieldsDescription="text and round"
  rows={plan.reminders}
  defaultRow={{ id: '', round: 2, text: 'New reminder' }}
  save={(rows) =>
    sendCommand('plan.setReminders', {
      planId: plan.id,
      reminders: rows.map((reminder) => ({ ...reminder, id: reminder.id || crypto.randomUUID() })),
    })}
>
  {#snippet row(reminder, updateRow)}
    <Field
      class="grow"
      label="Reminder"
      isLabelHidden
      value={reminder.text}
      commit={(text) => updateRow({ text })}
    />
    <Field
      label="Round"
      isLabelHidden
      kind="number"
      value={reminder.round}
      commit={(text) => updateRow({ round: parseNumberInput(text) })}
    />
  {/snippet}
</EditableList>
