<!-- @component A pannable, zoomable map in yards. It reads no campaign state, so the players' window can use it. -->
<script lang="ts">
  import type { Background, Position } from '@core/model/map'
  import { roundToTenth } from '@core/queries/map-geometry'
  import { select } from 'd3-selection'
  import { zoom, zoomIdentity, type ZoomTransform } from 'd3-zoom'
  import { type Snippet, untrack } from 'svelte'
  import type { SVGAttributes } from 'svelte/elements'
  import { getImageUrl, getThumbnailUrl } from '../lib/image-urls'
  import { getInitials, type MapToken } from './map-token'

  interface Props extends SVGAttributes<SVGSVGElement> {
    background: Background | null
    tokens: MapToken[]
    /** A token's radius in pixels. */
    size?: number
    /** If true, the view is refitted whenever `tokens` changes. */
    followsTokens?: boolean
    /** Returns whether dragging the background pans the view. */
    canPan?: (event: MouseEvent) => boolean
    /** The token being dragged, at its current drag position. */
    draggedToken?: MapToken | null
    /** Drawn under the tokens, given the view's transform. */
    overlayMarks?: Snippet<[ZoomTransform]>
    /** Rendered after the grid's scale. */
    legend?: Snippet
  }

  const {
    background,
    tokens,
    size = 13,
    followsTokens = false,
    canPan = () => true,
    draggedToken,
    overlayMarks,
    legend,
    ...rest
  }: Props = $props()

  const CROWD_TOKEN_COUNT = 24
  const CROWDED_TOKEN_SIZE_YARDS = 1.7
  const GRID_STEPS = [1, 5, 10, 50, 100, 500, 1000, 10_000]
  const id = $props.id()
  let svg: SVGSVGElement
  let view = $state.raw(zoomIdentity.scale(10))
  let [width, height] = $state([0, 0])
  let aspectRatio = $state(0)
  /** True from a pan or zoom until the next fit. */
  let isViewAdjusted = false

  const image = $derived(background?.image)
  const widthYards = $derived(background?.widthYards ?? 0)
  const gridStepYards = $derived(GRID_STEPS.find((yards) => yards * view.k >= 28) ?? 0)
  // Above `CROWD_TOKEN_COUNT`, tokens scale down to `CROWDED_TOKEN_SIZE_YARDS` so that they do not overlap.
  const tokenScale = $derived(
    tokens.length > CROWD_TOKEN_COUNT
      ? Math.max(0.2, Math.min(1, (view.k * CROWDED_TOKEN_SIZE_YARDS) / size))
      : 1,
  )
  const cellSize = $derived(gridStepYards * view.k)

  const zoomBehavior = zoom<SVGSVGElement, unknown>()
    .scaleExtent([0.005, 200])
    .filter(
      (event) =>
        event.type === 'wheel' || (!event.button && !event.target.closest('[data-token]') && canPan(event)),
    )
    .on('zoom', ({ transform }) => ([view, isViewAdjusted] = [transform, true]))

  export function fitToView(): void {
    const corners = background
      ? [
          { x: 0, y: 0 },
          { x: widthYards, y: widthYards * aspectRatio },
        ]
      : []
    const points = tokens.length + corners.length > 0 ? [...tokens, ...corners] : [{ x: 0, y: 0 }]
    // A view that follows its tokens needs no room for dragging one outward.
    const margin = Math.max(size * 3, followsTokens ? 0 : Math.min(size * 6, height / 5))
    const fitAxis = (axis: 'x' | 'y', availableSize: number): [center: number, scale: number] => {
      const [min, max] = [
        Math.min(...points.map((point) => point[axis])),
        Math.max(...points.map((point) => point[axis])),
      ]
      return [(min + max) / 2, Math.max(1, availableSize - margin) / Math.max(16, max - min)]
    }
    const [[x, scaleX], [y, scaleY]] = [fitAxis('x', width), fitAxis('y', height)]
    select(svg).call(
      zoomBehavior.transform,
      zoomIdentity
        .translate(width / 2, height / 2)
        .scale(Math.min(scaleX, scaleY))
        .translate(-x, -y),
    )
    isViewAdjusted = false
  }

  export const zoomBy = (factor: number): void => void select(svg).call(zoomBehavior.scaleBy, factor)

  export function toYards({ clientX, clientY }: MouseEvent): Position {
    const { left, top } = svg.getBoundingClientRect()
    const [x, y] = view.invert([clientX - left, clientY - top])
    return { x: roundToTenth(x), y: roundToTenth(y) }
  }

  $effect(() => void select(svg).call(zoomBehavior).on('dblclick.zoom', null))
  $effect(() => {
    if (!image) return
    const backgroundImage = Object.assign(new Image(), { src: getImageUrl(image) })
    backgroundImage.onload = () => (aspectRatio = backgroundImage.height / backgroundImage.width)
  })
  $effect(() => {
    void [aspectRatio, widthYards, followsTokens && tokens]
    untrack(() => width > 0 && height > 0 && fitToView())
  })
  // The board resizes the map as the turn grows, which must not discard a pan or zoom.
  $effect(() => {
    if (width > 0 && height > 0 && (followsTokens || !isViewAdjusted)) untrack(fitToView)
  })
  // Refit when a token is added, because it may be outside the view.
  let previousTokenCount = Infinity
  $effect(() => {
    if (tokens.length > previousTokenCount) untrack(fitToView)
    previousTokenCount = tokens.length
  })
</script>

<div class="map" bind:clientWidth={width} bind:clientHeight={height}>
  <svg bind:this={svg} role="group" aria-label="Map" {...rest}>
    <pattern {id} x={view.x} y={view.y} width={cellSize} height={cellSize} patternUnits="userSpaceOnUse">
      <path class="grid" d="M{cellSize} 0H0V{cellSize}" />
    </pattern>
    {#if image && aspectRatio}
      <image
        href={getImageUrl(image)}
        x={view.x}
        y={view.y}
        width={widthYards * view.k}
        height={widthYards * aspectRatio * view.k}
      />
    {/if}
    <rect width="100%" height="100%" fill="url(#{id})" />
    {@render overlayMarks?.(view)}
    {#each tokens as { id, name, portrait, isPc, isCurrent, isDown, isHidden, isSelected, x, y } (id)}
      <g
        class={[
          'token',
          {
            pc: isPc,
            current: isCurrent,
            down: isDown,
            'hidden-from-players': isHidden,
            selected: isSelected,
          },
        ]}
        data-token={id}
        role="img"
        aria-label="{name} at {x}, {y}"
        transform="translate({view.apply(
          draggedToken?.id === id ? [draggedToken.x, draggedToken.y] : [x, y],
        )}) scale({tokenScale})"
      >
        <title>{name}</title>
        <rect x={-size} y={-size} width={size * 2} height={size * 2} rx={isPc ? size : size / 3} />
        {const initials = $derived(getInitials(name))}
        {#if portrait}
          <image
            href={getThumbnailUrl(portrait)}
            x={2 - size}
            y={2 - size}
            width={Math.max(0, size * 2 - 4)}
            height={Math.max(0, size * 2 - 4)}
            preserveAspectRatio="xMidYMid slice"
          />
          <text class="caption" font-size={size * 0.8} y={size * 1.1}>{initials}</text>
        {:else}
          {const fontSize = $derived(size * Math.min(0.85, 2.6 / initials.length))}
          <text font-size={fontSize} y={fontSize * 0.35}>{initials}</text>
        {/if}
      </g>
    {/each}
  </svg>
  <p class="legend row wrap small muted"><span>Grid: {gridStepYards} yd</span>{@render legend?.()}</p>
</div>

<style>
  .map {
    position: relative;
    flex: 1;
    min-height: 0;
    background: var(--input-background);
    contain: strict;
    user-select: none;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    outline-color: var(--accent);
    outline-offset: -2px;
    touch-action: none;
  }
  .grid {
    fill: none;
    stroke: color-mix(in srgb, var(--border-strong) 55%, transparent);
  }
  .token {
    --tone: var(--danger);
    cursor: grab;
    &.pc {
      --tone: var(--power);
    }
    rect {
      fill: var(--card-background);
      stroke: var(--tone);
      stroke-width: 2;
    }
    text {
      fill: var(--foreground);
      font-family: var(--font-display);
      font-weight: 600;
      text-anchor: middle;
    }
    &.current rect {
      fill: var(--accent);
    }
    &.current text {
      fill: var(--on-accent);
    }
    image {
      clip-path: inset(0 round 12%);
    }
    &.pc image {
      clip-path: circle();
    }
    &.down image {
      filter: grayscale(1);
      opacity: 0.5;
    }
    /* The outline keeps the text readable over any background image. */
    text.caption {
      fill: var(--foreground);
      stroke: var(--input-background);
      stroke-width: 0.45em;
      stroke-linejoin: round;
      paint-order: stroke;
    }
    &.current text.caption {
      fill: var(--on-accent);
      stroke: var(--accent);
    }
    &.selected rect {
      stroke-width: 4.5;
    }
    &.hidden-from-players rect {
      stroke-dasharray: 4 3;
    }
    &.down text {
      fill: var(--muted);
      text-decoration: line-through;
    }
  }
  .legend {
    position: absolute;
    bottom: 4px;
    left: 6px;
    gap: 0 12px;
    max-width: calc(100% - 12px);
    padding: 0 4px;
    border-radius: 4px;
    background: var(--input-background);
    pointer-events: none;
  }
</style>
