import type { Id } from '../../../model/character'
import type { Encounter } from '../../../model/encounter'
import type { Position } from '../../../model/map'
import { type Area, computeDistanceYards, createArea, isInsideArea } from '../../../queries/map-geometry'
import { getActiveEncounter, getDisplayName, isHiddenFromPlayers } from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { formatCount, formatList } from '../../../util/text'
import type { MapLimit } from '../constants'
import type { Rulings } from '../rulings'
import type { EsperCampaign } from '../types'
import type { Declaration, DeclaredAction } from './schema'

/** The area that a power attack from `origin` covers, or null if it has none or is not aimed. */
export function getAttackArea(
  { kind, build }: Declaration,
  areaPlacement: Declaration['areaPlacement'],
  origin: Position,
  rulings: Rulings,
): Area | null {
  if (kind !== 'attack' || !(build.area > 0) || !areaPlacement) return null
  return createArea(
    areaPlacement.shape,
    build.area * rulings.squareYardsPerPoint,
    origin,
    areaPlacement.point,
  )
}

/** The combatants inside `area`, in turn order, without the attacker and reserves. */
export const listCombatantsInArea = (
  { turnOrder, combatants, map }: Encounter,
  attackerId: Id,
  area: Area,
): Id[] =>
  turnOrder.filter((id) => {
    const position = map.positions[id]
    return id !== attackerId && position && !combatants[id]?.reserve && isInsideArea(area, position)
  })

export interface MapViolation {
  limit: MapLimit
  message: string
  /** The targets whose log entries record the override, if the GM waives this limit. */
  targetIds: Id[]
}

/** Lists how a power attack exceeds its range or area. Empty with no map, and for weapons, which have no range. */
export function findMapViolations(
  campaign: EsperCampaign,
  attackerId: Id,
  action: DeclaredAction,
): MapViolation[] {
  const { declaration, reachYards } = action
  const encounter = getActiveEncounter(campaign)
  const origin = encounter?.combatants[attackerId] && encounter.map.positions[attackerId]
  if (!encounter?.map.isEnabled || !origin || declaration.kind !== 'attack') return []
  const { positions } = encounter.map
  const firstPosition = positions[declaration.targetIds[0] ?? '']
  const areaPlacement =
    declaration.areaPlacement ?? (firstPosition ? { shape: 'circle' as const, point: firstPosition } : null)
  const area = getAttackArea(declaration, areaPlacement, origin, campaign.rulings)
  const violations: MapViolation[] = []
  const checkRange = (subject: string, position: Position, targetIds: Id[]): void => {
    const distanceYards = computeDistanceYards(origin, position)
    const message = `${subject} is ${distanceYards} yards away, and the attack reaches ${formatCount(reachYards, 'yard')}.`
    if (distanceYards > reachYards) violations.push({ limit: 'range', message, targetIds })
  }

  for (const id of declaration.targetIds) {
    const position = encounter.combatants[id] && positions[id]
    if (!position) continue
    const displayName = getDisplayName(campaign, id)
    checkRange(displayName, position, [id])
    if (area && !isInsideArea(area, position))
      violations.push({ limit: 'area', message: `${displayName} is outside the area.`, targetIds: [id] })
  }
  if (!area || !declaration.areaPlacement) return violations

  checkRange('The centre of the area', area.origin, declaration.targetIds)
  const omittedIds = listCombatantsInArea(encounter, attackerId, area).filter(
    (id) => !declaration.targetIds.includes(id),
  )
  if (omittedIds.length > 0)
    violations.push({
      limit: 'area',
      message: `The area also covers ${formatList(omittedIds.map((id) => getDisplayName(campaign, id)))}.`,
      // Recording an override for omitting only hidden combatants would reveal them to players.
      targetIds: omittedIds.every((id) => isHiddenFromPlayers(encounter.combatants[id]))
        ? []
        : declaration.targetIds,
    })
  return violations
}

/** Throws a `UserError` for a map violation. With `waivesMapLimits`, adds it to the targets' `waivedMapLimits` instead. */
export function applyMapLimits(campaign: EsperCampaign, attackerId: Id, action: DeclaredAction): void {
  for (const { limit, message, targetIds } of findMapViolations(campaign, attackerId, action)) {
    if (!action.declaration.waivesMapLimits)
      throwUserError(`${message} Change the attack, or override range and area.`, limit)
    for (const { character, waivedMapLimits } of action.targets)
      if (targetIds.includes(character.id) && !waivedMapLimits.includes(limit)) waivedMapLimits.push(limit)
  }
}
