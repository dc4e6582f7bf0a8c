import type * as z from 'zod'
import type { DieRoller } from '../dice/roll'
import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { LogEvent } from '../model/event'
import type { GameDefinition, GameTypeMap } from '../model/game-definition'
import type { GameEngine } from './game-engine'

export const SCREENS = ['board', 'roster', 'powers', 'prep', 'notes', 'log', 'rules'] as const
export type Screen = (typeof SCREENS)[number]

/**
 * Where a command's change is visible. `sheet` is a character sheet, on either the board or the roster, and `entry`
 * a log entry, on either the board or the log.
 */
export const AFFECTED_SCREENS = [...SCREENS, 'sheet', 'entry'] as const
export type AffectedScreen = (typeof AFFECTED_SCREENS)[number]

/** The impure inputs of a command, which the main process supplies. */
export interface CommandEnvironment {
  rollDie: DieRoller
  generateId(): Id
  timestamp: string
  findEvent(encounterId: Id | null, id: Id): LogEvent | undefined
  /** Reads all events of one log section, in sequence order. */
  listEvents(encounterId: Id | null): LogEvent[]
  /** A long command calls this with the fraction of its work that is done. */
  reportProgress?: (fraction: number) => void
}

/** A message for the GM about a command's side effects. */
export interface Notice {
  text: string
  details: string[]
}

/** The first argument of every command handler. */
export interface CommandContext<T extends GameTypeMap = GameTypeMap> extends CommandEnvironment {
  /** The current state. Handlers read and write this. */
  draft: Campaign<T>
  /** `draft.characters` as a read-only record that is cheap to iterate. */
  getReadonlyCharacters(): Campaign<T>['characters']
  /** The state before the command, for comparing with `draft`. */
  previousState: Campaign<T>
  game: GameDefinition<T>
  engine: GameEngine<T>
  /** True while the Secret switch is on. */
  secret: boolean
  addedEvents: LogEvent[]
  removedEvents: LogEvent[]
  /** Ids of the records that the command created, returned to the renderer. */
  createdIds: Id[]
  notices: Notice[]
}

export interface CommandSpec<Input extends z.ZodType = z.ZodType, T extends GameTypeMap = GameTypeMap> {
  /** The screen that is shown when the command is undone. */
  screen: AffectedScreen
  input: Input
  /** Changes `context.draft`, or throws a `UserError`. Returns the undo label. */
  run(context: CommandContext<T>, input: z.output<Input>): string
}

type CommandFactory<T extends GameTypeMap> = <Input extends z.ZodType>(
  screen: AffectedScreen,
  input: Input,
  run: (context: CommandContext<T>, input: z.output<Input>) => string,
) => CommandSpec<Input, T>

export const createCommandFactory =
  <T extends GameTypeMap>(): CommandFactory<T> =>
  (screen, input, run) => ({ screen, input, run })

export const defineCommand = createCommandFactory<GameTypeMap>()
