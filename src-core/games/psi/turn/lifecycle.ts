import { parseFormula, rollFormula } from '../../../dice/formula'
import { parseOrRollDice } from '../../../dice/roll'
import { reconcileTurnEvents } from '../../../encounter/reconcile-turn'
import type { Turn } from '../../../model/encounter'
import {
  createCharacterRef,
  getCurrentTurn,
  getDisplayName,
  hasConditionFlag,
  requireCharacter,
} from '../../../queries/selectors'
import { cloneJson } from '../../../util/clone'
import { throwUserError } from '../../../util/errors'
import { D20 } from '../constants'
import type { PsiContext, Psychic } from '../types'
import { deriveTurnEvents } from './derive-events'
import { getPassiveAndEffectRolls, getPendingInput, type RollName } from './resolve'
import { resolvePowerAction } from './resolve-power'
import type { PsiAction, PsiTurnState } from './schema'

export const createOffTurnState = (context: PsiContext, { id }: Psychic): PsiTurnState => ({
  character: createCharacterRef(context.draft, id),
  actions: [],
})

export const beginTurn = (context: PsiContext, psychic: Psychic): PsiTurnState | null =>
  hasConditionFlag(psychic, 'skipsTurn') ? null : createOffTurnState(context, psychic)

export function getPendingInputMessage(
  context: PsiContext,
  { characterId, state: turnState }: Turn<PsiTurnState>,
): string | null {
  const pendingInput = turnState.actions.map(getPendingInput).find(Boolean)
  if (!pendingInput) return null
  const name = getDisplayName(context.draft, characterId)
  if (pendingInput === 'burn') return `Choose whether ${name} burns Psi first.`
  return `Type or roll ${pendingInput.startsWith('second') ? 'the other side’s' : `${name}’s ${pendingInput}`} die first, or withdraw the roll.`
}

export const throwMissingDieError = (rollName: string): never =>
  throwUserError(`That roll has no “${rollName}” die.`)

/** Sets the die `rollName` from `manualRoll`, or rolls it if `manualRoll` is null. Burn counts are unchanged. */
export function setRoll(
  context: PsiContext,
  action: PsiAction,
  rollName: RollName,
  manualRoll: string | null,
): void {
  if (action.kind === 'attribute') action.roll = parseOrRollDice(context.rollDie, manualRoll, D20)
  else if (action.kind === 'use') {
    const stage = rollName === 'level' ? 'level' : 'focus'
    action[stage] = {
      roll: parseOrRollDice(context.rollDie, manualRoll, D20),
      burnCount: action[stage]?.burnCount ?? null,
    }
  } else if (rollName === 'first' || rollName === 'second')
    (action[rollName] ?? throwMissingDieError(rollName)).roll = parseOrRollDice(
      context.rollDie,
      manualRoll,
      D20,
    )
  else if (rollName === 'damage') {
    const attack = action.attack ?? throwMissingDieError(rollName)
    attack.damageRoll = rollFormula(context.rollDie, manualRoll, parseFormula(attack.damageFormula))
  } else {
    const passiveAndEffectRolls =
      getPassiveAndEffectRolls(action, rollName.startsWith('second') ? 'second' : 'first') ??
      throwMissingDieError(rollName)
    if (rollName.endsWith('effect'))
      passiveAndEffectRolls.dieRoll = rollFormula(
        context.rollDie,
        manualRoll,
        parseFormula(passiveAndEffectRolls.effectDie),
      )
    else {
      const passive =
        (rollName.endsWith('passive') && passiveAndEffectRolls.passive) || throwMissingDieError(rollName)
      passive.secret ||= context.secret && !passive.roll
      passive.roll = parseOrRollDice(context.rollDie, manualRoll, D20)
    }
  }
}

const getBurnCount = (action?: PsiAction): number =>
  action?.kind === 'use' ? resolvePowerAction(action).burnCount : 0

/** Applies a change in an action's burn count to the starting Psi and owed checks of the later `actions`. */
function propagateBurnChanges(previousActions: readonly PsiAction[], actions: PsiAction[]): void {
  let burnDelta = 0
  for (const actionId of new Set([...previousActions, ...actions].map((action) => action.id))) {
    const [previous, current] = [previousActions, actions].map((candidates) =>
      candidates.find((action) => action.id === actionId),
    )
    if (current?.kind === 'use')
      Object.assign(current, {
        psi: current.psi - burnDelta,
        owedCheckCount: current.owedCheckCount + burnDelta,
      })
    burnDelta += getBurnCount(current) - getBurnCount(previous)
  }
}

/** Applies `mutateState` to the current turn's inputs, and reconciles its events. Returns the actor's display name. */
export function updateTurn(
  context: PsiContext,
  mutateState: (turnState: PsiTurnState, psychic: Psychic) => void,
): string {
  const turn = getCurrentTurn(context.draft) ?? throwUserError('It is nobody’s turn.')
  const previousTurnState = cloneJson(turn.state)
  const turnState = cloneJson(previousTurnState)
  mutateState(turnState, requireCharacter(context.draft, turn.characterId))
  propagateBurnChanges(previousTurnState.actions, turnState.actions)
  turn.state = cloneJson(turnState)
  reconcileTurnEvents(context, turn, deriveTurnEvents(turnState.character, turnState.actions))
  return getDisplayName(context.draft, turn.characterId)
}
