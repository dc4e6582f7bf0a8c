<!-- @component Creates a clock or task of `kind`, or edits `clock`. -->
<script lang="ts">
  import type { Clock, PlannedClock } from '@core/model/clock'
  import type { ClockSummary } from '@core/queries/clocks'
  import { capitalizeWord } from '@core/util/text'
  import { untrack } from 'svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { persistFormText } from '../../stores/form-drafts.svelte'
  import Checkbox from '../../ui/Checkbox.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import NumberInput from '../../ui/NumberInput.svelte'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import { DEFAULT_GOALS, formatLabelPlaceholder, GOAL_LABELS, SCOPE_OPTIONS } from './clock-labels'

  const props: { kind?: Clock['kind']; clock?: ClockSummary } = $props()

  const { clock, kind = clock?.kind ?? 'clock' } = untrack(() => ({ ...props }))
  const form = new FormState()
  const isInScene = clock ? clock.encounterId !== null : kind === 'clock' && campaignState.encounter !== null
  const input = $state({
    name: clock?.name ?? '',
    goal: clock?.goal ?? DEFAULT_GOALS[kind],
    progress: clock?.progress ?? 0,
    isPublic: clock?.isPublic ?? false,
    publicLabel: clock?.publicLabel ?? '',
    scope: (isInScene ? 'scene' : 'campaign') as PlannedClock['scope'],
  })
  const draftCleanups = (['name', 'publicLabel'] as const).map((field) =>
    persistFormText(
      `${capitalizeWord(kind)} ${field}/${clock?.id ?? ''}`,
      () => input[field],
      (text) => (input[field] = text),
    ),
  )

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    if (!(await form.sendCommand('clock.save', { ...input, id: clock?.id, kind }))) return
    for (const clearDraft of draftCleanups) clearDraft()
    dialogs.close()
  }
</script>

<Dialog title="{clock ? 'Edit' : 'New'} {kind}">
  <form class="stack" {onsubmit}>
    <div class="row align-bottom">
      <label class="field grow"><span>Name</span><input dir="auto" bind:value={input.name} /></label>
      <NumberInput label={GOAL_LABELS[kind]} min={1} bind:value={input.goal} />
      <NumberInput label="Progress" min={0} bind:value={input.progress} />
    </div>
    {#if campaignState.encounter}
      <SegmentedControl label="Lasts for" options={SCOPE_OPTIONS} bind:value={input.scope} />
    {/if}
    <Checkbox label="Shown to players" bind:checked={input.isPublic} />
    <label class="field">
      <span>Label for players</span>
      <input
        dir="auto"
        placeholder={formatLabelPlaceholder({ kind, name: input.name })}
        bind:value={input.publicLabel}
      />
    </label>
    {#if kind === 'task'}<p class="muted small">
        Each successful skill roll for it adds its effect die.
      </p>{/if}
    <ErrorMessage message={form.error} />
    <div class="row">
      <button class="primary grow">{clock ? 'Save' : `Add the ${kind}`}</button>
      {#if clock}<button
          type="button"
          onclick={() => form.sendCommand('clock.archive', { id: clock.id }).then(dialogs.close)}
        >
          Archive
        </button>{/if}
    </div>
  </form>
</Dialog>
