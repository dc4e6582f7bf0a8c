import { esperGame } from '../games/esper/definition'
import { psiGame } from '../games/psi/definition'
import type { GameId } from '../model/campaign'
import type { GameDefinition } from '../model/game-definition'

export const gameDefinitions: Record<GameId, GameDefinition> = { esper: esperGame, psi: psiGame }
