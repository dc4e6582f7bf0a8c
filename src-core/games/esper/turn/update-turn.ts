import { parseFormula, rollFormula } from '../../../dice/formula'
import { parseOrRollDice } from '../../../dice/roll'
import { reconcileTurnEvents } from '../../../encounter/reconcile-turn'
import type { Turn } from '../../../model/encounter'
import { findCharacter, getCurrentTurn, getDisplayName, requireCharacter } from '../../../queries/selectors'
import { isLateTurn } from '../../../queries/waiting-turns'
import { cloneJson } from '../../../util/clone'
import { throwUserError } from '../../../util/errors'
import { CHECK_DICE } from '../rules/check'
import type { Esper, EsperContext } from '../types'
import { deriveTurnEvents } from './derive-events'
import { type PendingRoll, resolveTurn } from './resolve'
import type { AttackTarget, DeclaredAction, EsperTurnState } from './schema'

export const requireAction = (turnState: EsperTurnState, actionId: string | null): DeclaredAction =>
  turnState.actions.find((action) => action.id === actionId) ??
  throwUserError('That action is no longer in this turn.')

export const requireTarget = (action: DeclaredAction, characterId: string): AttackTarget =>
  action.targets.find((target) => target.character.id === characterId) ??
  throwUserError('They are not a target of that action.')

export function setRoll(
  context: EsperContext,
  turnState: EsperTurnState,
  pendingRoll: PendingRoll,
  manualRoll: string | null,
): void {
  if (pendingRoll.roll === 'collapse') {
    const collapse = turnState.collapse ?? throwUserError('No collapse check is due.')
    Object.assign(collapse, {
      roll: parseOrRollDice(context.rollDie, manualRoll, CHECK_DICE),
      stateOverride: null,
    })
    return
  }
  const action = requireAction(turnState, pendingRoll.actionId)
  if (action.blockedReason) throwUserError(action.blockedReason)
  if (pendingRoll.roll === 'damage')
    action.damageRoll = rollFormula(
      context.rollDie,
      manualRoll,
      parseFormula(action.damageDice ?? throwUserError('It has no damage dice.')),
    )
  else
    (pendingRoll.roll === 'dodge' ? requireTarget(action, pendingRoll.characterId) : action).roll =
      parseOrRollDice(context.rollDie, manualRoll, CHECK_DICE)
}

/** Makes every pending action roll whose character has `rollMode` `app`, and resolves flat damage. */
function rollAutomaticDice(context: EsperContext, turnState: EsperTurnState): void {
  const isAutomatic = ({ roll: rollKind, characterId, actionId }: PendingRoll): boolean => {
    if (rollKind === 'collapse') return false
    const isFlat =
      rollKind === 'damage' &&
      parseFormula(requireAction(turnState, actionId).damageDice ?? '').dice.length === 0
    return isFlat || findCharacter(context.draft, characterId)?.rollMode === 'app'
  }
  const automaticRolls = resolveTurn(turnState).pendingRolls.filter(isAutomatic)
  // Several targets may be waiting for the same damage roll.
  for (const pendingRoll of automaticRolls)
    if (pendingRoll.roll !== 'damage' || !requireAction(turnState, pendingRoll.actionId).damageRoll)
      setRoll(context, turnState, pendingRoll, null)
  if (automaticRolls.length > 0) rollAutomaticDice(context, turnState)
}

/** Applies `mutateState` to the current turn's inputs and derives its events again. Returns the actor's display name. */
export function updateTurn(
  context: EsperContext,
  mutateState: (turnState: EsperTurnState, esper: Esper) => void,
): string {
  const turn = getCurrentTurn(context.draft) ?? throwUserError('It is nobody’s turn.')
  applyTurnUpdate(context, turn, mutateState)
  return getDisplayName(context.draft, turn.characterId)
}

export function applyTurnUpdate(
  context: EsperContext,
  turn: Turn<EsperTurnState>,
  mutateState: (turnState: EsperTurnState, esper: Esper) => void,
): void {
  const turnState = cloneJson(turn.state)
  mutateState(turnState, requireCharacter(context.draft, turn.characterId))
  rollAutomaticDice(context, turnState)
  turn.state = cloneJson(turnState)
  // `mutateState` may have stored parts of the draft, which events must not reference.
  reconcileTurnEvents(context, turn, deriveTurnEvents(cloneJson(turnState), isLateTurn(turn)))
}
