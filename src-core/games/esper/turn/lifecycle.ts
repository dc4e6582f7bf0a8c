import { createBreakdown } from '../../../dice/breakdown'
import { reconcileTurnEvents } from '../../../encounter/reconcile-turn'
import type { Turn } from '../../../model/encounter'
import {
  createCharacterRef,
  getActiveEncounter,
  getConditionModifiers,
  getDisplayName,
  getTrackValue,
  hasConditionFlag,
  requireCharacter,
} from '../../../queries/selectors'
import { cloneJson } from '../../../util/clone'
import { throwUserError } from '../../../util/errors'
import { getHealthState, getHp, getMaxHp, isCollapseCheckDue, isMinion } from '../rules/health'
import type { Esper, EsperContext } from '../types'
import { deriveTurnEvents } from './derive-events'
import { resolveTurn } from './resolve'
import type { EsperTurnState, PowerRollInput } from './schema'

/** The input for a turn with no power dice, whose pool is the stored points. */
export const createSkippedPowerRoll = (esper: Esper): PowerRollInput => ({
  level: esper.sheet.level,
  storedPoints: getTrackValue(esper, 'stored'),
  roll: null,
  hasBacklash: false,
  poolOverride: null,
  isDamageWaived: false,
})

const createTurnState = (
  context: EsperContext,
  esper: Esper,
  turnMode: EsperTurnState['turnMode'],
): EsperTurnState => ({
  character: createCharacterRef(context.draft, esper.id),
  turnMode,
  collapse: null,
  power: turnMode === 'off turn' ? createSkippedPowerRoll(esper) : null,
  actions: [],
  fall: null,
  improvisedEffectIds: [],
  store: null,
})

export function beginTurn(context: EsperContext, esper: Esper): EsperTurnState | null {
  const [hp, maxHp, state] = [getHp(esper), getMaxHp(esper.sheet), getHealthState(esper)]
  const isTurnLost = state !== 'standing' || hasConditionFlag(esper, 'skipsTurn')
  const turnState = createTurnState(context, esper, isTurnLost ? 'lost' : 'turn')
  if (!isCollapseCheckDue(hp, maxHp, state, isMinion(esper))) return isTurnLost ? null : turnState
  const targetNumber = [
    ...createBreakdown(['Physical', esper.sheet.physical]),
    ...getConditionModifiers(esper),
  ]
  return {
    ...turnState,
    collapse: {
      targetNumber,
      hp,
      maxHp,
      wasUnconscious: state === 'unconscious',
      roll: null,
      stateOverride: null,
    },
  }
}

/** The turn state that `beginTurn` gives now, for a combatant whose HP changed after its turn began. */
export const rebuildTurnState = (context: EsperContext, esper: Esper): EsperTurnState =>
  beginTurn(context, esper) ?? createTurnState(context, esper, 'lost')

/** Updates an unrolled collapse check to the current HP: healing can remove it, and damage can make it fatal. */
export function refreshPendingCollapse(context: EsperContext, turn: Turn<EsperTurnState>): void {
  const { collapse } = turn.state
  if (!collapse || collapse.roll || collapse.stateOverride) return
  const esper = requireCharacter(context.draft, turn.characterId)
  const isUnchanged =
    collapse.hp === getHp(esper) &&
    collapse.maxHp === getMaxHp(esper.sheet) &&
    getHealthState(esper) === (collapse.wasUnconscious ? 'unconscious' : 'standing')
  if (!isUnchanged) turn.state = rebuildTurnState(context, esper)
}

export function createOffTurnState(context: EsperContext, esper: Esper): EsperTurnState {
  const displayName = getDisplayName(context.draft, esper.id)
  if (getHealthState(esper) !== 'standing') throwUserError(`${displayName} is ${getHealthState(esper)}.`)
  const encounter = getActiveEncounter(context.draft)
  if (encounter?.turn?.characterId === esper.id) throwUserError(`It is ${displayName}’s turn already.`)
  return createTurnState(
    context,
    esper,
    encounter?.hasTurnOrder && encounter.combatants[esper.id] && encounter.round > 0
      ? 'off turn'
      : 'no fight',
  )
}

export function getPendingInputMessage(
  context: EsperContext,
  { state: turnState }: Turn<EsperTurnState>,
): string | null {
  const { actionResults, pendingRolls } = resolveTurn(turnState)
  for (const { action, allocation } of actionResults)
    if (!allocation.ok)
      return `${action.blockedReason ?? `${action.name || 'The attack'} can no longer be paid for.`} Change it or withdraw it.`
  const [pendingRoll] = pendingRolls
  return pendingRoll
    ? `Type or roll ${getDisplayName(context.draft, pendingRoll.characterId)}’s ${pendingRoll.roll} dice first.`
    : null
}

export function endTurn(context: EsperContext, turn: Turn<EsperTurnState>): void {
  const turnState = cloneJson(turn.state)
  turnState.power ??= createSkippedPowerRoll(requireCharacter(context.draft, turn.characterId))
  // A waiting turn is resolved again later, when the stored points may have changed.
  if (turn.wait) turn.state = cloneJson(turnState)
  reconcileTurnEvents(context, turn, deriveTurnEvents(turnState, true))
}
