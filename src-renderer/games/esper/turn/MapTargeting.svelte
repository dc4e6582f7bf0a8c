<!-- @component Keeps a declaration in sync with the map: the range points that its targets need, and who is inside its area. -->
<script lang="ts">
  import { computeRangePoints, getRangeChart } from '@core/games/esper/rules/pricing'
  import { findMapViolations, getAttackArea, listCombatantsInArea } from '@core/games/esper/turn/map-limits'
  import type { Declaration, DeclaredAction } from '@core/games/esper/turn/schema'
  import type { Id } from '@core/model/character'
  import type { Encounter } from '@core/model/encounter'
  import type { Position } from '@core/model/map'
  import { AREA_SHAPES, type AreaShape, computeDistanceYards } from '@core/queries/map-geometry'
  import { getDisplayName, requireCharacter } from '@core/queries/selectors'
  import { formatCount, formatList } from '@core/util/text'
  import { untrack } from 'svelte'
  import { targetingOverlay } from '../../../components/map/targeting.svelte'
  import { focusDefaultControl } from '../../../lib/default-control'
  import Checkbox from '../../../ui/Checkbox.svelte'
  import SegmentedControl from '../../../ui/SegmentedControl.svelte'
  import { esperState } from '../state.svelte'

  interface Props {
    declaration: Declaration
    encounter: Encounter
    characterId: Id
    origin: Position
    action: DeclaredAction | null
    /** If true, the declared range is kept until the targets or the aim change. */
    isAmending: boolean
  }

  let { declaration = $bindable(), encounter, characterId, origin, action, isAmending }: Props = $props()

  const { positions } = $derived(encounter.map)
  const chart = $derived(
    getRangeChart(requireCharacter(esperState.campaign, characterId).sheet, esperState.rulings),
  )
  const { shortRange } = $derived(esperState.rulings)
  const maxRangeYards = $derived(Math.max(shortRange, chart.maxPoints * chart.yardsPerPoint))
  const hasArea = $derived(declaration.kind === 'attack' && declaration.build.area > 0)
  const area = $derived(getAttackArea(declaration, declaration.areaPlacement, origin, esperState.rulings))
  const violation = $derived(action && findMapViolations(esperState.campaign, characterId, action)[0])
  const targetPositions = $derived([
    ...(area?.shape === 'circle' ? [area.origin] : []),
    ...declaration.targetIds.flatMap((targetId) => positions[targetId] ?? []),
  ])
  const yards = $derived(
    targetPositions.length > 0
      ? Math.max(...targetPositions.map((position) => computeDistanceYards(origin, position)))
      : null,
  )
  const requiredRangePoints = $derived(yards === null ? null : computeRangePoints(yards, chart, shortRange))

  let shape: AreaShape = $derived(declaration.areaPlacement?.shape ?? 'circle')

  function setAimPoint(point: Position): void {
    declaration.areaPlacement = { shape, point }
  }

  function setShape(selectedShape: AreaShape): void {
    shape = selectedShape
    if (declaration.areaPlacement) declaration.areaPlacement.shape = selectedShape
  }

  // An area is first aimed at the first target. Without an area, only the first target is kept.
  $effect(() => {
    const firstPosition = positions[declaration.targetIds[0] ?? '']
    if (hasArea && !declaration.areaPlacement && firstPosition) setAimPoint(firstPosition)
    if (!hasArea && declaration.targetIds.length > 1)
      declaration.targetIds = declaration.targetIds.slice(0, 1)
  })

  // With `waivesMapLimits`, manually selected targets are kept until the area changes.
  const areaKey = $derived(JSON.stringify(area))
  let appliedAreaKey = untrack(() => (isAmending ? areaKey : ''))
  $effect(() => {
    const keepsTargets = declaration.waivesMapLimits && areaKey === appliedAreaKey
    appliedAreaKey = areaKey
    if (area && !keepsTargets) declaration.targetIds = listCombatantsInArea(encounter, characterId, area)
  })

  let hasAimed = untrack(() => !isAmending)
  $effect(() => {
    if (requiredRangePoints !== null && hasAimed && declaration.kind !== 'weapon')
      declaration.build.range = Math.min(requiredRangePoints, chart.maxPoints)
    hasAimed = true
  })

  function onpick(position: Position, pickedId: Id | undefined): void {
    if (hasArea) setAimPoint(positions[pickedId ?? ''] ?? position)
    else if (pickedId && pickedId !== characterId) declaration.targetIds = [pickedId]
    setTimeout(focusDefaultControl)
  }

  $effect(() => {
    const penaltyFreeYards = esperState.rulings.penaltyFreeRangePoints * chart.yardsPerPoint
    const rings = [
      { yards: shortRange, label: 'Short' },
      ...(penaltyFreeYards > 0 && penaltyFreeYards < maxRangeYards
        ? [{ yards: penaltyFreeYards, label: 'Penalty' }]
        : []),
      { yards: maxRangeYards, label: 'Limit' },
    ]
    targetingOverlay.current = { origin, rings, area, targets: declaration.targetIds, onpick }
    return () => (targetingOverlay.current = null)
  })
</script>

<div class="row wrap small" role="group" aria-label="On the map">
  {#if hasArea}<SegmentedControl
      label="Shape"
      isLabelHidden
      options={AREA_SHAPES}
      value={shape}
      onchange={setShape}
    />{/if}
  {#if yards === null}
    <span class="muted">
      {hasArea ? 'Click the map to aim the area.' : 'Pick a target here or on the map.'}
    </span>
  {:else if declaration.kind === 'weapon'}
    <span class={yards > shortRange ? 'warning' : 'muted'}>
      {yards} yd away{yards > shortRange ? ': does the weapon reach?' : ''}
    </span>
  {:else if yards > maxRangeYards}
    <span class="danger">{yards} yd away, which is past the limit of {maxRangeYards} yd.</span>
  {:else}
    <span class={(requiredRangePoints ?? 0) > declaration.build.range ? 'danger' : 'muted'}>
      {yards} yd away: needs {formatCount(requiredRangePoints ?? 0, 'range point')}
    </span>
  {/if}
  {#if area}<span class="muted">
      {declaration.waivesMapLimits ? 'Targets' : 'Inside'}: {formatList(
        declaration.targetIds.map(
          (targetId) =>
            `${getDisplayName(esperState.campaign, targetId)}${encounter.combatants[targetId]?.hidden ? ' (hidden)' : ''}`,
        ),
      ) || 'nobody'}
    </span>{/if}
  {#if violation || hasArea || declaration.waivesMapLimits}
    <Checkbox
      label="Override range and area"
      hint="Allows any targets. The log marks the override."
      bind:checked={declaration.waivesMapLimits}
    />
  {/if}
</div>
