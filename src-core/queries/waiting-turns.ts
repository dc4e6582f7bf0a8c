import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { ListPendingDecisions } from '../model/decision'
import type { Encounter, Turn, WaitingTurn } from '../model/encounter'
import type { GameTypeMap } from '../model/game-definition'
import { listAwaitedRolls } from './awaited-rolls'
import { listGroupMemberIds } from './turn-order'

/** Lists the turns that wait off the board, oldest first. */
export const listWaitingTurns = <T extends GameTypeMap>(
  campaign: Campaign<T>,
): WaitingTurn<T['turnState']>[] =>
  (Object.values(campaign.waitingTurns ?? {}) as WaitingTurn<T['turnState']>[]).sort(
    (first, second) =>
      first.wait.startedAt.localeCompare(second.wait.startedAt) ||
      (first.wait.sequence ?? 0) - (second.wait.sequence ?? 0),
  )

/** True if `turn` has ended in the turn order, so that its new events are inserted at `wait.sequence`. */
export const isLateTurn = (turn: Turn | null): turn is WaitingTurn & { wait: { sequence: number } } =>
  typeof turn?.wait?.sequence === 'number'

/** Lists the ids of the turn's actor and of each character that it awaits. */
export const listInvolvedIds = (
  campaign: Campaign,
  turn: Turn,
  listPendingDecisions: ListPendingDecisions,
): Id[] => [turn.characterId, ...listPendingDecisions(campaign, turn).map(({ character }) => character.id)]

/** Lists the active encounter's combatants who cannot begin or finish this round's turn until an answer arrives. */
export function listBlockedCombatantIds(
  campaign: Campaign,
  listPendingDecisions: ListPendingDecisions,
): Id[] {
  const encounter = campaign.encounters[campaign.activeEncounterId ?? '']
  if (!encounter) return []
  const blockedIds = listWaitingTurns(campaign)
    .filter(({ wait }) => wait.encounterId === encounter.id)
    .flatMap((turn) =>
      listInvolvedIds(campaign, turn, listPendingDecisions).filter((characterId) => {
        const combatant = encounter.combatants[characterId]
        if (!combatant || combatant.reserve) return false
        return (
          (characterId === turn.characterId && turn.wait.isTurnEndPending) ||
          (encounter.lastTurnRound[characterId] ?? 0) < encounter.round ||
          combatant.delayedTurn !== null
        )
      }),
    )
  const unrankedIds = listAwaitedRolls(campaign)
    .filter(({ kind, encounterId }) => kind === 'initiative' && encounterId === encounter.id)
    .flatMap(({ rollers }) => rollers.flatMap(({ character }) => listGroupMemberIds(encounter, character.id)))
    .filter(
      (characterId) =>
        encounter.combatants[characterId]?.initiative === null &&
        !encounter.combatants[characterId].reserve &&
        (encounter.lastTurnRound[characterId] ?? 0) < encounter.round,
    )
  return [...new Set([...blockedIds, ...unrankedIds])]
}

/** True if the round cannot go on, because only `blockedIds` have a turn left in it. */
export const isRoundBlocked = (encounter: Encounter, blockedIds: readonly Id[]): boolean =>
  encounter.hasTurnOrder &&
  !encounter.turn &&
  blockedIds.length > 0 &&
  Object.values(encounter.combatants).every(
    ({ id, reserve, delayedTurn }) =>
      reserve || blockedIds.includes(id) || (encounter.lastTurnRound[id] === encounter.round && !delayedTurn),
  )
