<script lang="ts">
  import type { Character } from '@core/model/character'
  import { getDefaultSide, isHiddenFromPlayers } from '@core/queries/selectors'
  import { isSameSide } from '@core/queries/sides'
  import { formatNumber } from '@core/util/text'
  import ConditionChip from '../../components/conditions/ConditionChip.svelte'
  import Portrait from '../../components/sheet/Portrait.svelte'
  import { campaignState } from '../../stores/campaign.svelte'
  import { getGameView } from '../../stores/game-view'
  import FractionBar from '../../ui/FractionBar.svelte'
  import { getInitials } from '../../ui/map-token'
  import type { TurnOrderRowState } from './row-state.svelte'

  interface Props {
    character: Character
    rowState: TurnOrderRowState
    hasTurnOrder: boolean
    isDropTarget: boolean
  }
  const { character, rowState, hasTurnOrder, isDropTarget }: Props = $props()

  const { combatant, label, isCurrent, isSelected } = $derived(rowState)
  const { game } = campaignState

  const { StatusBadges } = getGameView()
  const health = $derived(game.getHealth(character))
  const statusLabels = $derived(
    Object.entries({
      [combatant?.side ?? '']: combatant && !isSameSide(combatant.side, getDefaultSide(character)),
      away: !combatant && character.isAbsent,
      hidden: combatant?.hidden && !combatant.reserve,
      'in reserve': combatant?.reserve,
      group: combatant?.groupId,
      delaying: combatant?.delayedTurn,
    }).flatMap(([statusLabel, isApplicable]) => (isApplicable ? statusLabel : [])),
  )
</script>

<div
  id="row-{character.id}"
  class={[
    'combatant',
    {
      current: isCurrent,
      down: health.isDown,
      'hidden-from-players': isHiddenFromPlayers(combatant),
      'drop-target': isDropTarget,
      pc: character.role === 'pc',
    },
  ]}
  role="option"
  aria-selected={isSelected}
  aria-current={isCurrent}
  data-character-id={character.id}
  draggable={combatant !== undefined}
>
  <span class="initiative-badge numeric">
    {#if character.portrait}<Portrait {character} />{/if}
    <span class={{ corner: character.portrait }} hidden={!hasTurnOrder && character.portrait !== null}>
      {hasTurnOrder
        ? combatant?.initiative == null
          ? '–'
          : formatNumber(combatant.initiative)
        : getInitials(label).slice(0, 3)}
    </span>
  </span>
  <bdi class="name truncate">{label}</bdi>
  <span class="numeric small">{health.numericText}</span>
  <FractionBar value={health.current} max={health.max} />
  <span class="chips">
    {#if health.isDown}<span class="chip danger">{health.statusText}</span>{/if}
    <StatusBadges {character} />
    {#each Object.values(character.conditions) as condition (condition.id)}<ConditionChip
        {condition}
      />{/each}
    {#each statusLabels as statusLabel (statusLabel)}<span class="chip">{statusLabel}</span>{/each}
  </span>
</div>

<style>
  .combatant {
    display: grid;
    grid-template-columns: 32px 1fr auto;
    align-items: center;
    gap: 3px 8px;
    margin-bottom: 2px;
    padding: 6px 8px 4px 6px;
    border: 1px solid transparent;
    border-radius: 9px;
    cursor: pointer;
    contain: content;

    &:hover {
      background: var(--hover-background);
    }

    &[aria-selected='true'] {
      border-color: var(--border-strong);
      background: var(--card-background);
    }

    /* The marker is a background, so that advancing the turn triggers no row layout. */
    &.current {
      background:
        conic-gradient(from 225deg at right, var(--accent) 90deg, transparent 0) 0 16px / 4px 8px no-repeat,
        var(--accent-subtle);
    }

    &.drop-target {
      box-shadow: 0 -2px 0 var(--accent);
    }

    > :global(.bar) {
      grid-column: 2 / 4;
    }
  }

  /* Player characters are round and all others square, so that colour is not needed to tell them apart. */
  .initiative-badge {
    --portrait-size: 32px;
    position: relative;
    grid-row: span 2;
    height: 32px;
    border: 1px solid var(--border-strong);
    border-radius: 6px;
    color: var(--muted);
    font: 600 12.5px / 30px var(--font-display);
    text-align: center;

    .pc > & {
      border-color: var(--power);
      border-radius: 50%;
      color: var(--power);
    }

    .hidden-from-players > & {
      border-style: dashed;
    }

    .current > & {
      border-color: var(--accent);
      background: var(--accent);
      color: var(--on-accent);
    }
  }

  .initiative-badge > :global(.portrait) {
    position: absolute;
    inset: -1px;
    border: inherit;
  }

  .corner {
    position: absolute;
    right: -6px;
    bottom: -4px;
    min-width: 16px;
    padding: 0 2px;
    border: inherit;
    border-radius: 7px;
    background: var(--card-background);
    font-size: 10.5px;
    line-height: 13px;

    .current & {
      background: var(--accent);
    }
  }

  .name {
    font-weight: 600;
    text-align: left;

    .down > & {
      color: var(--muted);
      text-decoration: line-through;
    }
  }

  .chips {
    display: flex;
    flex-wrap: wrap;
    grid-column: 2 / 4;
    gap: 3px;
    min-width: 0;
  }
</style>
