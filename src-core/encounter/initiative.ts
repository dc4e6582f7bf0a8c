import { createBreakdown, sumBreakdown } from '../dice/breakdown'
import { parseOrRollDice, type Roll } from '../dice/roll'
import type { CommandContext } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { initiativeEvent } from '../log/shared-events'
import type { Id } from '../model/character'
import type { Encounter } from '../model/encounter'
import { listAwaitedRolls } from '../queries/awaited-rolls'
import { createCharacterRef, requireCharacter, requireEncounter } from '../queries/selectors'
import { compareRanks, listGroupMemberIds, listIdsToPromptForInitiative } from '../queries/turn-order'

/** Moves `movedIds` before `successorId`'s group, or to the end if it is null. */
export function moveBefore(encounter: Encounter, movedIds: readonly Id[], successorId: Id | null): void {
  const otherIds = encounter.turnOrder.filter((combatantId) => !movedIds.includes(combatantId))
  const groupLeaderId =
    successorId === null
      ? undefined
      : listGroupMemberIds(encounter, successorId).find((memberId) => otherIds.includes(memberId))
  encounter.turnOrder = otherIds.toSpliced(
    groupLeaderId === undefined ? otherIds.length : otherIds.indexOf(groupLeaderId),
    0,
    ...movedIds,
  )
}

function computeRank(context: CommandContext, encounter: Encounter, characterId: Id): number[] {
  const { initiative = null, joinIndex = 0 } = encounter.combatants[characterId] ?? {}
  const { tieBreaks } = context.game.getInitiativeSpec(
    requireCharacter(context.draft, characterId),
    context.draft.rulings,
  )
  return [initiative ?? -Infinity, ...tieBreaks, -joinIndex]
}

/** Inserts a combatant's group by initiative, preserving any manual order of the others. */
export function insertByInitiative(
  context: CommandContext,
  characterId: Id,
  initiative: number | null,
): void {
  const encounter = requireEncounter(context.draft)
  const memberIds = listGroupMemberIds(encounter, characterId)
  for (const memberId of memberIds) {
    const combatant = encounter.combatants[memberId]
    if (combatant) combatant.initiative = initiative
  }
  const ownRank = computeRank(context, encounter, characterId)
  const isOutranked = (otherId: Id): boolean => {
    const otherInitiative = encounter.combatants[otherId]?.initiative ?? -Infinity
    if (otherInitiative !== ownRank[0]) return otherInitiative < (ownRank[0] ?? 0)
    return compareRanks(ownRank, computeRank(context, encounter, otherId)) < 0
  }
  moveBefore(
    encounter,
    memberIds,
    encounter.turnOrder.find((otherId) => !memberIds.includes(otherId) && isOutranked(otherId)) ?? null,
  )
}

export function resolveInitiative(context: CommandContext, characterId: Id, roll: Roll | null): void {
  const { stat, statName } = context.game.getInitiativeSpec(
    requireCharacter(context.draft, characterId),
    context.draft.rulings,
  )
  const breakdown = createBreakdown([statName, stat], ['rolled', roll?.total ?? 0])
  insertByInitiative(context, characterId, sumBreakdown(breakdown))
  const characterRef = createCharacterRef(context.draft, characterId)
  if (roll)
    recordEvent(
      context,
      initiativeEvent.create({ character: characterRef, roll, breakdown }, { participants: [characterRef] }),
    )
}

export function rollInitiative(context: CommandContext, characterId: Id, manualDice: string | null): void {
  const { dice } = context.game.getInitiativeSpec(
    requireCharacter(context.draft, characterId),
    context.draft.rulings,
  )
  resolveInitiative(context, characterId, dice && parseOrRollDice(context.rollDie, manualDice, dice))
}

/** Clears every initiative, and discards the awaited dice that would have set one. */
export function resetInitiatives({ draft }: CommandContext, encounter: Encounter): void {
  for (const combatant of Object.values(encounter.combatants)) combatant.initiative = null
  for (const { id, kind, encounterId } of listAwaitedRolls(draft))
    if (kind === initiativeEvent.kind && encounterId === encounter.id) delete draft.awaitedRolls?.[id]
}

/** Rolls initiative for each combatant without one, except those who roll manually. */
export function rollMissingInitiatives(context: CommandContext): void {
  const encounter = requireEncounter(context.draft)
  const isStanding = (id: Id): boolean => !context.game.getHealth(requireCharacter(context.draft, id)).isDown
  for (const characterId of listIdsToPromptForInitiative(context.draft, encounter)) {
    const character = requireCharacter(context.draft, characterId)
    const isManualRoll =
      character.rollMode === 'typed' && listGroupMemberIds(encounter, characterId).some(isStanding)
    if (!isManualRoll || !context.game.getInitiativeSpec(character, context.draft.rulings).dice)
      rollInitiative(context, characterId, null)
  }
}
