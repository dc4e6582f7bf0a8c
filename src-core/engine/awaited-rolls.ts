import type * as z from 'zod'
import { type DiceSpec, parseRoll, type Roll, rollDice } from '../dice/roll'
import type { AwaitedRoll } from '../model/awaited-roll'
import type { Id } from '../model/character'
import type { CharacterRef } from '../model/event'
import type { GameTypeMap } from '../model/game-definition'
import { describeRollPrompt, refreshRollerRef, throwRollNotAwaited } from '../queries/awaited-rolls'
import { findCharacter, getActiveEncounter } from '../queries/selectors'
import { cloneJson } from '../util/clone'
import { throwUserError } from '../util/errors'
import type { CommandContext } from './command-context'

interface CompletedRoller {
  character: CharacterRef
  roll: Roll
}

type CompletedRollers = [CompletedRoller, ...CompletedRoller[]]

const isComplete = (rollers: AwaitedRoll['rollers']): rollers is CompletedRollers =>
  rollers.every(({ roll }) => roll)

/** A roll outside a turn that can wait for its players. */
export interface AwaitedRollKind<Inputs = unknown, T extends GameTypeMap = GameTypeMap> {
  /** The kind of the event that it logs. */
  kind: string
  inputsSchema: z.ZodType<Inputs>
  /** True if it can be answered only while its encounter is active. */
  requiresActiveEncounter?: boolean
  /** Replaces `parseRoll` for typed dice. */
  parseManualRoll?(manualRoll: string, dice: DiceSpec): Roll
  /** True if later play has made the roll unnecessary. */
  isObsolete?(context: CommandContext<T>, awaitedRoll: AwaitedRoll<Inputs>): boolean
  /** Records the roll's one event. The same function resolves a roll that does not wait. */
  resolveRoll(context: CommandContext<T>, rollers: CompletedRollers, inputs: Inputs): void
  /** Runs after each answer. A roll that is now complete has been logged, and is no longer awaited. */
  afterAnswer?(context: CommandContext<T>): void
}

/** Stores a roll that lacks dice, and reserves the next sequence for its event. */
export function beginAwaitedRoll<Inputs, T extends GameTypeMap>(
  context: CommandContext<T>,
  { kind, inputsSchema }: AwaitedRollKind<Inputs, T>,
  rollers: AwaitedRoll['rollers'],
  inputs: Inputs,
  isSecret = false,
): void {
  const { draft } = context
  const encounter = getActiveEncounter(draft)
  const id = context.generateId()
  ;(draft.awaitedRolls ??= {})[id] = {
    id,
    kind,
    startedAt: context.timestamp,
    encounterId: encounter?.id ?? null,
    round: encounter?.round ?? 0,
    sequence: ++draft.eventCount,
    isSecret: isSecret || context.secret,
    rollers: cloneJson(rollers),
    inputs: inputsSchema.parse(cloneJson(inputs)),
  }
}

/** Resolves the roll if every roller has dice, and otherwise awaits it. */
export function resolveOrAwaitRoll<Inputs, T extends GameTypeMap>(
  context: CommandContext<T>,
  rollKind: AwaitedRollKind<Inputs, T>,
  rollers: AwaitedRoll['rollers'],
  inputs: Inputs,
): void {
  if (isComplete(rollers)) rollKind.resolveRoll(context, rollers, inputs)
  else beginAwaitedRoll(context, rollKind, rollers, inputs)
}

/** Stores the dice of `characterId`, which are rolled if `manualRoll` is null. The last answer logs the roll. */
export function answerAwaitedRoll(
  context: CommandContext,
  rollKind: AwaitedRollKind,
  awaitedRoll: AwaitedRoll,
  characterId: Id,
  manualRoll: string | null,
): void {
  const { draft, game, addedEvents } = context
  const { id, encounterId, round, sequence, startedAt, isSecret, rollers } = awaitedRoll
  const rollerIndex = rollers.findIndex(({ character, roll }) => character.id === characterId && !roll)
  const roller = rollers[rollerIndex] ?? throwRollNotAwaited()
  const encounter = draft.encounters[encounterId ?? '']
  const isPaused = encounter && encounterId !== draft.activeEncounterId
  if (isPaused && (rollKind.requiresActiveEncounter || !findCharacter(draft, characterId)))
    throwUserError(`Resume ${encounter.name} first.`)
  const { dice } = describeRollPrompt(game, draft, awaitedRoll, rollerIndex)
  roller.roll =
    manualRoll === null
      ? rollDice(context.rollDie, dice)
      : (rollKind.parseManualRoll ?? parseRoll)(manualRoll, dice)
  const currentRollers = cloneJson(rollers).map(({ character, roll }) => ({
    character: refreshRollerRef(draft, awaitedRoll, character),
    roll,
  }))
  if (!isComplete(currentRollers)) return
  const eventIndex = addedEvents.length
  // The Secret switch applies as it was when the roll was requested.
  rollKind.resolveRoll({ ...context, secret: isSecret }, currentRollers, cloneJson(awaitedRoll.inputs))
  Object.assign(addedEvents[eventIndex] ?? {}, { encounterId, round, sequence, timestamp: startedAt })
  delete draft.awaitedRolls?.[id]
}
