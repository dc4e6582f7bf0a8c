<!-- @component The latest narration, or else the latest roll. -->
<script lang="ts">
  import type { PlayerView } from '@core/player-view/player-view'
  import { capitalizeWord, isolateRightToLeftRuns } from '@core/util/text'
  import EmphasizedText from '../components/log/EmphasizedText.svelte'
  import AnimatedDie from './AnimatedDie.svelte'
  import { fitText } from './fit-text'

  interface Props {
    view: PlayerView
    /** Lays it out as one strip, under a map or a handout. */
    isCompact?: boolean
    /** True once the turn has passed. */
    isStale?: boolean
  }
  const { view, isCompact = false, isStale = false }: Props = $props()

  const MAX_ROLL_COUNT = 6
  const MAX_DIE_COUNT = 12
  const rolls = $derived(view.lastRoll?.rolls.slice(0, MAX_ROLL_COUNT) ?? [])
  const text = $derived(view.narration ?? view.lastRoll?.text)
  const hasSeveralRollers = $derived(new Set(rolls.map(({ rollerName }) => rollerName)).size > 1)
  const dieCount = $derived(rolls.reduce((count, { faces }) => count + Math.max(1, faces.length), 0))
</script>

<section
  class={{ compact: isCompact, stale: isStale, many: dieCount > 3 }}
  aria-label={view.narration ? 'Narration' : 'The last roll'}
  {@attach fitText(`${text} ${dieCount}`)}
>
  <div class="content">
    {#if view.narration}
      {#key text}<p class="narration" dir="auto"><EmphasizedText text={view.narration} /></p>{/key}
    {:else}
      {#if rolls.length > 0}
        <div class="rolls">
          {#each rolls as { label, rollerName, faces, sides, total, target }, rollIndex (`${rollIndex} ${view.updatedAt} ${faces} ${total}`)}
            <div class="roll">
              <div class="dice" role="img" aria-label="Rolled {faces.join(', ') || total}">
                {#each faces.length > MAX_DIE_COUNT ? [] : faces as face, index (index)}
                  <AnimatedDie {face} {sides} {index} />
                {:else}
                  <AnimatedDie face={total} sides={null} index={0} />
                {/each}
              </div>
              <span class="caption muted">
                <bdi>{hasSeveralRollers && rollerName ? capitalizeWord(rollerName) : label}</bdi>
                {#if faces.length > 1}<strong>{total}</strong>{/if}
                {target === null ? '' : `against ${target}`}
              </span>
            </div>
          {/each}
        </div>
      {/if}
      {#key text}<p class="result" dir="auto">{isolateRightToLeftRuns(text ?? '')}</p>{/key}
    {/if}
  </div>
</section>

<style>
  section {
    --die-size: 5.4em;
    display: grid;
    align-content: safe center;
    overflow: hidden;
    contain: size;
    transition:
      opacity 600ms,
      scale 600ms;
  }

  .many {
    --die-size: 3.9em;
  }

  .stale {
    opacity: 0.8;
    scale: 0.78;
  }

  .content {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.8em;
    font-size: calc(var(--text-scale, 1) * 1em);
    text-align: center;
  }

  .rolls,
  .dice {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }

  .rolls {
    gap: 0.5em 1.5em;
  }

  .roll,
  .dice {
    gap: 0.25em;
  }

  .roll {
    display: grid;
  }

  .caption {
    font-size: 0.85em;

    strong {
      color: var(--foreground);
    }
  }

  p {
    overflow-wrap: anywhere;
    text-wrap: balance;
  }

  .result {
    font: 500 1.5em / 1.25 var(--font-display);
    animation: appear 400ms 450ms backwards;
  }

  .narration {
    max-width: 26em;
    font: 400 1.65em / 1.35 var(--font-display);
    white-space: pre-line;
    animation: appear 900ms;

    &::before,
    &::after {
      display: block;
      width: 3em;
      height: 0.06em;
      margin: 0.6em auto;
      background: var(--accent);
      content: '';
    }
  }

  .compact {
    --die-size: 2.5em;
    flex: none;
    height: 4.2em;
    scale: 1;

    .content {
      flex-direction: row;
      justify-content: center;
      gap: 1.2em;
    }

    .rolls {
      flex: none;
      max-width: 60%;
    }

    .caption {
      font-size: 0.65em;
    }

    p {
      max-width: none;
      font-size: 1.15em;

      &::before,
      &::after {
        display: none;
      }
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }
</style>
