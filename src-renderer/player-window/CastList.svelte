<!-- @component The strip of combatants. It shrinks to fit, since nobody can scroll the players' screen. -->
<script lang="ts">
  import type { PublicCombatant } from '@core/player-view/player-view'
  import { computeCastLayout } from './cast-layout'
  import CombatantPortrait from './CombatantPortrait.svelte'
  import CombatantStatus from './CombatantStatus.svelte'
  import { fitText } from './fit-text'

  interface Props {
    combatants: PublicCombatant[]
    label: string
    isBesideMap: boolean
  }
  const { combatants, label, isBesideMap }: Props = $props()

  const { columnCount, rowCount, isCrowded, startIndex, endIndex } = $derived(
    computeCastLayout(
      combatants.length,
      combatants.findIndex(({ isCurrent }) => isCurrent),
      isBesideMap,
    ),
  )
  const shownCombatants = $derived(combatants.slice(startIndex, endIndex))
  const omittedCount = $derived(combatants.length - shownCombatants.length)
  /** A new turn leaves this unchanged, so it does not fit the text again. */
  const contentKey = $derived(
    `${isBesideMap} ${omittedCount} ${shownCombatants.map(({ name, health, healthFraction, resources, conditions }) => [name, health, healthFraction === null, resources, conditions])}`,
  )
</script>

<ol
  class={{ dense: rowCount > 1 || columnCount > 4, narrow: columnCount > 5 || isCrowded, crowded: isCrowded }}
  style:--columns={columnCount}
  aria-label={label}
  {@attach fitText(contentKey, document.body)}
>
  {#each shownCombatants as combatant, index (index)}
    <li class={{ down: combatant.isDown }} aria-current={combatant.isCurrent}>
      <CombatantPortrait {combatant} />
      <div>
        <bdi class="name">{combatant.name}</bdi>
        <CombatantStatus {combatant} />
      </div>
    </li>
  {/each}
  {#if omittedCount > 0}<li class="omitted muted">and {omittedCount} more</li>{/if}
</ol>

<style>
  ol {
    --portrait-size: 2.7em;
    --bar: 0.2em;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, calc(13em / var(--text-scale, 1))));
    justify-content: center;
    gap: 0.45em;
    max-height: var(--cast-height, 31vh);
    overflow: hidden;
    font-size: calc(var(--cast-size, 1em) * var(--text-scale, 1));
  }

  .dense {
    --portrait-size: 2.3em;
    --cast-size: 0.8em;
  }

  .narrow {
    --portrait-size: 2em;
    --name-size: 0.9em;
  }

  .crowded {
    max-height: calc(var(--cast-height, 31vh) + 10vh);
  }

  .omitted {
    justify-content: center;
    border-style: dashed;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.55em;
    padding: 0.4em 0.5em 0.4em 0.55em;
    border: 0.08em solid var(--border);
    border-radius: 0.7em;
    background: color-mix(in oklab, var(--pane-background) 88%, transparent);

    &[aria-current='true'] {
      border-color: var(--accent);
      background: var(--accent-subtle);

      /* Out of the flow, so that it cannot wrap the name. */
      &::before {
        position: absolute;
        left: -0.05em;
        z-index: 1;
        color: var(--accent);
        content: '▸' / '';
      }
    }

    > div {
      display: grid;
      flex: 1;
      gap: 0.15em;
      min-width: 0;
    }
  }

  .name {
    display: -webkit-box;
    overflow: hidden;
    font: 600 var(--name-size, 1em) / 1.15 var(--font-display);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;

    .down & {
      color: var(--muted);
      text-decoration: line-through;
    }
  }
</style>
