import type { Campaign } from '../model/campaign'
import type { Character, Id } from '../model/character'
import type { GameTypeMap } from '../model/game-definition'
import type { Position } from '../model/map'
import type { Plan, PlanMember } from '../model/plan'
import { assignLabelsOnFirstReveal, assignProvisionalLabels, type LabelState } from '../queries/labels'
import { getDefaultSide, isHiddenFromPlayers, listPresentPlayerCharacters } from '../queries/selectors'
import { normalizeSide } from '../queries/sides'
import { throwUserError } from '../util/errors'
import { computeDefaultPositions } from './default-positions'

export const sortByIndex = <T extends { sortIndex: number }>(items: Record<Id, T>): T[] =>
  Object.values(items).sort((first, second) => first.sortIndex - second.sortIndex)

export const requirePlan = (campaign: Campaign, id: Id): Plan =>
  campaign.plans[id] ?? throwUserError('That plan is gone.')

/** Returns the ids of the plans whose encounters are completed. */
export const getPlayedPlanIdSet = ({ completedEncounters }: Campaign): Set<Id | undefined> =>
  new Set(Object.values(completedEncounters).map(({ planId }) => planId))

/** One combatant of a plan. `id` is the key of its position on the plan's map. */
export interface PlannedCombatant<Sheet = unknown> {
  id: Id
  name: string
  isPc: boolean
  isHidden: boolean
  /** False only for the first member that refers to a non-template character with a `count` of 1. */
  isCopy: boolean
  character: Character<Sheet>
  member: PlanMember
}

/** Lists the combatants that starting `plan` now would add, player characters first. */
export function expandPlanMembers<T extends GameTypeMap>(
  characters: Campaign<T>['characters'],
  plan: Plan,
): PlannedCombatant<T['sheet']>[] {
  const listedMembers = sortByIndex(plan.members)
  const memberDefaults = { sortIndex: 0, count: 1, hidden: false, reserve: false, grouped: false }
  const partyMembers = listPresentPlayerCharacters(characters)
    .filter(({ id }) => !listedMembers.some(({ characterId }) => characterId === id))
    .map((character): PlanMember => ({
      ...memberDefaults,
      id: character.id,
      characterId: character.id,
      side: getDefaultSide(character),
    }))
  const members = [
    ...partyMembers,
    ...listedMembers.map((member) => ({ ...member, side: normalizeSide(member.side, listedMembers) })),
  ]
  const originalIds = new Set<Id>()
  const labelState: LabelState = { labels: {}, formerLabels: [], provisionalNames: {} }
  const plannedCombatants = members.flatMap((member) => {
    const character = characters[member.characterId]
    if (!character) return []
    const isCopy = character.template || member.count > 1 || originalIds.has(character.id)
    if (!isCopy) originalIds.add(character.id)
    const ids = Array.from({ length: member.count }, (_, index) => `${member.id}-${index}`)
    const isHidden = isHiddenFromPlayers(member)
    assignProvisionalLabels(labelState, ids, character.name)
    if (!isHidden) assignLabelsOnFirstReveal(labelState, ids)
    return ids.map((id) => ({ id, isPc: character.role === 'pc', isHidden, isCopy, character, member }))
  })
  return plannedCombatants.map((planned) => ({
    ...planned,
    name: labelState.labels[planned.id] ?? planned.character.name,
  }))
}

/** Returns each planned combatant's stored position, or a default one. */
export const getPlannedPositions = (
  { map }: Plan,
  plannedCombatants: readonly PlannedCombatant[],
): Record<Id, Position> => ({
  ...map.positions,
  ...computeDefaultPositions(map.positions, plannedCombatants),
})
