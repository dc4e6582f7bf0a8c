import * as z from 'zod'
import { initiativeRollKind } from '../encounter/initiative-roll-kind'
import { answerAwaitedRoll, type AwaitedRollKind } from '../engine/awaited-rolls'
import { type CommandContext, defineCommand } from '../engine/command-context'
import type { GameEngine } from '../engine/game-engine'
import { describeRollDecisions, formatDecision } from '../log/decisions'
import type { AwaitedRoll } from '../model/awaited-roll'
import type { Id } from '../model/character'
import { findRoller, listAwaitedRolls, throwRollNotAwaited } from '../queries/awaited-rolls'
import { idSchema, manualRollSchema } from '../util/field-schemas'
import { formatCount } from '../util/text'
import { groupCheckRollKind } from './group-check-commands'

export const listAwaitedRollKinds = (engine: GameEngine): AwaitedRollKind[] => [
  initiativeRollKind,
  groupCheckRollKind,
  ...engine.awaitedRollKinds,
]

export const findAwaitedRollKind = (engine: GameEngine, kind: string): AwaitedRollKind | undefined =>
  listAwaitedRollKinds(engine).find((rollKind) => rollKind.kind === kind)

const requireAwaitedRoll = ({ draft }: CommandContext, awaitedRollId: Id): AwaitedRoll =>
  draft.awaitedRolls?.[awaitedRollId] ?? throwRollNotAwaited()

/** Runs after every command. Discards, with a notice, each roll that is obsolete or whose roller no longer exists. */
export function discardObsoleteRolls(context: CommandContext): void {
  const { draft, previousState, engine, game } = context
  const details = listAwaitedRolls(previousState).flatMap((awaitedRoll) => {
    if (!draft.awaitedRolls?.[awaitedRoll.id]) return []
    const hasMissingRoller = awaitedRoll.rollers.some(
      ({ character, roll }) => !roll && (findRoller(draft, awaitedRoll, character.id)?.template ?? true),
    )
    if (
      !hasMissingRoller &&
      !findAwaitedRollKind(engine, awaitedRoll.kind)?.isObsolete?.(context, awaitedRoll)
    )
      return []
    delete draft.awaitedRolls[awaitedRoll.id]
    return describeRollDecisions(game, previousState, awaitedRoll).map(formatDecision)
  })
  if (details.length > 0)
    context.notices.push({ text: `That ended the wait for ${formatCount(details.length, 'roll')}.`, details })
}

export const awaitedRollCommands = {
  /** Supplies one roller's dice. The app rolls them if `dice` is null. */
  'awaitedRoll.answer': defineCommand(
    'board',
    z.object({ awaitedRollId: idSchema, characterId: idSchema, dice: manualRollSchema }),
    (context, { awaitedRollId, characterId, dice }) => {
      const awaitedRoll = requireAwaitedRoll(context, awaitedRollId)
      const rollKind = findAwaitedRollKind(context.engine, awaitedRoll.kind)
      const decision = describeRollDecisions(context.game, context.draft, awaitedRoll).find(
        ({ character }) => character.id === characterId,
      )
      if (!rollKind || !decision) throwRollNotAwaited()
      answerAwaitedRoll(context, rollKind, awaitedRoll, characterId, dice)
      rollKind.afterAnswer?.(context)
      return `Answer ${formatDecision(decision)}`
    },
  ),

  /** Discards the roll, and logs nothing. */
  'awaitedRoll.cancel': defineCommand(
    'board',
    z.object({ awaitedRollId: idSchema }),
    (context, { awaitedRollId }) => {
      requireAwaitedRoll(context, awaitedRollId)
      delete context.draft.awaitedRolls?.[awaitedRollId]
      return 'Stop waiting'
    },
  ),
}
