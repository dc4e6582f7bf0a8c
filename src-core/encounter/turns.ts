import type { CommandContext } from '../engine/command-context'
import { recordEvent } from '../engine/record-event'
import { reminderEvent } from '../log/clock-events'
import { type CombatantStatusChange, combatantStatusEvent, roundStartEvent } from '../log/shared-events'
import type { Id } from '../model/character'
import type { Encounter, Turn } from '../model/encounter'
import type { HealthSnapshot } from '../model/event'
import { isExpiredAfterRound } from '../queries/durations'
import { createHealthSnapshot } from '../queries/health-snapshot'
import {
  createCharacterRef,
  getActiveEncounter,
  hasConditionFlag,
  requireCharacter,
  requireEncounter,
} from '../queries/selectors'
import { listIdsToPromptForInitiative } from '../queries/turn-order'
import { listBlockedCombatantIds, listWaitingTurns } from '../queries/waiting-turns'
import { throwUserError } from '../util/errors'
import {
  applyConditionDamage,
  type BoundaryExpirer,
  createBoundaryExpirer,
  expireConditions,
} from './conditions'
import { resetInitiatives, rollMissingInitiatives } from './initiative'
import { recordPublicTurn } from './public-turn'
import { applyPendingTurnEnd, closeWaitingTurn, suspendTurn } from './waiting-turns'

export function recordStatusChange(
  context: CommandContext,
  characterId: Id,
  status: CombatantStatusChange,
  secret = false,
): void {
  const characterRef = createCharacterRef(context.draft, characterId)
  recordEvent(
    context,
    combatantStatusEvent.create(
      { character: characterRef, status },
      { participants: [characterRef], secret },
    ),
  )
}

export function captureHealthSnapshot({
  game,
  previousState,
  draft,
  addedEvents,
  removedEvents,
}: CommandContext): HealthSnapshot {
  const { combatants } = requireEncounter(draft)
  const changedIds = new Set(
    [...addedEvents, ...removedEvents].flatMap(({ changes }) => changes.map(({ character }) => character.id)),
  )
  // Only changed combatants are read from the draft: drafting all 200 would take milliseconds.
  return createHealthSnapshot(game, previousState)
    .filter(({ character }) => character.id in combatants)
    .map((point) => {
      if (!changedIds.has(point.character.id)) return point
      const { current, isDown } = game.getHealth(requireCharacter(draft, point.character.id))
      return { ...point, current, isDown }
    })
}

/** True if the combatant has a turn to take or to finish in the current round. */
export function hasPendingTurn(encounter: Encounter, characterId: Id): boolean {
  const combatant = encounter.combatants[characterId]
  if (!combatant || combatant.reserve) return false
  return (encounter.lastTurnRound[characterId] ?? 0) < encounter.round || combatant.delayedTurn !== null
}

/** Begins a combatant's turn, or skips it if the engine creates no turn state. */
function beginTurn(
  context: CommandContext,
  encounter: Encounter,
  characterId: Id,
  expireAtBoundary: BoundaryExpirer,
): void {
  const combatant = encounter.combatants[characterId]
  if (combatant?.delayedTurn) {
    encounter.turn = combatant.delayedTurn
    combatant.delayedTurn = null
    return
  }
  encounter.lastTurnRound[characterId] = encounter.round
  expireAtBoundary(characterId, 'start')
  const character = requireCharacter(context.draft, characterId)
  const turnState = context.engine.beginTurn(context, character)
  if (turnState !== null) {
    encounter.turn = { characterId, state: turnState, events: [] }
    return
  }
  if (hasConditionFlag(character, 'skipsTurn') && !context.game.getHealth(character).isDown) {
    const isCauseSecret = Object.values(character.conditions).every(
      (condition) => condition.secret || !condition.skipsTurn,
    )
    recordStatusChange(context, characterId, 'skips', isCauseSecret)
  }
  applyConditionDamage(context, characterId)
  expireAtBoundary(characterId, 'end')
}

export function beginRound(context: CommandContext, encounter: Encounter): void {
  const endedRound = encounter.round
  expireConditions(context, (condition) => isExpiredAfterRound(condition, endedRound))
  encounter.round += 1
  recordEvent(
    context,
    roundStartEvent.create({ round: encounter.round, healthSnapshot: captureHealthSnapshot(context) }),
  )
  for (const { round, text } of encounter.reminders)
    if (round === encounter.round) recordEvent(context, reminderEvent.create({ text }, { secret: true }))
  if (endedRound > 0 && encounter.hasTurnOrder && context.game.shouldRollEveryRound(context.draft.rulings)) {
    resetInitiatives(context, encounter)
    rollMissingInitiatives(context)
  }
}

/**
 * Begins the next pending turn, passing over blocked combatants. Stops if only they are left in the round, if a new round
 * needs manual initiative rolls, or if no combatant can act.
 */
export function advanceTurn(context: CommandContext): void {
  const encounter = requireEncounter(context.draft)
  const expireAtBoundary = createBoundaryExpirer(context)
  for (let isNewRound = false; !encounter.turn; isNewRound = true) {
    const blockedIds = listBlockedCombatantIds(context.draft, context.engine.listPendingDecisions)
    for (const characterId of encounter.turnOrder) {
      const mayHaveTurn =
        (encounter.lastTurnRound[characterId] ?? 0) < encounter.round ||
        isDelayedOrCurrent(context, characterId)
      if (!mayHaveTurn || blockedIds.includes(characterId) || !hasPendingTurn(encounter, characterId))
        continue
      beginTurn(context, encounter, characterId, expireAtBoundary)
      if (encounter.turn) return
    }
    if (isNewRound || blockedIds.length > 0 || encounter.turnOrder.length === 0) return
    beginRound(context, encounter)
    if (
      context.game.shouldRollEveryRound(context.draft.rulings) &&
      listIdsToPromptForInitiative(context.draft, encounter).length > 0
    )
      return
  }
}

/** Reads `previousState`, to avoid drafting each of 200 combatants. */
function isDelayedOrCurrent({ previousState, draft }: CommandContext, characterId: Id): boolean {
  const encounter = previousState.encounters[draft.activeEncounterId ?? '']
  return (
    encounter?.turn?.characterId === characterId || Boolean(encounter?.combatants[characterId]?.delayedTurn)
  )
}

export function assertTurnComplete(context: CommandContext, turn: Turn): void {
  const pendingInputMessage = context.engine.getPendingInputMessage(context, turn)
  if (pendingInputMessage) throwUserError(pendingInputMessage)
}

/** Ends the off-turn action. A resumed turn that still lacks a required answer waits again instead. */
export function endOffTurnAction(context: CommandContext): void {
  const { draft, engine } = context
  const turn = draft.offTurnAction
  if (!turn) return
  if (turn.wait && engine.listPendingDecisions(draft, turn).some(({ isOptional }) => !isOptional))
    return suspendTurn(context, turn)
  closeOffTurnAction(context, turn)
}

function closeOffTurnAction(context: CommandContext, turn: Turn): void {
  context.engine.endTurn(context, turn)
  context.draft.offTurnAction = null
  applyPendingTurnEnd(context, turn)
}

/** Calls `advanceTurn` if a round is in progress, no turn is open and no initiative is missing. */
export function resumeTurnOrder(context: CommandContext): void {
  const encounter = getActiveEncounter(context.draft)
  if (!encounter?.hasTurnOrder || encounter.round === 0 || encounter.turn) return
  if (listIdsToPromptForInitiative(context.draft, encounter).length === 0) advanceTurn(context)
}

/** Skips the combatant's turn in the current round, unless it has been taken. */
export function forfeitTurn(context: CommandContext, characterId: Id): void {
  const encounter = requireEncounter(context.draft)
  if (encounter.lastTurnRound[characterId] === encounter.round) return abortTurn(context, characterId)
  encounter.lastTurnRound[characterId] = encounter.round
  const expireAtBoundary = createBoundaryExpirer(context)
  expireAtBoundary(characterId, 'start')
  recordStatusChange(context, characterId, 'skips')
  applyConditionDamage(context, characterId)
  expireAtBoundary(characterId, 'end')
}

export function beginOffTurnAction(context: CommandContext, characterId: Id): void {
  endOffTurnAction(context)
  const character = requireCharacter(context.draft, characterId)
  if (character.template)
    throwUserError(`${character.name} is a template. Add a copy to a fight, or duplicate it.`)
  context.draft.offTurnAction = {
    characterId,
    state: context.engine.createOffTurnState(context, character),
    events: [],
  }
}

export function closeTurn(context: CommandContext, turn: Turn, isComplete = false): void {
  const encounter = requireEncounter(context.draft)
  const { characterId } = turn
  context.engine.endTurn(context, turn)
  recordPublicTurn(encounter, characterId)
  if (encounter.turn?.characterId === characterId) encounter.turn = null
  if (isComplete) applyConditionDamage(context, characterId)
  createBoundaryExpirer(context)(characterId, 'end')
}

/** Closes the combatant's current, delayed or unplayed waiting turn. If it was the current one, call `advanceTurn` afterwards. */
export function abortTurn(context: CommandContext, characterId: Id): void {
  const encounter = getActiveEncounter(context.draft)
  const combatant = encounter?.combatants[characterId]
  const turn = encounter?.turn?.characterId === characterId ? encounter.turn : combatant?.delayedTurn
  if (turn) closeTurn(context, turn)
  if (combatant) combatant.delayedTurn = null
  for (const waitingTurn of listWaitingTurns(context.draft)) {
    const { encounterId, isTurnEndPending } = waitingTurn.wait
    if (waitingTurn.characterId === characterId && encounterId === encounter?.id && isTurnEndPending)
      closeWaitingTurn(context, waitingTurn, false)
  }
}

/** Ends the off-turn action if there is one, and otherwise the current turn. */
export function finishCurrentTurn(context: CommandContext): void {
  const { offTurnAction } = context.draft
  const turn = offTurnAction ?? requireEncounter(context.draft).turn
  if (turn) assertTurnComplete(context, turn)
  if (offTurnAction) {
    closeOffTurnAction(context, offTurnAction)
    if (offTurnAction.wait) resumeTurnOrder(context)
    return
  }
  if (turn) closeTurn(context, turn, true)
  advanceTurn(context)
}
