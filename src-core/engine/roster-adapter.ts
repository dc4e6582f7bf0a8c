import type { Campaign } from '../model/campaign'
import type { Character } from '../model/character'
import type { GameTypeMap } from '../model/game-definition'
import type { Column } from '../spreadsheet/columns'
import type { CommandContext } from './command-context'

/** How a game's characters are generated, imported and exported. */
export interface RosterAdapter<T extends GameTypeMap = GameTypeMap> {
  /** The spreadsheet columns of the sheet's fields. */
  columns: Column[]
  /** Sheet fields that follow from the imported `fields` and that the file leaves blank. */
  inferFields?(gameData: T['gameData'], fields: Partial<T['sheet']>): Partial<T['sheet']>
  /** Creates a generator of NPC sheets. `rank` is one of the game's ranks, or null for a random one. */
  createSheetGenerator(context: CommandContext<T>, rank: number | null): () => T['sheet']
  /** Returns the part of `gameData` that the exported characters refer to. */
  exportDependencies?(campaign: Campaign<T>, characters: readonly Character<T['sheet']>[]): unknown
  importDependencies?(context: CommandContext<T>, dependencies: unknown): void
}
