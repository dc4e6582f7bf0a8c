import * as z from 'zod'
import type { GameEngine } from '../../engine/game-engine'
import { renameWeaponSkills } from '../../model/weapon'
import { afterEffectsRollKind } from './commands/after-effects'
import { rollCommands } from './commands/roll-commands'
import { sceneCommands } from './commands/scene-commands'
import { skillCommands } from './commands/skill-commands'
import { psiGame } from './definition'
import { psiEventSchemas } from './events/schemas'
import { updateGameDataIndexes } from './game-data-indexes'
import { psiHandoutAdapter } from './handouts'
import { correctBurnEvent, pastRollCommands } from './past-rolls/commands'
import { rebuildRemovedCharacter } from './past-rolls/removed-characters'
import { psiRosterAdapter } from './roster-adapter'
import { gameDataSchema, sheetSchema } from './sheet'
import { listPendingDecisions } from './turn/decisions'
import { beginTurn, createOffTurnState, getPendingInputMessage } from './turn/lifecycle'
import { turnStateSchema } from './turn/schema'
import type { PsiTypes } from './types'

export const psiCommands = { ...rollCommands, ...skillCommands, ...sceneCommands, ...pastRollCommands }

export const psiEngine: GameEngine<PsiTypes> = {
  game: psiGame,
  sheetSchema,
  gameDataSchema,
  turnStateSchema,
  eventSchemas: psiEventSchemas,
  planDataSchema: z.never({ error: 'A psi plan has no game data.' }),
  deriveSheetFields: renameWeaponSkills,
  createGameData: () => ({ owedBurns: {} }),
  commands: psiCommands,
  rosterAdapter: psiRosterAdapter,
  handoutAdapter: psiHandoutAdapter,
  beginTurn,
  createOffTurnState,
  getPendingInputMessage,
  listPendingDecisions,
  awaitedRollKinds: [afterEffectsRollKind],
  // No-op: each roll's changes are applied when it is made.
  endTurn: () => undefined,
  // Psi returns in full when the GM says so, however many days pass.
  restCharacter: (context, characterId) =>
    void psiCommands['psi.rest'].run(context, { characterIds: [characterId] }),
  encounterScopedTracks: [],
  afterCommand: updateGameDataIndexes,
  correctEvent: correctBurnEvent,
  rebuildCharacter: rebuildRemovedCharacter,
}
