<!-- @component A character's sheet, for reading. Rows are keyed by index, so that the next character reuses their DOM. -->
<script lang="ts">
  import type { Character } from '@core/model/character'
  import { findPublicLabel, getDisplayName } from '@core/queries/selectors'
  import type { Snippet } from 'svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommandOrToast } from '../../stores/commands.svelte'
  import { getGameView } from '../../stores/game-view'
  import FractionBar from '../../ui/FractionBar.svelte'
  import ConditionChip from '../conditions/ConditionChip.svelte'
  import ShowButton from '../show/ShowButton.svelte'
  import Portrait from './Portrait.svelte'
  import StatBlockNotes from './StatBlockNotes.svelte'

  interface Props {
    character: Character
    /** False in a note's card or embed, where the character's notes could embed that note again. */
    hasNotes?: boolean
    /** Buttons beside the name. */
    tools?: Snippet
  }
  const { character, hasNotes = true, tools }: Props = $props()

  const { game } = campaignState
  const { StatusBadges, buildStatBlock, rollCheck } = getGameView()
  const name = $derived(getDisplayName(campaignState.campaign, character.id))
  const publicLabel = $derived(findPublicLabel(campaignState.campaign, character.id))
  const { stats, groups } = $derived(buildStatBlock(character))
  const health = $derived(game.getHealth(character))
  const summary = $derived(
    [game.formatSummary(character.sheet, character.tracks), character.faction, character.playerName]
      .filter(Boolean)
      .join(' · '),
  )
</script>

<div class="stat-block" role="group" aria-label="{name}’s stat block">
  <div class="identity">
    <Portrait {character} />
    <div class="grow">
      <div class="row">
        <h3 class="truncate" title={name}><bdi>{name}</bdi></h3>
        <span class="muted truncate grow" title={summary}>{summary}</span>
        {#if character.portrait}
          <ShowButton subject={{ kind: 'portrait', characterId: character.id }} hasShortcut={hasNotes} />
        {/if}
        {@render tools?.()}
      </div>
      <div class="status">
        <FractionBar value={health.current} max={health.max} />
        <span class="numeric small">{health.numericText}</span>
        {#if health.isDown}<span class="chip danger">{health.statusText}</span>{/if}
        <StatusBadges {character} />
        {#each Object.values(character.conditions) as condition, index (index)}<ConditionChip
            {condition}
          />{/each}
      </div>
    </div>
  </div>
  {#if publicLabel}
    <div class="row">
      <span class="muted truncate">Players know only <strong><bdi>{publicLabel}</bdi></strong></span>
      {#if !character.template}
        <button
          class="small"
          title="Tell players that this is {name}"
          onclick={() => sendCommandOrToast('character.reveal', { characterId: character.id })}
        >
          Reveal
        </button>
      {/if}
    </div>
  {/if}
  <div class="stats">
    {#each stats as { name: statName, value, check }, index (index)}
      <button title="Roll {statName}" onclick={() => rollCheck(character, check)}>
        <span class="muted">{statName}</span>
        <strong>{value}</strong>
      </button>
    {/each}
  </div>
  {#if hasNotes}<StatBlockNotes {character} field="secretNotes" />{/if}
  {#each groups as { heading, entries }, groupIndex (groupIndex)}
    <div class="group" hidden={entries.length === 0}>
      <span class="section-label">{heading}</span>
      <div class="entries grow">
        {#each entries as { name: entryName, value, hint, check }, index (index)}
          {#if check}
            <button class="small" title={hint} onclick={() => rollCheck(character, check)}>
              <bdi class="truncate">{entryName}</bdi>
              <strong class="accent">{value}</strong>
            </button>
          {:else}
            <p class="entry" title={hint}>
              <strong><bdi>{entryName}</bdi></strong>
              <bdi class="muted">{value}</bdi>
            </p>
          {/if}
        {/each}
      </div>
    </div>
  {/each}
  {#if hasNotes}<StatBlockNotes {character} field="notes" />{/if}
</div>

<style>
  .stat-block {
    --label-width: 68px;
    --portrait-size: var(--stat-block-portrait, 52px);
    font: 13px / 1.4 var(--font-text);

    > :global(:not(:first-child)) {
      margin-top: var(--stat-block-gap, 7px);
    }
  }

  .identity {
    display: flex;
    align-items: center;
    gap: 12px;

    .row {
      min-height: 26px;
    }
  }

  h3 {
    font-size: 17px;
  }

  .status {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 3px 6px;
    min-height: 20px;

    > :global(.bar) {
      width: 90px;
    }
  }

  .stats {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 4px;

    button {
      display: block;
      height: 42px;
      padding: 0;
      font-size: 11px;
      line-height: 14px;
    }

    strong {
      display: block;
      font: 600 18px / 20px var(--font-display);
    }
  }

  .group:not([hidden]) {
    display: flex;
    align-items: baseline;

    > .section-label {
      flex: none;
      width: var(--label-width);
    }
  }

  .entries {
    display: flex;
    flex-wrap: wrap;
    gap: 3px 4px;
  }

  .entry {
    margin-right: 12px;

    strong {
      font-weight: 600;
    }
  }
</style>
