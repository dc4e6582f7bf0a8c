<!-- @component Announces each new `moment` once, for a few seconds. -->
<script lang="ts">
  import type { Moment } from '@core/player-view/announcements'
  import type { PublicCombatant } from '@core/player-view/player-view'
  import { isolateRightToLeftRuns } from '@core/util/text'
  import CombatantPortrait from './CombatantPortrait.svelte'

  const { moment, combatants }: { moment: Moment | null; combatants: PublicCombatant[] } = $props()

  const DURATION_MS = 4000
  /** Moments from before the screen was opened or unblanked are not announced. */
  const mountedAt = new Date().toISOString()
  // eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing renders from it
  const announcedKeys = new Set<string>()
  const key = $derived(
    moment && moment.timestamp >= mountedAt
      ? `${moment.timestamp} ${moment.label} ${moment.characterName}`
      : null,
  )
  const combatant = $derived(combatants.find(({ name }) => name === moment?.characterName))
  let activeKey: string | null = $state(null)

  $effect(() => {
    if (key === null || announcedKeys.has(key)) return
    announcedKeys.add((activeKey = key))
    const timer = setTimeout(() => (activeKey = null), DURATION_MS)
    return () => {
      clearTimeout(timer)
      activeKey = null
    }
  })
</script>

{#if moment && key !== null && key === activeKey}
  {#key key}
    <div class="moment" style:--color="var(--{moment.tone})" style:--duration="{DURATION_MS}ms" role="status">
      <span class="ring"></span><span class="ring"></span>
      {#if combatant}<div class="subject"><CombatantPortrait {combatant} isLarge /></div>{/if}
      <strong>{moment.label}</strong>
      <p dir="auto">{isolateRightToLeftRuns(moment.text)}</p>
    </div>
  {/key}
{/if}

<style>
  .moment {
    --portrait-size: 8em;
    position: fixed;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    padding: 1em 3em;
    overflow: hidden;
    background: radial-gradient(
      ellipse at 50% 45%,
      color-mix(in oklab, var(--color) 26%, var(--background)),
      var(--background) 75%
    );
    text-align: center;
    animation: fade var(--duration) both;
  }

  .ring {
    position: absolute;
    width: 22em;
    height: 22em;
    border: 0.25em solid var(--color);
    border-radius: 50%;
    opacity: 0;
    animation: expand 1400ms ease-out;

    & + & {
      animation-delay: 250ms;
    }
  }

  /* Not on `.moment`, where `--color` can refer to these properties, and a cycle invalidates all of them. */
  .subject {
    --accent: var(--color);
    --power: var(--color);
    margin-bottom: 0.5em;
  }

  strong {
    color: var(--color);
    font: 700 4em / 1 var(--font-display);
    letter-spacing: 0.06em;
    text-shadow: 0 0 0.6em color-mix(in oklab, var(--color) 40%, transparent);
    text-transform: uppercase;
    animation: strike 500ms cubic-bezier(0.2, 1.3, 0.4, 1);
  }

  p {
    max-width: 30em;
    max-height: 3lh;
    overflow: hidden;
    font: 500 1.35em / 1.25 var(--font-display);
    text-wrap: balance;
  }

  @keyframes fade {
    0%,
    100% {
      opacity: 0;
    }
    4%,
    88% {
      opacity: 1;
    }
  }

  @keyframes expand {
    from {
      opacity: 0.7;
      scale: 0.3;
    }
    to {
      scale: 2.6;
    }
  }

  @keyframes strike {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
