<script lang="ts">
  import { RECENT_EVENT_COUNT } from '@core/log/recent-events'
  import PassageList from '../../components/log/PassageList.svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { parseRollQuery } from '../../lib/parse-input'
  import { runAction } from '../../stores/actions'
  import { campaignState } from '../../stores/campaign.svelte'
  import { clockStore } from '../../stores/clocks.svelte'
  import { FormState, unwrapOrToast } from '../../stores/commands.svelte'
  import { persistFormText } from '../../stores/form-drafts.svelte'
  import { getGameView } from '../../stores/game-view'
  import { playerScreen } from '../../stores/player-screen.svelte'
  import ErrorMessage from '../../ui/ErrorMessage.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { Copy, Quote } from '../../ui/icons'
  import ClocksTab from './clocks/ClocksTab.svelte'
  import RunningClocks from './clocks/RunningClocks.svelte'

  const TABS = [
    ['log', 'Log'],
    ['clocks', 'Clocks'],
  ] as const
  const SHORT_ENTRY_HEIGHT_PIXELS = 28
  const title = $derived(campaignState.encounter?.name)
  const form = new FormState()
  const { exampleFormula } = getGameView()
  let text = $state('')
  persistFormText(
    'Log line',
    () => text,
    (draft) => (text = draft),
  )

  let scroller: HTMLElement | undefined = $state()
  let isScrolled = false
  const newestEventId = $derived(campaignState.recentEvents.at(-1)?.id)

  // Scroll back to the newest entry when one is added.
  $effect(() => {
    if (newestEventId && isScrolled) requestAnimationFrame(() => scroller?.scrollTo(0, 0))
  })

  async function loadEarlierEvents(): Promise<void> {
    campaignState.recentEventLimit = campaignState.recentEvents.length + RECENT_EVENT_COUNT * 2
    campaignState.recentEvents =
      (await unwrapOrToast(
        invokeMain('log.listRecent', {
          encounterId: campaignState.campaign.activeEncounterId,
          count: campaignState.recentEventLimit,
        }),
      )) ?? campaignState.recentEvents
  }

  /** Submits the text as a roll if it parses as one, and otherwise as a note. */
  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault()
    const submittedText = text
    const roll = parseRollQuery(text)
    const response = await (roll
      ? form.sendCommand('log.roll', roll)
      : form.sendCommand('log.addNote', { text }))
    // Keep any text typed while the request was in flight.
    if (response && text.startsWith(submittedText)) text = text.slice(submittedText.length)
  }
</script>

<section class="pane" aria-label="Live log">
  <header>
    {#each TABS as [tab, name] (tab)}
      <button class="ghost tab" aria-pressed={tab === clockStore.tab} onclick={() => (clockStore.tab = tab)}>
        {name}
      </button>
    {/each}
    <span class="title grow truncate muted small"><bdi>{title}</bdi></span>
    <IconButton label="Copy next post" icon={Copy} small onclick={() => runAction('post.copyNext')} />
    <button class="ghost small" onclick={() => runAction('log.export')}>Export</button>
  </header>
  {#if clockStore.tab === 'clocks'}<ClocksTab />{/if}
  <div
    class="scroll"
    hidden={clockStore.tab !== 'log'}
    bind:this={scroller}
    onscroll={() => (isScrolled = scroller?.scrollTop !== 0)}
  >
    <div class="entries" role="log" data-live-log aria-label="Entries">
      {#if campaignState.recentEvents.length > 0 && campaignState.recentEvents[0]?.kind !== 'start' && (campaignState.encounter || campaignState.recentEvents.length >= campaignState.recentEventLimit)}
        <button class="ghost small" onclick={loadEarlierEvents}>Show earlier entries</button>
      {/if}
      <PassageList
        events={campaignState.recentEvents}
        initialEntryCount={innerHeight / SHORT_ENTRY_HEIGHT_PIXELS}
      />
      {#if campaignState.recentEvents.length === 0}
        <p class="muted padded">Every roll and its working is written here as it happens.</p>
      {/if}
    </div>
  </div>
  {#if clockStore.tab === 'log'}<RunningClocks />{/if}
  {#if playerScreen.status.isOpen}
    {#await import('../../components/show/PlayerScreenPreview.svelte') then { default: Preview }}<Preview
      />{/await}
  {/if}
  <footer>
    <form class="stack tight grow" {onsubmit}>
      <input
        dir="auto"
        aria-label="A note or a roll"
        aria-invalid={!!form.error}
        placeholder="Secret note, or {exampleFormula}"
        bind:value={text}
      />
      <ErrorMessage message={form.error} />
    </form>
    <IconButton
      label="Add narration, which players read"
      icon={Quote}
      onclick={() => runAction('log.narrate')}
    />
  </footer>
</section>

<style>
  /* `column-reverse` keeps the newest entry in view without scripted scrolling. */
  .scroll:not([hidden]) {
    display: flex;
    flex-direction: column-reverse;
    contain: strict;
  }

  .pane > header {
    gap: 2px;
    padding: 0 6px;
  }

  .title {
    container-type: inline-size;
    text-align: end;
  }

  /* Below this width, only a letter or two of the title would fit. */
  @container (width < 60px) {
    .title bdi {
      display: none;
    }
  }

  footer {
    gap: 2px;
    padding-right: 4px;
  }

  .entries {
    margin-bottom: auto;
    padding: 6px;
  }
</style>
