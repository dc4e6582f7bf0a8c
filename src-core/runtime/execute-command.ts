import { discardObsoleteRolls } from '../commands/awaited-roll-commands'
import type {
  AffectedScreen,
  CommandContext,
  CommandEnvironment,
  CommandSpec,
  Notice,
} from '../engine/command-context'
import { createCampaignDraft, type PatchSet } from '../engine/draft'
import { addEncountersToActiveNight } from '../engine/night-sections'
import { recomputeRunningTotals, recordLogSectionLastSequence } from '../engine/recompute-totals'
import { updateSecretNames } from '../engine/secret-names'
import type { Campaign } from '../model/campaign'
import type { Id } from '../model/character'
import type { LogEvent } from '../model/event'
import { throwUserError } from '../util/errors'
import { parseOrThrow } from '../util/field-schemas'
import { gameEngines, sharedCommands } from './engine-registry'

export interface Command {
  name: string
  input: unknown
  secret?: boolean
}

/** The effect of one command, computed but not yet saved. */
export interface CommandResult extends PatchSet {
  label: string
  screen: AffectedScreen
  /** Applied after `removedEvents`, so an amended event is in both. Undo swaps them. */
  addedEvents: LogEvent[]
  removedEvents: LogEvent[]
  createdIds: Id[]
  notices: Notice[]
}

/** The only write path. Returns patches without mutating `previousState`, or throws a `UserError`. */
export function executeCommand(
  previousState: Campaign,
  { name, input, secret = false }: Command,
  environment: CommandEnvironment,
): CommandResult {
  const engine = gameEngines[previousState.game]
  const commandMaps: Record<string, CommandSpec>[] = [sharedCommands, engine.commands]
  const spec =
    commandMaps.find((commandMap) => Object.hasOwn(commandMap, name))?.[name] ??
    throwUserError(`${engine.game.name} has no command “${name}”.`)
  const { campaign, getReadonlyCharacters, listDraftedIds, finishPatches } =
    createCampaignDraft(previousState)
  const context: CommandContext = {
    ...environment,
    draft: campaign,
    getReadonlyCharacters,
    previousState,
    game: engine.game,
    engine,
    secret,
    addedEvents: [],
    removedEvents: [],
    createdIds: [],
    notices: [],
  }
  const label = spec.run(context, parseOrThrow(spec.input, input))
  engine.afterCommand?.(context)
  // Play changes no names.
  if (spec.screen !== 'board') updateSecretNames(context, listDraftedIds())
  recomputeRunningTotals(context)
  discardObsoleteRolls(context)
  recordLogSectionLastSequence(context)
  addEncountersToActiveNight(context)
  const { addedEvents, removedEvents, createdIds, notices } = context
  return { label, screen: spec.screen, addedEvents, removedEvents, createdIds, notices, ...finishPatches() }
}
