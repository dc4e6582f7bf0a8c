<!-- @component A faceted die that tumbles in. `--die-size` sets its size. -->
<script lang="ts">
  const { face, sides, index }: { face: number; sides: number | null; index: number } = $props()

  /** The outline and the front facet of each shape, and the edges between them. */
  const SHAPES: Record<number, { outline: string; front: string; edges: string }> = {
    10: {
      outline: 'M50 3 96 42 96 62 50 97 4 62 4 42Z',
      front: 'M50 3 79 62 50 77 21 62Z',
      edges: 'M79 62H96M21 62H4M50 77V97',
    },
    20: {
      outline: 'M50 2 93 26 93 74 50 98 7 74 7 26Z',
      front: 'M50 14 86 74 14 74Z',
      edges: 'M50 2V14L93 26 86 74H93M50 14 7 26 14 74H7M14 74 50 98 86 74',
    },
  }
  const CUBE = { outline: 'M18 8H82L92 18V82L82 92H18L8 82V18Z', front: 'M18 18H82V82H18Z', edges: '' }
  const { outline, front, edges } = $derived(SHAPES[sides ?? 0] ?? CUBE)
</script>

<svg class="die" viewBox="0 0 100 100" style:--index={index} aria-hidden="true">
  <path class="outline" d={outline} />
  <path class="front" d={front} />
  <path class="edges" d={edges} />
  <text x="50" y={sides === 20 ? 65 : 61} font-size={face > 99 ? 24 : face > 9 ? 29 : 34}>{face}</text>
</svg>

<style>
  .die {
    --spin: -520deg;
    width: var(--die-size);
    height: var(--die-size);
    overflow: visible;
    stroke-linejoin: round;
    animation: land 850ms calc(var(--index) * 70ms) backwards;

    &:nth-child(even) {
      --spin: -380deg;
    }
  }

  .outline {
    fill: light-dark(#4523b8, #8a6cf0);
    stroke: light-dark(#4523b8, #8a6cf0);
    stroke-width: 3;
  }

  .front {
    fill: light-dark(#6a45e0, #d4c7ff);
  }

  .edges {
    fill: none;
    stroke: light-dark(#6a45e0, #c0aeff);
    stroke-width: 1.4;
  }

  text {
    fill: var(--on-accent);
    font-family: var(--font-display);
    font-weight: 700;
    text-anchor: middle;
  }

  @keyframes land {
    0% {
      opacity: 0;
      transform: translate(-160%, -110%) rotate(var(--spin)) scale(1.4);
      animation-timing-function: ease-in;
    }
    45% {
      opacity: 1;
      transform: translate(-30%, 0) rotate(-70deg);
      animation-timing-function: ease-out;
    }
    65% {
      transform: translate(-12%, -22%) rotate(-18deg);
      animation-timing-function: ease-in;
    }
    85% {
      transform: rotate(6deg);
    }
  }
</style>
