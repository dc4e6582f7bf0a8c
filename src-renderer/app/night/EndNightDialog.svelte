<script lang="ts" module>
  import { defineCampaignStore } from '../../stores/campaign-scope.svelte'
  import { EndNightForm, EndNightInputs } from './end-night-form.svelte'

  /** Keyed by night id, so that the form is as it was left after Escape, or after the end is undone. */
  const savedInputs = defineCampaignStore(() => ({ byNightId: {} as Record<string, EndNightInputs> }))
</script>

<script lang="ts">
  import type { LogEntry } from '@core/log/projection'
  import type { PlayedNight } from '@core/model/played-night'
  import { getNightName } from '@core/queries/nights'
  import type { Result } from '@core/util/errors'
  import { formatCount } from '@core/util/text'
  import { untrack } from 'svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { EyeOff } from '../../ui/icons'
  import NumberInput from '../../ui/NumberInput.svelte'
  import SegmentedControl from '../../ui/SegmentedControl.svelte'
  import EndNightTable from './EndNightTable.svelte'

  const { night, onend }: { night: PlayedNight; onend(): unknown } = $props()

  const submission = new FormState()
  const inputs = untrack(() => (savedInputs.byNightId[night.id] ??= new EndNightInputs()))
  const form = $derived(new EndNightForm(campaignState.game, campaignState.campaign, night, inputs))
  const partyRows = $derived(form.rows.filter(({ character }) => character.role === 'pc'))
  const npcRows = $derived(form.rows.filter(({ character }) => character.role === 'npc'))
  let areNpcsShown = $state(false)
  let preview: Result<LogEntry[]> | null = $state.raw(null)
  /** True if the end is refused only while `endsEncounter` is set, as it is by a pending roll. */
  let isEncounterEndBlocked = $state(false)

  // Responses arrive in order, so the last one is for the current inputs.
  $effect(() => {
    const request = { input: form.buildCommandInput(), secret: campaignState.isSecret }
    submission.clearError()
    void invokeMain('nights.previewEnd', request).then(async (result) => {
      preview = result
      isEncounterEndBlocked = false
      if (result.ok || !request.input.endsEncounter) return
      const pauseRequest = { ...request, input: { ...request.input, endsEncounter: false } }
      const pauseResult = await invokeMain('nights.previewEnd', pauseRequest)
      if (preview === result) isEncounterEndBlocked = pauseResult.ok
    })
  })

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    const notifyEnded = onend
    if (!(await submission.sendCommand('night.end', form.buildCommandInput()))) return
    dialogs.close()
    notifyEnded()
  }
</script>

<Dialog title="End the night: {getNightName(campaignState.campaign, night)}" width={880}>
  <form {onsubmit}>
    <div class="stack">
      <div class="row wrap align-bottom">
        <NumberInput
          label="Points each"
          min={0}
          emptyValue={null}
          placeholder="0"
          bind:value={inputs.points}
        />
        <NumberInput
          label="Days passed"
          min={0}
          emptyValue={null}
          placeholder="0"
          bind:value={inputs.dayCount}
        />
        <label class="field">
          <span>Story date before</span>
          <input
            type="date"
            max="9999-12-31"
            bind:value={() => form.storyDate, (date) => (inputs.storyDate = date)}
          />
        </label>
      </div>
      {#if form.encounter}
        {const { id, name } = $derived(form.encounter)}
        <div class="callout">
          <span class="grow"><bdi>{name}</bdi> is on the board.</span>
          <SegmentedControl
            label="The {campaignState.game.encounterLabel} on the board"
            isLabelHidden
            options={[
              [false, 'Pause it'],
              [true, 'End it'],
            ]}
            value={form.endsEncounter}
            onchange={(endsEncounter) => (inputs.endsEncounterById[id] = endsEncounter)}
          />
        </div>
      {/if}
      {#if partyRows.length > 0}<EndNightTable {form} rows={partyRows} label="Party" />{/if}
      {#if npcRows.length > 0}
        <details bind:open={areNpcsShown}>
          <summary>{formatCount(npcRows.length, 'NPC')} to rest or clear</summary>
          {#if areNpcsShown}<EndNightTable {form} rows={npcRows} label="NPCs" />{/if}
        </details>
      {/if}
    </div>
    <div class="stack outcome">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a scrolling region must be reachable by keyboard) -->
      <section class="card stack tight" aria-label="What will change" tabindex="0">
        <h3 class="section-label">What will change</h3>
        {#each preview?.ok ? preview.value : [] as entry, index (index)}
          <p>
            {#if !entry.isPublic}<EyeOff class="warning" aria-label="Players do not see this" />{/if}
            {entry.text}
            {#each entry.changes as change, changeIndex (changeIndex)}<span class="muted small change">
                {change}
              </span>{/each}
          </p>
        {/each}
      </section>
      <ErrorMessage message={submission.error ?? (preview && !preview.ok ? preview.message : null)} />
      {#if isEncounterEndBlocked && form.encounter}
        {const { id } = $derived(form.encounter)}
        <div class="row wrap">
          <button type="button" onclick={() => dialogs.close()}>Back to the turn</button>
          <button type="button" onclick={() => (inputs.endsEncounterById[id] = false)}>Pause instead</button>
        </div>
      {/if}
      <button class="primary">End the night <kbd class="enter"></kbd></button>
    </div>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 1fr 290px;
    align-items: start;
    gap: 16px;
  }

  .outcome {
    position: sticky;
    top: 0;
  }

  section {
    min-height: 150px;
    max-height: calc(90vh - 160px);
    overflow: auto;
    font-size: 13px;

    :global(svg) {
      float: right;
      width: 13px;
    }
  }

  .change {
    display: block;
  }
</style>
