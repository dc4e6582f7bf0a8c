import type { Campaign } from '../model/campaign'
import type { HealthSnapshot } from '../model/event'
import type { GameDefinition } from '../model/game-definition'
import { createCharacterRef, getActiveEncounter, requireCharacter } from './selectors'

/** Captures the health of every combatant of the active encounter, except reserves. */
export const createHealthSnapshot = (game: GameDefinition, campaign: Campaign): HealthSnapshot =>
  Object.values(getActiveEncounter(campaign)?.combatants ?? {})
    .filter(({ reserve }) => !reserve)
    .map(({ id, side }) => {
      const { current, max, isDown } = game.getHealth(requireCharacter(campaign, id))
      return { character: createCharacterRef(campaign, id), side, current, max, isDown }
    })
