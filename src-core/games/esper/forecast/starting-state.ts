import type { PlannedCombatant } from '../../../encounter/planned-combatants'
import type { Condition } from '../../../model/character'
import { cloneCharacter } from '../../../queries/characters'
import { findCarriedExpiry } from '../../../queries/condition-rules'
import type { TurnPosition } from '../../../queries/durations'
import { getTrackValue } from '../../../queries/selectors'
import type { HealthState } from '../constants'
import { getHealthState, getHp } from '../rules/health'
import { getMaxStorablePoints } from '../rules/power'
import type { Sheet } from '../sheet'
import { resolveTurn } from '../turn/resolve'
import type { Esper, EsperCampaign } from '../types'

/** The simulated encounter's turn position before round 1. */
export const INITIAL_TURN_POSITION: TurnPosition = { id: 'forecast', round: 0, lastTurnRound: {}, turn: null }

/** A combatant's state immediately after `plan.start`. */
export interface StartingState {
  /** The id that a condition's expiry refers to. */
  id: string
  hp: number
  state: HealthState
  storedPoints: number
  conditions: Condition[]
}

/** `plan.start` ends any action outside an encounter, which stores points as the end of a turn does. */
function computeStoredPoints({ offTurnAction }: EsperCampaign, character: Esper): number {
  const storedPoints = getTrackValue(character, 'stored')
  if (offTurnAction?.characterId !== character.id || offTurnAction.state.turnMode !== 'no fight')
    return storedPoints
  return offTurnAction.state.power
    ? storedPoints + resolveTurn(offTurnAction.state).pointsToStore
    : getMaxStorablePoints(storedPoints)
}

export function computeStartingState(
  campaign: EsperCampaign,
  plannedCombatant: PlannedCombatant<Sheet>,
): StartingState {
  const character = plannedCombatant.isCopy
    ? (cloneCharacter(plannedCombatant.character, plannedCombatant.id) as Esper)
    : plannedCombatant.character
  return {
    id: character.id,
    hp: getHp(character),
    state: getHealthState(character),
    storedPoints: computeStoredPoints(campaign, character),
    conditions: Object.values(character.conditions).map((condition) => ({
      ...condition,
      expiry: findCarriedExpiry(condition, character.id, INITIAL_TURN_POSITION, campaign.encounters),
    })),
  }
}
