<!-- @component The notes of a plan or a game night. The parent must key it by `record.id`. -->
<script lang="ts">
  import type { Id } from '@core/model/character'
  import RecordNotes from '../../../components/notebook/RecordNotes.svelte'
  import { referenceHost } from '../../../components/notebook/reference-host'
  import { sendCommand } from '../../../stores/commands.svelte'
  import { setPendingEditScope } from '../../../ui/pending-edit-scope'

  const { record, kind }: { record: { id: Id; name: string; notes: string }; kind: 'plan' | 'gameNight' } =
    $props()

  setPendingEditScope(() => record)

  const saveNotes = (notes: string): ReturnType<typeof sendCommand> =>
    kind === 'plan'
      ? sendCommand('plan.edit', { planId: record.id, notes })
      : sendCommand('night.save', { id: record.id, notes })
</script>

<RecordNotes
  label={kind === 'plan' ? 'Notes, for you alone' : 'Notes for the night'}
  heading={record.name}
  host={referenceHost}
  value={record.notes}
  commit={saveNotes}
/>
