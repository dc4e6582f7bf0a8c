import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { Encounter } from '../model/encounter'

/** True if the running or completed encounter has no turn order, and nobody has had a turn in it. */
export function isScene(encounter: Encounter | Campaign['completedEncounters'][Id] | undefined): boolean {
  if (!encounter) return false
  if (!('hasTurnOrder' in encounter)) return encounter.isScene ?? false
  return !encounter.hasTurnOrder && !hasHadTurns(encounter)
}

/** `lastTurnRound` is 0 for a combatant who joined before round 1 to act in the next round. */
export const hasHadTurns = ({ lastTurnRound }: Encounter): boolean =>
  Object.values(lastTurnRound).some((round) => round > 0)
