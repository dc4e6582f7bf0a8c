import type { CommandContext } from '../engine/command-context'
import type { Turn, WaitingTurn } from '../model/encounter'
import { getActiveEncounter } from '../queries/selectors'
import { applyConditionDamage, createBoundaryExpirer } from './conditions'
import { recordPublicTurn } from './public-turn'

export function applyPendingTurnEnd(context: CommandContext, { characterId, wait }: Turn): void {
  if (!wait?.isTurnEndPending) return
  wait.isTurnEndPending = false
  applyConditionDamage(context, characterId)
  createBoundaryExpirer(context)(characterId, 'end')
}

/**
 * Moves the current `turn` to `waitingTurns`. If one of its actions is open, the turn ends in the turn order now, and a
 * sequence is reserved for its late events. Otherwise its events are logged when it is played.
 */
export function suspendTurn(context: CommandContext, turn: Turn): void {
  const { draft, engine } = context
  const encounter = getActiveEncounter(draft)
  const isEncounterTurn = draft.offTurnAction === null
  const position = {
    startedAt: context.timestamp,
    encounterId: encounter?.id ?? null,
    round: encounter?.round ?? 0,
  }
  turn.wait ??= { id: context.generateId(), ...position, sequence: null, isTurnEndPending: isEncounterTurn }
  if (
    turn.wait.sequence === null &&
    engine.listPendingDecisions(draft, turn).some(({ actionId }) => actionId)
  ) {
    engine.endTurn(context, turn)
    Object.assign(turn.wait, position, { sequence: ++draft.eventCount })
    applyPendingTurnEnd(context, turn)
  }
  ;(draft.waitingTurns ??= {})[turn.wait.id] = turn as WaitingTurn
  draft.offTurnAction = null
  if (!encounter || !isEncounterTurn) return
  recordPublicTurn(encounter, turn.characterId)
  encounter.turn = null
}

/** Closes a waiting turn with the inputs that it has. */
export function closeWaitingTurn(context: CommandContext, turn: WaitingTurn, isComplete = true): void {
  context.engine.endTurn(context, turn)
  if (isComplete) applyPendingTurnEnd(context, turn)
  else createBoundaryExpirer(context)(turn.characterId, 'end')
  delete context.draft.waitingTurns?.[turn.wait.id]
}
