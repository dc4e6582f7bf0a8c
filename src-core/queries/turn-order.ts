import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { Encounter } from '../model/encounter'
import { findAwaitedRoll } from './awaited-rolls'

/** Lists the ids in a combatant's group in turn order, or its own id if it has no group. */
export function listGroupMemberIds(encounter: Encounter, characterId: Id): Id[] {
  const groupId = encounter.combatants[characterId]?.groupId
  return groupId
    ? encounter.turnOrder.filter((combatantId) => encounter.combatants[combatantId]?.groupId === groupId)
    : [characterId]
}

/** Lists the combatants whose manual initiative roll is pending, one for each group. */
export const listIdsWithoutInitiative = (encounter: Encounter): Id[] =>
  encounter.turnOrder.filter((characterId) => {
    const combatant = encounter.combatants[characterId]
    return (
      encounter.hasTurnOrder &&
      combatant?.initiative === null &&
      !combatant.reserve &&
      listGroupMemberIds(encounter, characterId)[0] === characterId
    )
  })

/** `listIdsWithoutInitiative` without those whose die is an awaited roll. No turn begins until this list is empty. */
export const listIdsToPromptForInitiative = (campaign: Campaign, encounter: Encounter): Id[] =>
  listIdsWithoutInitiative(encounter).filter(
    (characterId) => !findAwaitedRoll(campaign, 'initiative', characterId, encounter.id),
  )

/** Compares two ranks value by value, for a sort in turn order: negative if `first` acts before `second`. */
export function compareRanks(first: readonly number[], second: readonly number[]): number {
  const index = first.findIndex((value, index) => value !== second[index])
  return index === -1 ? 0 : (second[index] ?? 0) - (first[index] ?? 0)
}
