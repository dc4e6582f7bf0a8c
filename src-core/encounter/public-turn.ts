import type { Id } from '../model/character'
import type { Encounter } from '../model/encounter'
import { isHiddenFromPlayers } from '../queries/selectors'

/** Sets `lastPublicTurn` if the combatant has the current turn and is visible. Call it before the turn ends or is hidden. */
export function recordPublicTurn(encounter: Encounter, combatantId: Id): void {
  if (encounter.turn?.characterId === combatantId && !isHiddenFromPlayers(encounter.combatants[combatantId]))
    encounter.lastPublicTurn = { combatantId, round: encounter.round }
}
