import { registerCampaignHandlers } from './campaigns'
import { registerEditHandlers } from './edits'
import { registerLogHandlers } from './log'
import { registerMenuHandlers } from './menu'
import { registerNightHandlers } from './nights'
import { NotebookSession, registerNoteHandlers } from './notes'
import { registerPlayerKitHandlers } from './player-kit'
import { registerPlayerWindowHandlers } from './player-window'
import { registerPostHandlers } from './post'
import { registerReuseHandlers } from './reuse'
import { registerRosterHandlers } from './roster'
import { registerRosterImportHandlers } from './roster-import'
import type { MainServices } from './services'
import { registerStorageHandlers } from './storage'

/** Registers every handler that the first paint does not need. Importing this module loads the game engines. */
export function registerDeferredHandlers(services: MainServices): void {
  registerCampaignHandlers(services)
  registerEditHandlers(services)
  registerPlayerKitHandlers(services)
  registerStorageHandlers(services)
  registerLogHandlers(services)
  const notebooks = new NotebookSession(services)
  registerNoteHandlers(services, notebooks)
  registerNightHandlers(services, notebooks)
  registerPostHandlers(services)
  registerRosterHandlers(services)
  registerRosterImportHandlers(services)
  registerReuseHandlers(services)
  registerPlayerWindowHandlers(services, notebooks)
  registerMenuHandlers(services)
}
