import * as z from 'zod'
import { createBreakdown } from '../dice/breakdown'
import { requireCombatant } from '../encounter/combatants'
import { insertByInitiative, moveBefore, rollInitiative } from '../encounter/initiative'
import { initiativeRollKind } from '../encounter/initiative-roll-kind'
import { recordPublicTurn } from '../encounter/public-turn'
import {
  advanceTurn,
  beginOffTurnAction,
  beginRound,
  endOffTurnAction,
  finishCurrentTurn,
  hasPendingTurn,
  recordStatusChange,
  resumeTurnOrder,
} from '../encounter/turns'
import { answerAwaitedRoll, beginAwaitedRoll } from '../engine/awaited-rolls'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { initiativeEvent } from '../log/shared-events'
import type { Id } from '../model/character'
import { findAwaitedRoll } from '../queries/awaited-rolls'
import {
  createCharacterRef,
  getCurrentTurn,
  getDisplayName,
  requireCharacter,
  requireEncounter,
} from '../queries/selectors'
import { listGroupMemberIds, listIdsToPromptForInitiative } from '../queries/turn-order'
import { isRoundBlocked, listBlockedCombatantIds } from '../queries/waiting-turns'
import { throwUserError } from '../util/errors'
import { createIntegerSchema, idSchema, manualRollSchema } from '../util/field-schemas'
import { formatList } from '../util/text'

const formatNames = (context: CommandContext, ids: readonly Id[]): string =>
  formatList(ids.map((characterId) => getDisplayName(context.draft, characterId)))

export const sharedTurnCommands = {
  /** Ends the current turn or off-turn action. If there is none, begins the first or next round. */
  'turn.next': defineCommand('board', z.object({}), (context) => {
    const turn = getCurrentTurn(context.draft)
    if (turn) {
      const turnLabel = context.draft.offTurnAction ? 'action' : 'turn'
      finishCurrentTurn(context)
      return `End ${getDisplayName(context.draft, turn.characterId)}’s ${turnLabel}`
    }
    const encounter = requireEncounter(context.draft)
    if (encounter.turnOrder.length === 0) throwUserError('Add someone first.')
    const awaitingIds = listIdsToPromptForInitiative(context.draft, encounter)
    if (awaitingIds.length > 0)
      throwUserError(`Type or roll initiative for ${formatNames(context, awaitingIds)} first.`)
    const blockedIds = listBlockedCombatantIds(context.draft, context.engine.listPendingDecisions)
    if (isRoundBlocked(encounter, blockedIds))
      throwUserError(
        `The round waits for ${formatNames(context, blockedIds)}. Enter the answer, or go on without them.`,
      )
    if (encounter.hasTurnOrder) advanceTurn(context)
    else beginRound(context, encounter)
    return `Begin round ${encounter.round}`
  }),

  'turn.delay': defineCommand('board', z.object({ afterId: idSchema.optional() }), (context, input) => {
    endOffTurnAction(context)
    const encounter = requireEncounter(context.draft)
    const turn = encounter.turn ?? throwUserError('It is nobody’s turn.')
    const otherIds = encounter.turnOrder.filter(
      (characterId) => characterId !== turn.characterId && hasPendingTurn(encounter, characterId),
    )
    const afterId = input.afterId ?? otherIds[0]
    if (afterId === undefined || !otherIds.includes(afterId))
      throwUserError('Nobody is left to go first in this round.')
    const combatant = requireCombatant(encounter, turn.characterId)
    combatant.delayedTurn = turn
    combatant.groupId = null
    recordPublicTurn(encounter, turn.characterId)
    encounter.turn = null
    const lastGroupMemberId = listGroupMemberIds(encounter, afterId).at(-1) ?? afterId
    const remainingIds = encounter.turnOrder.filter((characterId) => characterId !== combatant.id)
    moveBefore(encounter, [combatant.id], remainingIds[remainingIds.indexOf(lastGroupMemberId) + 1] ?? null)
    recordStatusChange(context, combatant.id, 'delays')
    advanceTurn(context)
    return `Delay ${getDisplayName(context.draft, combatant.id)}’s turn`
  }),

  /** Begins an off-turn action, in or outside an encounter. */
  'turn.beginOffTurnAction': defineCommand(
    'board',
    z.object({ characterId: idSchema }),
    (context, { characterId }) => {
      beginOffTurnAction(context, characterId)
      return `Let ${getDisplayName(context.draft, characterId)} act`
    },
  ),

  'initiative.roll': defineCommand(
    'board',
    z.object({ characterId: idSchema, dice: manualRollSchema }),
    (context, { characterId, dice }) => {
      const encounter = requireEncounter(context.draft)
      requireCombatant(encounter, characterId)
      const awaitedRoll = findAwaitedRoll(context.draft, initiativeRollKind.kind, characterId, encounter.id)
      if (awaitedRoll) {
        answerAwaitedRoll(context, initiativeRollKind, awaitedRoll, characterId, dice)
        resumeTurnOrder(context)
      } else rollInitiative(context, characterId, dice)
      return `Roll ${getDisplayName(context.draft, characterId)}’s initiative`
    },
  ),

  /** Awaits every missing initiative die, so that the other combatants can act. */
  'initiative.wait': defineCommand('board', z.object({}), (context) => {
    const characterIds = listIdsToPromptForInitiative(context.draft, requireEncounter(context.draft))
    if (characterIds.length === 0) throwUserError('No initiative die is missing.')
    for (const characterId of characterIds) {
      const rollers = [{ character: createCharacterRef(context.draft, characterId), roll: null }]
      const { dice } = context.game.getInitiativeSpec(
        requireCharacter(context.draft, characterId),
        context.draft.rulings,
      )
      // A ruling may have removed the die since the combatant joined.
      if (dice) beginAwaitedRoll(context, initiativeRollKind, rollers, null)
      else rollInitiative(context, characterId, null)
    }
    resumeTurnOrder(context)
    return `Wait for the initiative of ${formatNames(context, characterIds)}`
  }),

  'initiative.set': defineCommand(
    'board',
    z.object({ characterId: idSchema, value: createIntegerSchema('Initiative', -99, 999) }),
    (context, input) => {
      requireCombatant(requireEncounter(context.draft), input.characterId)
      insertByInitiative(context, input.characterId, input.value)
      const character = createCharacterRef(context.draft, input.characterId)
      recordEvent(
        context,
        initiativeEvent.create(
          { character, roll: null, breakdown: createBreakdown(['by the GM', input.value]) },
          { participants: [character] },
        ),
      )
      return `Set ${character.name}’s initiative`
    },
  ),

  'order.move': defineCommand(
    'board',
    z.object({ characterId: idSchema, beforeId: idSchema.nullable() }),
    (context, { characterId, beforeId }) => {
      const encounter = requireEncounter(context.draft)
      requireCombatant(encounter, characterId)
      const movedIds = listGroupMemberIds(encounter, characterId)
      if (beforeId === null || !movedIds.includes(beforeId)) moveBefore(encounter, movedIds, beforeId)
      return `Move ${formatNames(context, movedIds)}`
    },
  ),
}
