<script lang="ts">
  import { isInCurrentTurn, listCorrectableChanges } from '@core/log/correction'
  import { groupCheckEvent } from '@core/log/group-check-event'
  import { listHandoutImages } from '@core/log/handout-content'
  import { getPartialText, type LogEntry } from '@core/log/projection'
  import type { LogEvent } from '@core/model/event'
  import { isolateRightToLeftRuns } from '@core/util/text'
  import { getImageUrl } from '../../lib/image-urls'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import { dialogs } from '../../stores/dialogs.svelte'
  import { getGameView } from '../../stores/game-view'
  import Dice from '../../ui/Dice.svelte'
  import { copyPrivateEntry, openPrivateEntryDialog } from '../post/actions'
  import { showToPlayers } from '../show/show-target'
  import CorrectionDialog from './CorrectionDialog.svelte'
  import EntryTextDialog from './EntryTextDialog.svelte'
  import GroupCheckTools from './GroupCheckTools.svelte'
  import MaskedNames from './MaskedNames.svelte'
  import { isStarred, toggleStar } from './star-entry'

  const { entry, event, isInLog = false }: { entry: LogEntry; event: LogEvent; isInLog?: boolean } = $props()

  const { LogEntryControls } = getGameView()
  const hasVisibleEffects = $derived(
    getPartialText(campaignState.game, campaignState.campaign, event, {}) !== '',
  )
  const isOverridden = $derived(campaignState.eventOverrides[event.id]?.audience !== undefined)

  const setVisibility = (isPublic: boolean | null): Promise<unknown> =>
    sendCommandOrToast('log.setVisibility', { encounterId: event.encounterId, eventId: event.id, isPublic })
</script>

<div class="entry-details stack tight small">
  {#each entry.rolls as roll, index (index)}
    <p>
      <span class="muted">
        {isolateRightToLeftRuns(roll.rollerName ? `${roll.label} · ${roll.rollerName}` : roll.label)}
      </span>
      <Dice {roll} small />
      <strong>{roll.total}</strong>{roll.isManual ? ', real dice' : ''}{#if roll.target !== null}, against <strong>
          {roll.target}
        </strong>
        <span class="muted">({isolateRightToLeftRuns(roll.breakdown ?? '')})</span>{/if}{#if roll.result}: {[
          roll.result,
          roll.margin,
        ]
          .filter(Boolean)
          .join(', ')}{/if}
    </p>
  {/each}
  {#each listHandoutImages(entry.handout?.blocks ?? []) as image, index (index)}
    <img src={getImageUrl(image)} alt="What was shown" decoding="async" />
  {/each}
  {#each entry.details as { label, value }, index (index)}<p>
      <span class="muted">{label}</span> <bdi>{value}</bdi>
    </p>{/each}
  <MaskedNames {event} />
  {#if isInCurrentTurn(campaignState.campaign, event)}<p class="muted">
      Until this turn ends, change it on the board.
    </p>{/if}
  <div class="row wrap tight">
    {#if listCorrectableChanges(campaignState.game, campaignState.campaign, event).length > 0}
      <button class="small" onclick={() => dialogs.open(CorrectionDialog, { event })}>Correct</button>
    {/if}
    {#if event.kind === groupCheckEvent.kind}<GroupCheckTools {event} />{/if}
    {#if entry.handout && entry.isPublic}
      <button
        class="small"
        onclick={() => showToPlayers({ kind: 'entry', encounterId: event.encounterId, eventId: event.id })}
      >
        Show again
      </button>
    {/if}
    {#if LogEntryControls}<LogEntryControls {event} />{/if}
    {#if isInLog}
      <button class="small" onclick={() => toggleStar(event)}>{isStarred(event) ? 'Unstar' : 'Star'}</button>
      {#if entry.isPublic || (hasVisibleEffects && !isOverridden)}
        <button class="small" onclick={() => setVisibility(false)}>Hide</button>
      {/if}
      {#if hasVisibleEffects && isOverridden}
        <button class="small" onclick={() => setVisibility(null)}>Show only its effects</button>
      {/if}
      {#if !entry.isPublic}<button class="small" onclick={() => setVisibility(true)}>Reveal</button>{/if}
      {#if campaignState.eventOverrides[event.id]?.recipient}
        <button
          class="small"
          onclick={() => copyPrivateEntry({ encounterId: event.encounterId, eventId: event.id })}
        >
          Copy message
        </button>
      {:else}
        <button class="small" onclick={() => openPrivateEntryDialog(event)}>For one player</button>
      {/if}
      <button class="small" onclick={() => dialogs.open(EntryTextDialog, { event, isRewording: true })}>
        Reword
      </button>
      <button class="small" onclick={() => dialogs.open(EntryTextDialog, { event, isRewording: false })}>
        Narrate after
      </button>
    {/if}
  </div>
</div>

<style>
  .entry-details {
    padding: 2px 6px 8px;
  }

  img {
    align-self: flex-start;
    max-width: 100%;
    max-height: 120px;
    border-radius: var(--radius);
  }
</style>
