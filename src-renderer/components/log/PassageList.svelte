<!-- @component Log events as passages: routine entries folded into one line, and each turn as one paragraph. -->
<script lang="ts">
  import { foldIntoPassages, getFoldingKey, isFolded, type Passage } from '@core/log/passages'
  import type { LogEvent } from '@core/model/event'
  import { runWhenIdle } from '../../lib/after-paint'
  import { campaignState } from '../../stores/campaign.svelte'
  import EntryLine from './EntryLine.svelte'
  import FoldedLine from './FoldedLine.svelte'

  interface Props {
    events: readonly LogEvent[]
    /** If set, only this many of the last entries are rendered until the window is idle. */
    initialEntryCount?: number
  }
  const { events, initialEntryCount }: Props = $props()

  const MAX_PARAGRAPH_LENGTH = 12
  const SPLIT_PARAGRAPH_LENGTH = 5

  const passagesByEvent = new WeakMap<LogEvent, Passage<LogEvent>>()

  /** An unchanged passage keeps its identity, so that a new event renders only its own passage. */
  function reusePassage(passage: Passage<LogEvent>): Passage<LogEvent> {
    const { kind, items } = passage
    const previous = passagesByEvent.get(items[0])
    const isUnchanged =
      previous?.kind === kind &&
      previous.items.length === items.length &&
      previous.items.every((event, index) => event === items[index])
    if (isUnchanged) return previous
    passagesByEvent.set(items[0], passage)
    return passage
  }

  /** Splits by `sequence` and not by index, so that the paragraphs stay the same when older events drop out. */
  function splitLongTurn(passage: Passage<LogEvent>): Passage<LogEvent>[] {
    if (passage.kind !== 'turn' || passage.items.length <= MAX_PARAGRAPH_LENGTH) return [passage]
    const groups = Map.groupBy(passage.items, ({ sequence }) => Math.floor(sequence / SPLIT_PARAGRAPH_LENGTH))
    return [...groups.values()].flatMap(([first, ...rest]) =>
      first ? { kind: 'turn', items: [first, ...rest] } : [],
    )
  }

  const passages = $derived.by(() => {
    const context = { eventOverrides: campaignState.eventOverrides }
    return foldIntoPassages(events, (event) => getFoldingKey(context, event))
      .flatMap(splitLongTurn)
      .map(reusePassage)
  })

  let hasBeenIdle = $state(false)
  $effect(() => runWhenIdle(() => (hasBeenIdle = true)))
  const renderedPassages = $derived.by(() => {
    if (hasBeenIdle || initialEntryCount === undefined) return passages
    let entryCount = 0
    const firstIndex = passages.findLastIndex(
      (passage) => (entryCount += isFolded(passage) ? 1 : passage.items.length) >= initialEntryCount,
    )
    return passages.slice(Math.max(0, firstIndex))
  })
</script>

{#each renderedPassages as passage (passage.items[0].id)}
  {#if isFolded(passage)}
    <FoldedLine {passage} />
  {:else if passage.kind === 'turn'}
    <div class="turn-passage">
      {#each passage.items as event (event.id)}<EntryLine {event} isInline />{/each}
    </div>
  {:else}
    <EntryLine event={passage.items[0]} />
  {/if}
{/each}

<style>
  .turn-passage {
    margin: 4px 0 4px 6px;
    padding: 1px 4px 1px 7px;
    border-left: 2px solid var(--border);
    font-size: 13px;
    line-height: 1.6;
  }
</style>
