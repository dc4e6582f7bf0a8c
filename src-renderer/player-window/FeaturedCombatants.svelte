<!-- @component Large portraits: whoever is acting and who is next, or the people met in a scene. -->
<script lang="ts">
  import type { PublicCombatant } from '@core/player-view/player-view'
  import { capitalizeWord } from '@core/util/text'
  import CombatantPortrait from './CombatantPortrait.svelte'
  import CombatantStatus from './CombatantStatus.svelte'

  interface Props {
    combatants: PublicCombatant[]
    nextCombatant: PublicCombatant | undefined
    hasTurnOrder: boolean
  }
  const { combatants, nextCombatant, hasTurnOrder }: Props = $props()

  const LONG_NAME_LENGTH = 16
</script>

<div class="featured" style:--count={combatants.length}>
  <div class="figures">
    {#each combatants as combatant, index (`${index} ${combatant.name} ${combatant.portrait}`)}
      <div class="figure">
        <CombatantPortrait {combatant} isLarge />
        <h2 class={{ long: combatant.name.length > LONG_NAME_LENGTH || combatants.length > 1 }}>
          <bdi>{capitalizeWord(combatant.name)}</bdi>{#if hasTurnOrder}<span class="visually-hidden">
              ’s turn
            </span>{/if}
        </h2>
        {#if !hasTurnOrder && (combatant.isHurt || combatant.conditions.length > 0)}
          <div class="figure-status"><CombatantStatus {combatant} /></div>
        {/if}
      </div>
    {/each}
  </div>
  {#if nextCombatant}
    <p class="next">
      <span class="label">Next</span>
      <CombatantPortrait combatant={nextCombatant} />
      <bdi class="truncate">{nextCombatant.name}</bdi>
    </p>
  {/if}
</div>

<style>
  .featured {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.45em;
    container-type: size;
  }

  .figures {
    display: flex;
    justify-content: center;
    width: 100%;
  }

  .figure {
    --portrait-size: min(100cqh - 5.6em, 100cqw / var(--count) - 1.8em);
    display: grid;
    flex: 0 1 max(var(--portrait-size) + 3em, 14em);
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    justify-items: center;
    gap: 0.7em;
    min-width: 0;
    animation: enter 500ms cubic-bezier(0.2, 0.8, 0.2, 1);

    /* The portrait leaves room for one line of name, so the name gets the whole width. */
    &:only-child {
      flex-basis: 100%;
    }
  }

  h2 {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font: 600 1.8em / 1.15 var(--font-display);
    letter-spacing: -0.02em;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;

    &.long {
      font-size: 1.2em;
    }
  }

  .figure-status {
    --status-alignment: center;
    --bar: 0.2em;
    min-width: min(50%, 8em);
    margin-top: -0.5em;
  }

  .next {
    --portrait-size: 1.5em;
    display: flex;
    align-items: center;
    gap: 0.4em;
    max-width: 100%;
    font: 500 1em / 1.3 var(--font-display);
  }

  .label {
    flex: none;
    color: var(--muted);
    font-size: 0.7em;
    letter-spacing: 0.16em;
    text-transform: uppercase;
  }

  @keyframes enter {
    from {
      opacity: 0;
      translate: 1.5em;
    }
  }
</style>
