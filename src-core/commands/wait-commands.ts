import * as z from 'zod'
import {
  advanceTurn,
  assertTurnComplete,
  endOffTurnAction,
  forfeitTurn,
  resumeTurnOrder,
} from '../encounter/turns'
import { closeWaitingTurn, suspendTurn } from '../encounter/waiting-turns'
import { type CommandContext, defineCommand } from '../engine/command-context'
import { describeDecisions, formatDecision } from '../log/decisions'
import type { Id } from '../model/character'
import type { WaitingTurn } from '../model/encounter'
import { getCurrentTurn, getDisplayName, requireEncounter } from '../queries/selectors'
import { isRoundBlocked, listBlockedCombatantIds, listWaitingTurns } from '../queries/waiting-turns'
import { throwUserError } from '../util/errors'
import { idSchema } from '../util/field-schemas'
import { formatList } from '../util/text'

const waitRefSchema = z.object({ waitId: idSchema })

/** Returns the waiting turn `waitId`. Throws if its encounter is paused, because its instances are then unreachable. */
function requireWaitingTurn({ draft }: CommandContext, waitId: Id): WaitingTurn {
  const turn = draft.waitingTurns?.[waitId] ?? throwUserError('That decision is no longer awaited.')
  const encounter = draft.encounters[turn.wait.encounterId ?? '']
  if (encounter && encounter.id !== draft.activeEncounterId) throwUserError(`Resume ${encounter.name} first.`)
  return turn
}

/** Suspends the current turn or off-turn action, and continues the turn order. Returns the undo label. */
export function waitForAnswer(context: CommandContext): string {
  const turn = getCurrentTurn(context.draft) ?? throwUserError('It is nobody’s turn.')
  const decisions = describeDecisions(context.draft, turn, context.engine.listPendingDecisions)
  if (decisions.length === 0) {
    assertTurnComplete(context, turn)
    throwUserError('This turn has no roll or decision to wait for. End it instead.')
  }
  suspendTurn(context, turn)
  resumeTurnOrder(context)
  return `Wait for ${formatList(decisions.map(formatDecision))}`
}

export const waitCommands = {
  'wait.begin': defineCommand('board', z.object({}), waitForAnswer),

  /** Puts a waiting turn on the board as the off-turn action, where the game's own commands answer it. */
  'wait.resume': defineCommand('board', waitRefSchema, (context, { waitId }) => {
    const turn = requireWaitingTurn(context, waitId)
    const { offTurnAction } = context.draft
    if (offTurnAction && !offTurnAction.wait) assertTurnComplete(context, offTurnAction)
    endOffTurnAction(context)
    context.draft.offTurnAction = turn
    delete context.draft.waitingTurns?.[waitId]
    return `Return to ${getDisplayName(context.draft, turn.characterId)}’s turn`
  }),

  /** Closes a waiting turn with the inputs that it has. */
  'wait.cancel': defineCommand('board', waitRefSchema, (context, { waitId }) => {
    closeWaitingTurn(context, requireWaitingTurn(context, waitId))
    resumeTurnOrder(context)
    return 'Stop waiting'
  }),

  /** Ends a round in which only blocked combatants are left. They lose its turn, and open actions keep waiting. */
  'wait.skipTurns': defineCommand('board', z.object({}), (context) => {
    endOffTurnAction(context)
    const encounter = requireEncounter(context.draft)
    const blockedIds = listBlockedCombatantIds(context.draft, context.engine.listPendingDecisions)
    if (!isRoundBlocked(encounter, blockedIds)) throwUserError('The round is not waiting for anyone.')
    for (const turn of listWaitingTurns(context.draft))
      if (turn.wait.encounterId === encounter.id && turn.wait.isTurnEndPending)
        closeWaitingTurn(context, turn)
    for (const characterId of blockedIds) forfeitTurn(context, characterId)
    advanceTurn(context)
    return `Go on without ${formatList(blockedIds.map((characterId) => getDisplayName(context.draft, characterId)))}`
  }),
}
