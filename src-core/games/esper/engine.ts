import type { GameEngine } from '../../engine/game-engine'
import { actionCommands } from './commands/action-commands'
import { checkCommands, checkRollKind } from './commands/check-commands'
import { priceBookCommands } from './commands/price-book-commands'
import { proposalCommands } from './commands/proposal-commands'
import { restCharacter } from './commands/rest'
import { turnCommands } from './commands/turn-commands'
import { esperGame } from './definition'
import { eventSchemas } from './events/schemas'
import { copySideSettings, forecastSettingsSchema } from './forecast/settings'
import { esperHandoutAdapter } from './handouts'
import { buildKitData } from './player-kit/build-kit-data'
import { parseProposals } from './player-kit/proposal-schema'
import {
  deriveSheetFields,
  reportRulingChange,
  reportSheetEdit,
  updateEffectConditions,
} from './price-book/change-notices'
import { createPriceBook } from './price-book/default-effects'
import { mapSheetReferences, reuseSections } from './price-book/reuse-sections'
import { priceBookSchema } from './price-book/schema'
import { esperRosterAdapter } from './roster-adapter'
import { sheetSchema } from './sheet'
import { listPendingDecisions } from './turn/decisions'
import { beginTurn, createOffTurnState, endTurn, getPendingInputMessage } from './turn/lifecycle'
import { refreshCurrentTurns } from './turn/refresh-turn'
import { esperTurnStateSchema } from './turn/schema'
import type { EsperTypes } from './types'

export const esperCommands = {
  ...turnCommands,
  ...actionCommands,
  ...checkCommands,
  ...priceBookCommands,
  ...proposalCommands,
}

export const esperEngine: GameEngine<EsperTypes> = {
  game: esperGame,
  sheetSchema,
  gameDataSchema: priceBookSchema,
  turnStateSchema: esperTurnStateSchema,
  planDataSchema: forecastSettingsSchema,
  copySideSettings,
  eventSchemas,
  deriveSheetFields,
  reuseSections,
  mapSheetReferences,
  createGameData: createPriceBook,
  commands: esperCommands,
  rosterAdapter: esperRosterAdapter,
  handoutAdapter: esperHandoutAdapter,
  playerKit: { buildData: buildKitData, parseProposals },
  beginTurn,
  createOffTurnState,
  getPendingInputMessage,
  listPendingDecisions,
  awaitedRollKinds: [checkRollKind],
  endTurn,
  restCharacter,
  afterCommand: refreshCurrentTurns,
  encounterScopedTracks: ['stored'],
  afterRuling: reportRulingChange,
  afterSheetEdit: reportSheetEdit,
  afterConditionKindChange: updateEffectConditions,
}
