<!-- @component The GM's map of an encounter or a plan, with token dragging, a ruler and a background image. -->
<script lang="ts">
  import type { BattleMap, Position } from '@core/model/map'
  import { computeDistanceYards, roundToTenth } from '@core/queries/map-geometry'
  import type { Result } from '@core/util/errors'
  import type { ZoomTransform } from 'd3-zoom'
  import type { Snippet } from 'svelte'
  import { invokeMain } from '../../lib/ipc-client'
  import { unwrapOrToast } from '../../stores/commands.svelte'
  import { parseNumberInput } from '../../stores/text-input'
  import Field from '../../ui/Field.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import { ImageIcon, Maximize, Ruler, Trash, X } from '../../ui/icons'
  import type { MapToken } from '../../ui/map-token'
  import MapView from '../../ui/MapView.svelte'

  interface Props {
    map: BattleMap
    tokens: MapToken[]
    onchange: (changes: Partial<Omit<BattleMap, 'positions'>>) => Promise<Result<unknown>>
    onmove: (positions: Record<string, Position>) => Promise<unknown>
    /** Called on a click without a drag. */
    onpick: (position: Position, token: MapToken | undefined) => void
    underlay?: Snippet<[ZoomTransform]>
    legend?: Snippet
    /** True inside another pane, where height is scarce: the tools are then beside the map. */
    isEmbedded?: boolean
  }

  const { map, tokens, onchange, onmove, onpick, underlay, legend, isEmbedded = false }: Props = $props()

  const DEFAULT_WIDTH_YARDS = 60
  const DRAG_THRESHOLD_PIXELS = 4
  const ARROW_KEY_STEPS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  }

  let mapView: MapView
  let isMeasuring = $state(false)
  let pointerPress: {
    event: PointerEvent
    token: MapToken | undefined
    isDrag: boolean
    isRuler: boolean
  } | null = null
  let draggedToken: MapToken | null = $state.raw(null)
  let ruler: [Position, Position] | null = $state.raw(null)

  function onpointerdown(event: PointerEvent): void {
    if (event.button) return
    const id = (event.target as Element).closest<SVGElement>('[data-token]')?.dataset.token
    pointerPress = {
      event,
      token: tokens.find((mapToken) => mapToken.id === id),
      isDrag: false,
      isRuler: isMeasuring || event.shiftKey,
    }
    ruler = null
    ;(event.currentTarget as Element).setPointerCapture(event.pointerId)
  }

  function onpointermove(event: PointerEvent): void {
    if (!pointerPress) return
    const { token, isRuler, event: startEvent } = pointerPress
    pointerPress.isDrag ||=
      Math.hypot(event.clientX - startEvent.clientX, event.clientY - startEvent.clientY) >
      DRAG_THRESHOLD_PIXELS
    if (!pointerPress.isDrag || !(token || isRuler)) return
    const position = mapView.toYards(event)
    ruler = [token ?? mapView.toYards(startEvent), position]
    if (token && !isRuler) draggedToken = { ...token, ...position }
  }

  async function onpointerup(event: PointerEvent): Promise<void> {
    const [press, droppedToken] = [pointerPress, draggedToken]
    pointerPress = null
    if (press && !press.isDrag) onpick(mapView.toYards(event), press.token)
    if (!droppedToken) return
    await onmove({ [droppedToken.id]: { x: droppedToken.x, y: droppedToken.y } })
    if (draggedToken === droppedToken) draggedToken = ruler = null
  }

  function selectNextToken(delta: number): void {
    const token = tokens.at((tokens.findIndex(({ isSelected }) => isSelected) + delta) % tokens.length)
    if (token) onpick({ x: token.x, y: token.y }, token)
  }

  function onkeydown(event: KeyboardEvent): void {
    const [dx, dy] = ARROW_KEY_STEPS[event.key]?.map((step) => step * (event.shiftKey ? 5 : 1)) ?? []
    const zoomFactor = { '+': 1.25, '=': 1.25, '-': 0.8 }[event.key]
    if (event.ctrlKey || event.metaKey || event.altKey) return
    const delta = { PageDown: 1, PageUp: -1 }[event.key]
    if (zoomFactor) mapView.zoomBy(zoomFactor)
    else if (delta) selectNextToken(delta)
    else if (dx === undefined || dy === undefined) return
    else if (isMeasuring) {
      const start = tokens.find(({ isSelected }) => isSelected) ??
        tokens.find(({ isCurrent }) => isCurrent) ?? { x: 0, y: 0 }
      const [from, to] = ruler ?? [start, start]
      ruler = [from, { x: to.x + dx, y: to.y + dy }]
    } else {
      const movedPositions = tokens
        .filter(({ isSelected }) => isSelected)
        .map(({ id, x, y }) => [id, { x: roundToTenth(x + dx), y: roundToTenth(y + dy) }])
      void onmove(Object.fromEntries(movedPositions))
    }
    event.preventDefault()
  }

  async function chooseBackground(): Promise<void> {
    const image = await unwrapOrToast(invokeMain('image.choose', {}))
    if (image)
      await unwrapOrToast(
        onchange({ background: { image, widthYards: map.background?.widthYards ?? DEFAULT_WIDTH_YARDS } }),
      )
  }
</script>

<section class={isEmbedded ? 'embedded' : 'pane'} aria-label="The map">
  <header>
    {#if map.background}
      {const { image, widthYards } = $derived(map.background)}
      <Field
        label="The image’s width in yards"
        isLabelHidden
        kind="number"
        value={widthYards}
        commit={(text) => onchange({ background: { image, widthYards: parseNumberInput(text) ?? 0 } })}
      />
      <span class="muted small truncate grow">yards wide</span>
      <IconButton
        label="Remove the image"
        icon={Trash}
        onclick={() => unwrapOrToast(onchange({ background: null }))}
      />
    {:else if !isEmbedded}<h2 class="section-label grow">Map</h2>{/if}
    <IconButton label="Choose a background image" icon={ImageIcon} onclick={chooseBackground} />
    <IconButton
      label="Ruler, or hold Shift"
      icon={Ruler}
      aria-pressed={isMeasuring}
      onclick={() => ([isMeasuring, ruler] = [!isMeasuring, null])}
    />
    <IconButton label="Zoom to fit" icon={Maximize} onclick={() => mapView.fitToView()} />
    <IconButton label="Hide the map" icon={X} onclick={() => unwrapOrToast(onchange({ isEnabled: false }))} />
  </header>
  <MapView
    bind:this={mapView}
    background={map.background}
    {tokens}
    {draggedToken}
    {legend}
    canPan={({ shiftKey }) => !isMeasuring && !shiftKey}
    tabindex={0}
    aria-label="Map. Page Up and Page Down select, arrow keys move the selected or the ruler, and plus and minus zoom."
    onpointercancel={() => (pointerPress = draggedToken = ruler = null)}
    {onpointerdown}
    {onpointermove}
    {onpointerup}
    {onkeydown}
  >
    {#snippet overlayMarks(view)}
      {@render underlay?.(view)}
      {#if ruler}
        {const [from, to] = $derived(ruler.map(({ x, y }) => view.apply([x, y])))}
        <path class="ruler" d="M{from}L{to}" />
        <text class="ruler-label" transform="translate({to})" y="-20">
          {computeDistanceYards(...ruler)} yd
        </text>
      {/if}
    {/snippet}
  </MapView>
</section>

<style>
  .pane {
    overflow: hidden;
    > header {
      gap: 2px;
      padding-right: 6px;
    }
  }
  .embedded {
    display: flex;
    flex: 1;
    flex-direction: row-reverse;
    min-height: 0;
    > header {
      display: flex;
      flex-wrap: wrap;
      place-content: flex-start center;
      gap: 2px;
      width: 80px;
      padding: 6px 0;
      border-left: 1px solid var(--border);
      overflow: hidden auto;
    }
    .truncate {
      flex: 100%;
      margin: 0;
      text-align: center;
    }
  }
  .truncate {
    margin-left: 4px;
  }
  .ruler {
    stroke: var(--warning);
    stroke-width: 2;
    stroke-dasharray: 5 4;
  }
  .ruler-label {
    fill: var(--warning);
    stroke: var(--input-background);
    stroke-width: 5;
    stroke-linejoin: round;
    font-weight: 600;
    paint-order: stroke;
    text-anchor: middle;
  }
</style>
