import type * as z from 'zod'
import type { HandoutAdapter } from '../export/handouts'
import type { CorrectedAmount } from '../log/correction'
import type { Campaign } from '../model/campaign'
import type { Character, Id } from '../model/character'
import type { ListPendingDecisions } from '../model/decision'
import type { Turn } from '../model/encounter'
import type { LogEvent } from '../model/event'
import type { GameDefinition, GameTypeMap } from '../model/game-definition'
import type { Result } from '../util/errors'
import type { AwaitedRollKind } from './awaited-rolls'
import type { CommandContext, CommandSpec } from './command-context'
import type { ReferenceMapper, ReuseSection } from './reuse-section'
import type { RosterAdapter } from './roster-adapter'

/** The part of a game that changes a campaign. Only main loads it, which keeps zod out of the renderer. */
export interface GameEngine<T extends GameTypeMap = GameTypeMap> {
  game: GameDefinition<T>
  sheetSchema: z.ZodType<T['sheet']>
  gameDataSchema: z.ZodType<T['gameData']>
  turnStateSchema: z.ZodType<T['turnState']>
  /** The data of each of the game's event kinds, keyed by kind. */
  eventSchemas: Record<string, z.ZodType>
  /** The schema of a plan's `gameData`. */
  planDataSchema: z.ZodType<T['planData']>
  /** Returns `planData` after a plan member moves from `oldSide` to `newSide`, which had no member. */
  copySideSettings?(planData: T['planData'], oldSide: string, newSide: string): T['planData']
  /** Returns the sheet fields that follow from an edit of `fields`. */
  deriveSheetFields?(
    previousSheet: T['sheet'],
    fields: Partial<T['sheet']>,
    campaign: Campaign<T>,
  ): Partial<T['sheet']>
  /** Runs after a character's sheet is edited to `sheet`, to report what that breaks. */
  afterSheetEdit?(context: CommandContext<T>, characterId: Id, sheet: T['sheet']): void
  createGameData(timestamp: string): T['gameData']
  commands: Record<string, CommandSpec<z.ZodType, T>>
  /** How the game's characters are generated, imported and exported. */
  rosterAdapter: RosterAdapter<T>
  /** The game's own records that another campaign can reuse. They may refer to conditions. */
  reuseSections?: ReuseSection<T>[]
  /** Replaces the ids of such records in a sheet. */
  mapSheetReferences?(sheet: T['sheet'], mapReference: ReferenceMapper): T['sheet']
  /** The game's printable documents. */
  handoutAdapter: HandoutAdapter<T>
  playerKit?: {
    /** Returns all that the kit of the player character `character` may contain. */
    buildData(campaign: Campaign<T>, character: Character<T['sheet']>, timestamp: string): unknown
    /** Validates each proposal in pasted `text`. */
    parseProposals(text: string): Result<unknown>[]
  }
  /** Creates the state of a new turn, or returns null if the turn is skipped. */
  beginTurn(context: CommandContext<T>, character: Character<T['sheet']>): T['turnState'] | null
  createOffTurnState(context: CommandContext<T>, character: Character<T['sheet']>): T['turnState']
  /** Returns a message naming the input that the turn needs before it can end, or null. */
  getPendingInputMessage(context: CommandContext<T>, turn: Turn<T['turnState']>): string | null
  listPendingDecisions(...parameters: Parameters<ListPendingDecisions<T>>): ReturnType<ListPendingDecisions>
  /** The game's own rolls that can wait outside a turn. Each has an entry in `game.rollPrompts`. */
  awaitedRollKinds: AwaitedRollKind<unknown, T>[]
  /** Closes a turn or off-turn action with the inputs that it has. Never throws a `UserError`. */
  endTurn(context: CommandContext<T>, turn: Turn<T['turnState']>): void
  /** Applies and logs the rest between two nights that are `dayCount` days apart. Logs nothing if nothing changes. */
  restCharacter(context: CommandContext<T>, characterId: Id, dayCount: number): void
  /** The tracks that are reset to 0 when an encounter ends. */
  encounterScopedTracks: string[]
  /** Runs after every command, to update a current turn that the command has made stale. */
  afterCommand?(context: CommandContext<T>): void
  /**
   * Handles `log.correct` for an event whose amounts are inputs of an action. Returns false to use the shared
   * correction.
   */
  correctEvent?(
    context: CommandContext<T>,
    event: LogEvent,
    correctedAmounts: readonly CorrectedAmount[],
  ): boolean
  /** Reconstructs a character that is no longer in the campaign, so that its past events can be recomputed. */
  rebuildCharacter?(
    context: CommandContext<T>,
    characterId: Id,
    amendedEvent: LogEvent,
  ): Character<T['sheet']>
  /** Runs after rulings or imported records change, to report what that reprices or breaks. */
  afterRuling?(context: CommandContext<T>): void
  /** Runs after a condition kind is saved or deleted, to update what refers to it. */
  afterConditionKindChange?(context: CommandContext<T>, kindId: Id): void
}
