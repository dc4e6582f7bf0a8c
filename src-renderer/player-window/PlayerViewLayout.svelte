<!-- @component Lays out a `PlayerView`: a handout, or else the scene and its cast. -->
<script lang="ts">
  import type { PlayerView } from '@core/player-view/player-view'
  import logo from '../ui/logo.svg'
  import MapView from '../ui/MapView.svelte'
  import Announcement from './Announcement.svelte'
  import CastList from './CastList.svelte'
  import ClockList from './ClockList.svelte'
  import FeaturedCombatants from './FeaturedCombatants.svelte'
  import HandoutView from './HandoutView.svelte'
  import MomentBanner from './MomentBanner.svelte'

  const { view }: { view: PlayerView } = $props()

  const MAX_FEATURED_COUNT = 3

  const { combatants, hasTurnOrder, handout, map } = $derived(view)
  const currentCombatant = $derived(combatants.find(({ isCurrent }) => isCurrent))
  const featuredCombatants = $derived.by(() => {
    const npcs = hasTurnOrder ? [] : combatants.filter(({ isPc }) => !isPc)
    if (npcs.length > 0) return npcs.slice(0, map ? 1 : MAX_FEATURED_COUNT)
    return currentCombatant ? [currentCombatant] : []
  })
  const castCombatants = $derived(
    combatants.filter(
      (combatant) => hasTurnOrder || combatant.isPc || !featuredCombatants.includes(combatant),
    ),
  )
  const tokens = $derived(
    combatants.flatMap(({ position, ...combatant }, index) =>
      position ? { ...combatant, ...position, id: `${index}` } : [],
    ),
  )
  const title = $derived(view.title || view.campaignName)
  const hasAnnouncement = $derived(view.narration !== null || view.lastRoll !== null)
  const isTitleCard = $derived(featuredCombatants.length === 0 && !map && !hasAnnouncement)

  // The turn and the handout at the time of the latest announcement tell whether either has changed since.
  const turnKey = $derived(hasTurnOrder ? `${view.round} ${currentCombatant?.name}` : '')
  const handoutKey = $derived(JSON.stringify(handout))
  const announcementKey = $derived(`${view.updatedAt} ${view.narration ?? view.lastRoll?.text}`)
  let announcementContext = $state.raw<{ key: string; turnKey: string; handoutKey: string | null }>()
  $effect.pre(() => {
    if (announcementContext?.key !== announcementKey)
      announcementContext = {
        key: announcementKey,
        turnKey,
        handoutKey: announcementContext ? handoutKey : null,
      }
  })

  let innerHeight = $state(window.innerHeight)
</script>

<svelte:window bind:innerHeight />

{#snippet featuredList()}
  {#if featuredCombatants.length > 0}
    <FeaturedCombatants
      combatants={featuredCombatants}
      nextCombatant={combatants.find(({ isNext }) => isNext)}
      {hasTurnOrder}
    />
  {/if}
{/snippet}

{#snippet cast()}
  {#if castCombatants.length > 0}
    <CastList
      combatants={castCombatants}
      label={hasTurnOrder ? 'Turn order' : 'Cast'}
      isBesideMap={map !== null}
    />
  {/if}
{/snippet}

<div class="player-view">
  {#if handout}
    <HandoutView {handout} />
    {#if hasAnnouncement && announcementContext?.handoutKey === handoutKey}<Announcement
        {view}
        isCompact
      />{/if}
  {:else}
    <header>
      {#if !isTitleCard}
        <img src={logo} alt="" />
        <div class="heading">
          <h1 class="truncate"><bdi>{title}</bdi></h1>
          {#if view.round}<p class="round">Round {view.round}</p>{/if}
        </div>
      {/if}
      {#if view.clocks.length > 0}<ClockList clocks={view.clocks} />{/if}
    </header>
    <div class={['scene', { 'with-map': map, crowded: featuredCombatants.length > 1 }]}>
      {#if isTitleCard}
        <div class="title-card">
          <img src={logo} alt="" />
          <h1><bdi>{title}</bdi></h1>
          {#if view.round}<p class="round">Round {view.round}</p>{/if}
        </div>
      {/if}
      {#if map}
        <div class="cast-column">{@render featuredList()}{@render cast()}</div>
        <div class="map-column">
          <div class="map">
            <MapView background={map.background} {tokens} size={innerHeight / 36} followsTokens />
          </div>
          {#if hasAnnouncement}<Announcement {view} isCompact />{/if}
        </div>
      {:else}
        {@render featuredList()}
        {#if hasAnnouncement}<Announcement {view} isStale={announcementContext?.turnKey !== turnKey} />{/if}
      {/if}
    </div>
    {#if !map}{@render cast()}{/if}
  {/if}
  <MomentBanner moment={view.moment} {combatants} />
</div>

<style>
  .player-view {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    height: 100%;
    padding: 0.8em 1.2em;
    overflow: clip;
    background:
      radial-gradient(ellipse at 15% 0, color-mix(in oklab, var(--accent) 16%, transparent), transparent 60%),
      radial-gradient(
        ellipse at 95% 100%,
        color-mix(in oklab, var(--power) 12%, transparent),
        transparent 60%
      ),
      var(--background);
  }

  header {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: 2.6em;

    img {
      width: 2em;
    }

    h1 {
      color: var(--muted);
      font: 500 1em / 1.2 var(--font-display);
    }
  }

  .heading {
    display: grid;
  }

  .round {
    color: var(--accent);
    font: 600 1.25em / 1.1 var(--font-display);
  }

  .scene {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 3fr);
    grid-auto-flow: column;
    grid-template: minmax(0, 1fr) / minmax(0, 2fr);
    gap: 1em;
    min-height: 0;

    &.with-map {
      grid-auto-columns: minmax(0, 3.6fr);
    }

    &.crowded {
      grid-template-columns: minmax(0, 4fr);
    }
  }

  .title-card {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.8em;
    overflow: hidden;
    text-align: center;

    img {
      width: 5em;
    }

    h1 {
      font: 600 3em / 1.1 var(--font-display);
      letter-spacing: -0.02em;
      overflow-wrap: anywhere;
      text-wrap: balance;
    }
  }

  .cast-column {
    --cast-height: 42vh;
    justify-content: end;
    font-size: 0.85em;
  }

  .cast-column,
  .map-column {
    display: flex;
    flex-direction: column;
    gap: 0.3em;
  }

  .map {
    display: grid;
    flex: 1;
    min-height: 0;
    overflow: hidden;
    border: 0.08em solid var(--border);
    border-radius: 0.7em;
  }
</style>
