<!-- @component The player kit: a character's sheet, the builder, the price list and the proposal to send. -->
<script lang="ts">
  import type { KitPageData } from '@core/export/kit-page'
  import type { KitData } from '@core/games/esper/player-kit/kit-data'
  import { untrack } from 'svelte'
  import { Copy, FileUser, Tag, Zap } from '../ui/icons'
  import { getInitials } from '../ui/map-token'
  import BuilderTab from './BuilderTab.svelte'
  import { KitState } from './kit-state.svelte'
  import PricesTab from './PricesTab.svelte'
  import SendTab from './SendTab.svelte'
  import SheetTab from './SheetTab.svelte'

  const { data, portraitUrl }: KitPageData<KitData> = $props()

  const kit = new KitState(untrack(() => data))
  const TABS = [
    ['sheet', 'Sheet', FileUser],
    ['builder', 'Builder', Zap],
    ['prices', 'Prices', Tag],
    ['send', 'Send', Copy],
  ] as const
  const formatDate = (timestamp: string): string =>
    new Date(timestamp).toLocaleDateString(undefined, { dateStyle: 'medium' })
  const tab = $derived(kit.drafts.tab)

  $effect(() => kit.saveDrafts())
  $effect(() => {
    void tab
    scrollTo(0, 0)
  })
</script>

<svelte:head><title>{data.characterName} · Backlash player kit</title></svelte:head>
<svelte:window onstorage={() => kit.reloadDrafts()} />

<header class="row">
  {#if portraitUrl}<img class="portrait" src={portraitUrl} alt="" />{:else}
    <span class="portrait" aria-hidden="true">{getInitials(data.characterName).slice(0, 3)}</span>
  {/if}
  <div class="grow">
    <p class="section-label truncate"><bdi>{data.campaignName}</bdi></p>
    <h1><bdi>{data.characterName}</bdi></h1>
    <p class="muted">
      {[`Level ${data.sheet.level}`, data.sheet.power].filter(Boolean).join(' · ')}
    </p>
    <p class="muted small">Prices as of {formatDate(data.exportedAt)}</p>
  </div>
</header>

<main class="stack">
  {#if !kit.canPersist}
    <p class="callout warning">This browser keeps no drafts. Copy your proposal before you close the page.</p>
  {/if}
  {#if tab === 'sheet'}
    <SheetTab sections={data.sheetSections} />
  {:else if tab === 'builder'}
    <BuilderTab {kit} />
  {:else if tab === 'prices'}
    <PricesTab {kit} lastRulingDate={data.lastRuledAt && formatDate(data.lastRuledAt)} />
  {:else}
    <SendTab {kit} />
  {/if}
</main>

<nav>
  {#each TABS as [id, label, Icon] (id)}
    <button class="ghost" aria-current={tab === id ? 'page' : undefined} onclick={() => kit.showTab(id)}>
      <Icon />{label}
    </button>
  {/each}
</nav>

<style>
  header,
  main {
    width: min(100%, 720px);
    margin-inline: auto;
    padding: 14px 12px;
  }

  header {
    gap: 12px;
    padding-bottom: 0;
  }

  main {
    flex: 1;
    gap: 14px;
  }

  h1 {
    font-size: 24px;
  }

  .portrait {
    flex: none;
    width: 64px;
    height: 64px;
    border: 2px solid var(--power);
    border-radius: 50%;
    background: var(--power-subtle);
    color: var(--power);
    font: 600 24px / 60px var(--font-display);
    text-align: center;
    object-fit: cover;
  }

  nav {
    position: sticky;
    z-index: 2;
    bottom: 0;
    display: flex;
    justify-content: center;
    gap: 4px;
    padding: 6px 12px;
    border-top: 1px solid var(--border);
    background: var(--pane-background);
  }

  nav button.ghost {
    flex: 0 1 170px;
    flex-direction: column;
    gap: 1px;
    min-height: 50px;
    font-size: 13px;
  }

  nav button.ghost[aria-current] {
    background: var(--accent-subtle);
    color: var(--accent);
    font-weight: 600;
  }
</style>
