<script lang="ts">
  import type { Roll } from '@core/dice/roll'

  interface Props {
    roll: Pick<Roll, 'faces' | 'sides' | 'total'>
    /** Faces at or below this value are highlighted as dangerous. */
    lowFaceThreshold?: number
    small?: boolean
  }
  const { roll, lowFaceThreshold = 0, small = false }: Props = $props()
</script>

<span
  class={['dice numeric', { small }]}
  role="img"
  aria-label="Rolled {roll.faces.join(', ') || roll.total}"
>
  {#each roll.faces as face, index (index)}
    <span class={['die', `d${roll.sides}`, { low: face <= lowFaceThreshold }]}>{face}</span>
  {:else}
    <span class="die">{roll.total}</span>
  {/each}
</span>

<style>
  .dice {
    --size: 32px;
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    vertical-align: middle;

    &.small {
      --size: 22px;
    }
  }

  .die {
    width: var(--size);
    border-radius: 22%;
    background: linear-gradient(150deg, light-dark(#6a45e0, #d4c7ff), light-dark(#4523b8, #a288fa));
    color: var(--on-accent);
    font: 600 calc(var(--size) * 0.46) / var(--size) var(--font-display);
    text-align: center;
  }

  .d10 {
    clip-path: polygon(50% 0, 100% 40%, 100% 64%, 50% 100%, 0 64%, 0 40%);
    border-radius: 0;
  }

  .d20 {
    clip-path: polygon(50% 0, 95% 25%, 95% 75%, 50% 100%, 5% 75%, 5% 25%);
    border-radius: 0;
  }

  .low {
    background: var(--danger-subtle);
    color: var(--danger);
    text-decoration: underline;
  }
</style>
