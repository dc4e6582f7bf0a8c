<!--
@component Draws `value` of `max` segments. It has no accessible text, so the parent must show the numbers.
`--clock-size` sets its diameter.
-->
<script lang="ts">
  const { value, max }: { value: number; max: number } = $props()

  /** Above this, the segments would be thinner than the lines between them. */
  const MAX_DRAWN_SEGMENTS = 24
  const DIAL_RADIUS_SVG_UNITS = 46

  const dividerAngles = $derived(
    max > 1 && max <= MAX_DRAWN_SEGMENTS
      ? Array.from({ length: max }, (_, index) => (index * 360) / max)
      : [],
  )
</script>

<svg class={['clock-face', { full: value >= max }]} viewBox="-50 -50 100 100" aria-hidden="true">
  <circle class="dial" r={DIAL_RADIUS_SVG_UNITS} />
  <!-- A stroke that is twice as wide as its circle's radius draws a sector. -->
  <circle
    class="sector"
    r={DIAL_RADIUS_SVG_UNITS / 2}
    stroke-width={DIAL_RADIUS_SVG_UNITS}
    pathLength={max}
    style:stroke-dasharray="{Math.min(value, max)}
    {max}"
    transform="rotate(-90)"
  />
  {#each dividerAngles as angle (angle)}
    <line y2={-DIAL_RADIUS_SVG_UNITS} transform="rotate({angle})" stroke-width={max > 12 ? 2 : 4} />
  {/each}
  <circle class="rim" r={DIAL_RADIUS_SVG_UNITS} />
</svg>

<style>
  .clock-face {
    --clock-color: var(--accent);
    flex: none;
    width: var(--clock-size, 28px);
    height: var(--clock-size, 28px);
    fill: none;
    stroke-linecap: butt;
  }

  .full {
    --clock-color: var(--warning);
  }

  .dial {
    fill: color-mix(in srgb, var(--border-strong) 55%, var(--pane-background));
  }

  .sector {
    stroke: var(--clock-color);

    @media (prefers-reduced-motion: no-preference) {
      transition: stroke-dasharray 200ms;
    }
  }

  line {
    stroke: var(--pane-background);
  }

  .rim {
    stroke: var(--clock-color);
    stroke-width: 5;
  }
</style>
