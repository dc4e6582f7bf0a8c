<script lang="ts">
  import type { Encounter } from '@core/model/encounter'
  import type { Position } from '@core/model/map'
  import { buildOutlinePath } from '@core/queries/map-geometry'
  import { isHiddenFromPlayers, requireCharacter } from '@core/queries/selectors'
  import { campaignState } from '../../stores/campaign.svelte'
  import { sendCommand, sendCommandOrToast } from '../../stores/commands.svelte'
  import { selection } from '../../stores/selection.svelte'
  import type { MapToken } from '../../ui/map-token'
  import MapEditor from './MapEditor.svelte'
  import { targetingOverlay } from './targeting.svelte'

  const { encounter }: { encounter: Encounter } = $props()

  /** Tells the rings apart in the legend. A label on a ring could be out of view or under a token. */
  const RING_DASHES = ['2 3', '7 4', 'none']

  // Unchanged tokens keep their object identity, so that they are not re-rendered.
  const tokenCache: Record<string, MapToken> = {}
  const tokens = $derived(
    Object.values(encounter.combatants).flatMap(({ id }) => {
      const [character, position] = [
        requireCharacter(campaignState.campaign, id),
        encounter.map.positions[id],
      ]
      if (!position) return []
      const token: MapToken = {
        ...position,
        id,
        name: encounter.labels[id] ?? '',
        portrait: character.portrait,
        isPc: character.role === 'pc',
        isCurrent: encounter.turn?.characterId === id,
        isDown: campaignState.game.getHealth(character).isDown,
        isHidden: isHiddenFromPlayers(encounter.combatants[id]),
        isSelected: (targetingOverlay.current?.targets ?? selection.ids).includes(id),
      }
      const cachedToken = tokenCache[id]
      const isUnchanged =
        cachedToken &&
        (Object.keys(token) as (keyof MapToken)[]).every((key) => token[key] === cachedToken[key])
      return isUnchanged ? cachedToken : (tokenCache[id] = token)
    }),
  )

  function onpick(position: Position, token: MapToken | undefined): void {
    if (targetingOverlay.current) targetingOverlay.current.onpick(position, token?.id)
    else if (token) selection.select(token.id)
  }
</script>

<MapEditor
  isEmbedded
  map={encounter.map}
  {tokens}
  {onpick}
  onchange={(changes) => sendCommand('map.set', changes)}
  onmove={(positions) => sendCommandOrToast('map.move', { positions })}
>
  {#snippet underlay(view)}
    {#if targetingOverlay.current}
      {const { origin, rings, area } = $derived(targetingOverlay.current)}
      <g transform="translate({view.apply([origin.x, origin.y])})">
        {#each rings as { yards, label }, index (label)}
          <circle class="ring halo" r={yards * view.k} />
          <circle class="ring" r={yards * view.k} stroke-dasharray={RING_DASHES[index]} />
        {/each}
      </g>
      {#if area}
        <path
          d={buildOutlinePath(area)}
          transform="{view} translate({area.origin.x} {area.origin.y}) rotate({(area.heading * 180) /
            Math.PI})"
        />
      {/if}
    {/if}
  {/snippet}
  {#snippet legend()}
    {#each targetingOverlay.current?.rings ?? [] as { yards, label }, index (label)}
      <span class="row tight">
        <svg width="18" height="4" aria-hidden="true">
          <line class="ring" x2="18" y1="2" y2="2" stroke-dasharray={RING_DASHES[index]} />
        </svg>
        {label}: {yards} yd
      </span>
    {/each}
  {/snippet}
</MapEditor>

<style>
  .ring {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
  }
  /* Keeps a ring visible over any background image. */
  .halo {
    stroke: var(--input-background);
    stroke-width: 3.5;
  }
  path {
    fill: color-mix(in srgb, var(--warning) 25%, transparent);
    stroke: var(--warning);
    vector-effect: non-scaling-stroke;
  }
</style>
