<script lang="ts">
  import { sortByIndex } from '@core/encounter/planned-combatants'
  import { listPlayedNights } from '@core/queries/nights'
  import type { CommandInput } from '@core/runtime/engine-registry'
  import { formatStoryDate } from '@core/util/story-date'
  import { campaignState } from '../../stores/campaign.svelte'
  import { FormState } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { persistFormText } from '../../stores/form-drafts.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import { Play } from '../../ui/icons'

  const { onbegin }: { onbegin(): unknown } = $props()

  const form = new FormState()
  const { campaign } = campaignState
  const playedNights = listPlayedNights(campaign)
  const playedIds = new Set(playedNights.map(({ gameNightId }) => gameNightId))
  const unplayedNights = sortByIndex(campaign.gameNights).filter(({ id }) => !playedIds.has(id))
  /** The night that was played last can be continued. Prep begins any other again. */
  const lastNight = campaign.gameNights[playedNights.at(-1)?.gameNightId ?? '']

  // A night whose plans were run without beginning it is not the next one.
  const startedPlanIds = new Set(Object.values(campaign.completedEncounters).map(({ planId }) => planId))
  const startedNightIds = new Set(
    Object.values(campaign.plans).flatMap(({ id, gameNightId }) =>
      startedPlanIds.has(id) ? [gameNightId] : [],
    ),
  )
  const nextNight = unplayedNights.find(({ id }) => !startedNightIds.has(id)) ?? unplayedNights.at(-1)

  let name = $state('')
  const clearDraft = persistFormText(
    'New night',
    () => name,
    (draft) => (name = draft),
  )

  async function beginNight(input: CommandInput<'night.begin'>): Promise<void> {
    if (!(await form.sendCommand('night.begin', input))) return
    if (!input.gameNightId) clearDraft()
    dialogs.close()
    onbegin()
  }

  function onsubmit(event: Event): void {
    event.preventDefault()
    void beginNight({ name: name.trim() || undefined })
  }
</script>

<Dialog title="Begin a night">
  {#if campaign.storyDate}<p class="muted">In the story, it is {formatStoryDate(campaign.storyDate)}.</p>{/if}
  {#if unplayedNights.length > 0 || lastNight}
    <section class="card stack tight">
      <h3 class="section-label">Prepared</h3>
      {#each [...unplayedNights, ...(lastNight ? [lastNight] : [])] as night (night.id)}
        <button
          class="item"
          aria-label="{night === lastNight ? 'Continue' : 'Begin'} {night.name}"
          data-initial-focus={night === nextNight || undefined}
          onclick={() => beginNight({ gameNightId: night.id })}
        >
          <Play /><bdi class="grow truncate">{night.name}</bdi>
          {#if night === lastNight}<span class="chip">continue</span>{/if}
        </button>
      {/each}
    </section>
  {/if}
  <form class="row align-bottom" {onsubmit}>
    <label class="field grow">
      <span>New night’s name (GM only)</span>
      <input
        dir="auto"
        placeholder="Game night {playedNights.length + 1}"
        data-initial-focus={!nextNight || undefined}
        bind:value={name}
      />
    </label>
    <button class={{ primary: !nextNight }}>Begin a new night</button>
  </form>
  <ErrorMessage message={form.error} />
</Dialog>
