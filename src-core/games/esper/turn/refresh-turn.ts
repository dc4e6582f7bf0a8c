// Runs after every command, and updates the current turn and off-turn action for changes outside their own inputs.
import { recomputeRunningTotals } from '../../../engine/recompute-totals'
import { correctionEvent, damageEvent } from '../../../log/shared-events'
import type { Turn } from '../../../model/encounter'
import { getEffectiveChanges, isTrackChangeOf } from '../../../queries/changes'
import {
  findCharacter,
  getActiveEncounter,
  getTrackValue,
  hasConditionFlag,
  requireCharacter,
} from '../../../queries/selectors'
import { isLateTurn } from '../../../queries/waiting-turns'
import { cloneJson } from '../../../util/clone'
import { catchUserError } from '../../../util/errors'
import { requireUsableEffects } from '../price-book/builds'
import { getHealthState, getHp, needsCollapseCheck } from '../rules/health'
import type { EsperContext } from '../types'
import { refreshPendingCollapse } from './lifecycle'
import { resolveTurn } from './resolve'
import type { EsperTurnState } from './schema'
import { applyTurnUpdate, requireAction } from './update-turn'

/** The key of the event of this turn that made the actor unconscious, if any. */
const findFallEventKey = ({ characterId, events }: Turn<EsperTurnState>): string | undefined =>
  events.find(({ event }) =>
    event.changes.some(
      (change) =>
        'track' in change &&
        change.character.id === characterId &&
        change.track === 'unconscious' &&
        change.delta > 0,
    ),
  )?.key

/** The value that `turn.state.fall` must have now. */
function computeFall(context: EsperContext, turn: Turn<EsperTurnState>): EsperTurnState['fall'] {
  const { characterId, state: turnState } = turn
  if (getHealthState(requireCharacter(context.draft, characterId)) === 'standing') {
    // Amending or correcting the cause cancels a fall. Healing does not.
    const previousCharacter = findCharacter(context.previousState, characterId)
    const isCancelled =
      previousCharacter &&
      getHealthState(previousCharacter) !== 'standing' &&
      !context.addedEvents.some(({ kind }) => kind === damageEvent.kind)
    return isCancelled ? null : turnState.fall
  }
  const { canAct, actionResults } = resolveTurn(cloneJson(turnState))
  if (!canAct) return null
  const key = findFallEventKey(turn)
  if (key !== undefined) {
    // The index is -1 where the power dice caused the fall.
    const index = turnState.actions.findIndex(({ id }) => key.startsWith(`${id}:`))
    return { priorActionIds: turnState.actions.slice(0, index + 1).map(({ id }) => id) }
  }
  // A late turn precedes whatever has made its actor fall since.
  if (isLateTurn(turn)) return turnState.fall
  const startedActions = actionResults.filter(
    ({ action, allocation, pendingRolls }) => allocation.ok && (action.roll || pendingRolls.length === 0),
  )
  return turnState.fall ?? { priorActionIds: startedActions.map(({ action }) => action.id) }
}

function updateFall(context: EsperContext, turn: Turn<EsperTurnState>): void {
  const fall = cloneJson(computeFall(context, turn))
  if (JSON.stringify(fall) !== JSON.stringify(turn.state.fall))
    applyTurnUpdate(context, turn, (turnState) => (turnState.fall = fall))
}

/** Blocks an action with pending rolls while one of its effects is unusable. A completed action is unaffected. */
function updateBlockedActions(context: EsperContext, turn: Turn<EsperTurnState>): void {
  const { actions, improvisedEffectIds } = turn.state
  for (const { id, name, declaration, blockedReason } of actions) {
    if (declaration.build.effectIds.length === 0) continue
    const { sheet } = requireCharacter(context.draft, turn.characterId)
    const result = catchUserError(() =>
      requireUsableEffects(declaration.build, sheet, context.draft.gameData.effects, improvisedEffectIds),
    )
    const reason = result.ok ? null : result.message
    if (reason === blockedReason) continue
    const actionResult = resolveTurn(cloneJson(turn.state)).actionResults.find(
      ({ action }) => action.id === id,
    )
    if (actionResult?.allocation.ok && actionResult.pendingRolls.length === 0) continue
    applyTurnUpdate(context, turn, (turnState) => (requireAction(turnState, id).blockedReason = reason))
    if (reason && actionResult)
      context.notices.push({
        text: `${turn.state.character.name}’s ${name || 'action'} is on hold. Change it or withdraw it.`,
        details: [reason],
      })
  }
}

/** After a correction, recomputes a rolled collapse check at the corrected HP, or removes it if none was due. */
function recomputeRolledCollapse(context: EsperContext, turn: Turn<EsperTurnState>): void {
  const { collapse } = turn.state
  const checkEvent = turn.events.find(({ key }) => key === 'collapse')?.event
  if (!collapse || !checkEvent) return
  const eventsById = new Map(
    [...context.listEvents(checkEvent.encounterId), ...context.addedEvents].map((event) => [event.id, event]),
  )
  const changesSinceCheck = [...eventsById.values()]
    .filter(({ sequence, kind }) => sequence >= checkEvent.sequence && kind !== correctionEvent.kind)
    .flatMap((event) => getEffectiveChanges(context.draft, event))
    .filter((change) => isTrackChangeOf(change, turn.characterId))
  const esper = requireCharacter(context.draft, turn.characterId)
  const getDelta = (track: string): number =>
    changesSinceCheck.reduce((sum, change) => sum + (change.track === track ? change.delta : 0), 0)
  const hp = getHp(esper) + getDelta('wounds')
  const wasUnconscious = getTrackValue(esper, 'unconscious') > getDelta('unconscious')
  if (hp === collapse.hp && wasUnconscious === collapse.wasUnconscious) return
  const isDue = needsCollapseCheck(hp, collapse.maxHp, wasUnconscious ? 'unconscious' : 'standing')
  applyTurnUpdate(context, turn, (turnState) => {
    // A confirmed death is cleared if the corrected HP is no longer fatal.
    const stateOverride =
      collapse.stateOverride === 'dead' && hp > collapse.hp && hp > -collapse.maxHp
        ? null
        : collapse.stateOverride
    turnState.collapse = isDue ? { ...cloneJson(collapse), hp, wasUnconscious, stateOverride } : null
    if (wasUnconscious !== collapse.wasUnconscious)
      turnState.turnMode = wasUnconscious || hasConditionFlag(esper, 'skipsTurn') ? 'lost' : 'turn'
  })
}

export function refreshCurrentTurns(context: EsperContext): void {
  const encounterTurn = getActiveEncounter(context.draft)?.turn
  if (
    (encounterTurn || context.draft.offTurnAction) &&
    context.addedEvents.some(({ kind }) => kind === correctionEvent.kind)
  ) {
    // The updates below read tracks, which are final only once the correction is reconciled.
    recomputeRunningTotals(context)
    if (encounterTurn) recomputeRolledCollapse(context, encounterTurn)
  }
  for (const turn of [encounterTurn, context.draft.offTurnAction]) {
    if (!turn) continue
    refreshPendingCollapse(context, turn)
    updateBlockedActions(context, turn)
    updateFall(context, turn)
  }
}
