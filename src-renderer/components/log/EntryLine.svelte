<!-- @component One log entry, which expands to show its rolls and details. -->
<script lang="ts">
  import type { LogEvent } from '@core/model/event'
  import { isolateRightToLeftRuns } from '@core/util/text'
  import { tick } from 'svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { EyeOff, Pencil, Star } from '../../ui/icons'
  import EmphasizedText from './EmphasizedText.svelte'
  import EntryDetails from './EntryDetails.svelte'
  import { projectGmEntry } from './project-entry'
  import { markEntryElement } from './star-entry'

  /** An inline entry is one sentence of a turn's paragraph. */
  const { event, isInline = false }: { event: LogEvent; isInline?: boolean } = $props()

  const MINOR_KINDS = ['move', 'initiative', 'charge', 'payment']
  const PROSE_KINDS = ['narration', 'note']
  const entry = $derived(projectGmEntry(event))
  const isProse = $derived(PROSE_KINDS.includes(entry.kind))
  const text = $derived(isProse ? entry.text : isolateRightToLeftRuns(entry.text))
  // A range such as 7–9 must not wrap at its dash.
  const rangeMatch = $derived(/^(.*?)(\d+–\d+)(.*)$/s.exec(text))
  const eventOverride = $derived(campaignState.eventOverrides[event.id])
  /** A paragraph omits the running total of stored points, which its sentences already state. */
  const hasOutcome = $derived(
    event.changes.some((change) => !('track' in change) || change.track !== 'stored'),
  )
  let isExpanded = $state(false)

  /** The live log is anchored at its bottom, so scroll to keep the toggled line under the pointer. */
  async function toggleDetails({ currentTarget: line }: { currentTarget: HTMLElement }): Promise<void> {
    const { top } = line.getBoundingClientRect()
    isExpanded = !isExpanded
    await tick()
    line.closest('.scroll')?.scrollBy(0, line.getBoundingClientRect().top - top)
    line.parentElement?.scrollIntoView({ block: 'nearest' })
  }

  function onkeydown(keyEvent: KeyboardEvent & { currentTarget: HTMLElement }): void {
    if (!['Enter', ' '].includes(keyEvent.key) || keyEvent.ctrlKey || keyEvent.metaKey) return
    keyEvent.preventDefault()
    keyEvent.stopPropagation()
    void toggleDetails(keyEvent)
  }
</script>

{#snippet content()}
  <!-- Most entries have no mark, and so create one block here in place of four. -->
  {#if !entry.isPublic || eventOverride}
    {#if !entry.isPublic}<EyeOff aria-label="Players do not see this" />{/if}
    {#if eventOverride?.publicText !== undefined}<Pencil aria-label="Reworded for players" />{/if}
    {#if eventOverride?.isStarred}<Star class="star" aria-label="Starred" />{/if}
    {#if eventOverride?.recipient}<span class="recipient">
        For <bdi>{eventOverride.recipient.name}</bdi>
      </span>{/if}
  {/if}
  <span dir={isProse ? 'auto' : 'ltr'}>
    {#if entry.kind === 'narration' && /[*_]/.test(entry.text)}<EmphasizedText text={entry.text} />
    {:else if rangeMatch}{rangeMatch[1]}<span class="range">{rangeMatch[2]}</span>{rangeMatch[3]}
    {:else}{text}{/if}
  </span>
  {#if entry.changes.length > 0 && (!isInline || isExpanded || hasOutcome)}<span class="changes muted small">
      {isolateRightToLeftRuns(entry.changes.join(' · '))}
    </span>{/if}
{/snippet}

{#if entry.kind === 'round'}
  <h3 class="section-label round">{entry.text}</h3>
{:else}
  <div
    class={[
      'entry',
      {
        expanded: isExpanded,
        inline: isInline && !isExpanded,
        muted: MINOR_KINDS.includes(entry.kind),
        note: entry.kind === 'note',
        narration: entry.kind === 'narration',
      },
    ]}
    {@attach markEntryElement(event)}
  >
    {#if isInline}
      <!-- A button element cannot wrap across the lines of a paragraph. -->
      <span
        class="sentence"
        role="button"
        tabindex="0"
        aria-expanded={isExpanded}
        onclick={toggleDetails}
        {onkeydown}
      >
        {@render content()}
      </span>
    {:else}
      <button class="item" aria-expanded={isExpanded} onclick={toggleDetails}>{@render content()}</button>
    {/if}
    {#if isExpanded}<EntryDetails {entry} {event} isInLog />{/if}
  </div>
{/if}

<style>
  .range {
    white-space: nowrap;
  }
  .recipient {
    color: var(--warning);
    font-size: 12px;
    font-weight: 600;

    &::after {
      content: ':';
    }
  }
  .entry {
    border-radius: var(--radius);

    &.expanded {
      background: var(--card-background);
      color: var(--foreground);
    }
  }

  .item {
    display: block;
    min-height: 24px;
    padding: 3px 6px;
    font-size: 13px;
    white-space: pre-line;

    > :global(svg) {
      float: right;
      width: 13px;
      margin: 1px 0 0 4px;
      color: var(--warning);
    }

    > :global(.star) {
      color: var(--accent);
      fill: currentColor;
    }
  }

  .narration .item {
    margin: 3px 0;
    font-family: Georgia, 'Times New Roman', serif;
    font-size: 14.5px;
  }

  .inline {
    display: inline;
  }

  .sentence {
    margin-inline-end: 0.3em;
    border-radius: 3px;
    cursor: pointer;

    &:hover {
      background: var(--hover-background);
    }

    > :global(svg) {
      display: inline;
      width: 13px;
      height: 13px;
      color: var(--warning);
      vertical-align: -2px;
    }

    > :global(.star) {
      color: var(--accent);
      fill: currentColor;
    }

    .changes {
      display: inline;

      &::before {
        content: '[' / '';
      }

      &::after {
        content: ']' / '';
      }
    }
  }

  .expanded > .sentence {
    display: block;
    padding: 3px 6px;
  }

  .note .item {
    font-style: italic;
  }

  .changes {
    display: block;
  }

  .round {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 10px 6px 4px;
    color: var(--accent);

    &::after {
      flex: 1;
      border-top: 1px solid var(--border);
      content: '';
    }
  }
</style>
