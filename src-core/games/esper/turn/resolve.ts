import { sumBreakdown } from '../../../dice/breakdown'
import { applyArmour } from '../../../dice/damage'
import type { Id } from '../../../model/character'
import { catchUserError, type Result, throwUserError } from '../../../util/errors'
import type { HealthState } from '../constants'
import type { EsperEventData } from '../events/schemas'
import { applyDefence, getMaxNegatedDamage, isOpposedRollWon } from '../rules/attack'
import { computeMargin } from '../rules/check'
import { getUnconfirmedState, resolveCollapseCheck } from '../rules/health'
import { getMaxStorablePoints, type PowerRollResult, resolvePowerRoll } from '../rules/power'
import { type AttackCost, computePointAllocation, type PointAllocation } from '../rules/pricing'
import type { AttackTarget, CollapseCheck, DeclaredAction, EsperTurnState, PowerRollInput } from './schema'

/** The result of an attack against one target. */
export type HitResult = EsperEventData['attack']['hitResult']

/** A roll that is required before the turn can end. */
export interface PendingRoll {
  roll: 'collapse' | 'accuracy' | 'dodge' | 'damage'
  characterId: Id
  actionId: Id | null
}

export interface ActionResult {
  action: DeclaredAction
  /** The points available before this action. */
  pool: number
  allocation: Result<PointAllocation>
  /** One for each target; null while a roll is missing. */
  hitResults: (HitResult | null)[]
  pendingRolls: PendingRoll[]
}

export interface TurnResult {
  /** The health state after the collapse check; null until it is rolled. */
  state: HealthState | null
  canAct: boolean
  powerResult: PowerRollResult | null
  actionResults: ActionResult[]
  remainingPoints: number
  pointsToStore: number
  pendingRolls: PendingRoll[]
}

/** The health state that the roll alone gives, ignoring `stateOverride`. Null until it is rolled. */
export function getRolledCollapseState({
  targetNumber,
  hp,
  maxHp,
  wasUnconscious,
  roll,
}: CollapseCheck): HealthState | null {
  const hasPassed = roll && computeMargin(sumBreakdown(targetNumber), roll.total) !== null
  return hasPassed === null
    ? null
    : resolveCollapseCheck(hp, maxHp, wasUnconscious ? 'unconscious' : 'standing', hasPassed)
}

function getStateAfterCollapse(collapse: CollapseCheck, isPc: boolean): HealthState | null {
  const rolledState = getRolledCollapseState(collapse)
  return collapse.stateOverride ?? (rolledState && getUnconfirmedState(rolledState, isPc))
}

function computePowerResult({
  level,
  storedPoints,
  roll,
  hasBacklash,
  poolOverride,
  isDamageWaived,
}: PowerRollInput): PowerRollResult {
  const rolledResult = roll
    ? resolvePowerRoll(level, storedPoints, roll.total, hasBacklash)
    : { hasBacklash: false, pool: storedPoints, damage: 0 }
  const pool = poolOverride ?? rolledResult.pool
  return isDamageWaived ? { hasBacklash: false, pool, damage: 0 } : { ...rolledResult, pool }
}

type PricedAction = Pick<DeclaredAction, 'declaration' | 'cost' | 'effectCount' | 'harmless'>

export const getAttackCost = ({ cost, effectCount, harmless }: PricedAction): AttackCost => ({
  cost: sumBreakdown(cost),
  effectCount,
  harmless,
})

export function computeActionAllocation(action: PricedAction, pool: number): PointAllocation {
  const { kind, build } = action.declaration
  if (kind === 'weapon') return { points: 0, damage: 0 }
  if (kind === 'attack') return computePointAllocation(getAttackCost(action), build.damage, pool)
  // A use of power deals no damage, so `least` adds no point for damage.
  const attackCost = { ...getAttackCost(action), harmless: false }
  return {
    ...computePointAllocation(attackCost, build.damage === 'least' ? 0 : build.damage, pool),
    damage: 0,
  }
}

/** Returns the result against `target`, or the kind of roll that is still missing. */
function resolveHit(
  target: AttackTarget,
  action: DeclaredAction,
  allocatedDamage: number,
): HitResult | 'dodge' | 'damage' {
  const margin = action.roll && computeMargin(sumBreakdown(action.accuracy), action.roll.total)
  const { dodge, roll, defenderSnapshot } = target
  if (margin !== null && dodge && !roll && target.hitOverride === null) return 'dodge'
  const isHit =
    target.hitOverride ??
    isOpposedRollWon(
      margin,
      dodge && roll && computeMargin(sumBreakdown(dodge), roll.total),
      action.tieWinner,
    )
  if (isHit && action.damageDice !== null && !action.damageRoll) return 'damage'
  const rawDamage = isHit ? Math.max(0, action.damageRoll?.total ?? allocatedDamage) : 0
  const negatedDamage = Math.min(
    target.damageToNegate,
    getMaxNegatedDamage(rawDamage, defenderSnapshot.storedPoints),
  )
  const afterDefence = applyDefence(rawDamage, defenderSnapshot.storedPoints, negatedDamage)
  return {
    isHit,
    hasDodgeRoll: margin !== null && dodge !== null && roll !== null,
    rawDamage,
    negatedDamage,
    spentPoints: defenderSnapshot.storedPoints - afterDefence.storedPoints,
    damage: isHit ? (target.damageOverride ?? applyArmour(afterDefence.damage, target.armour)) : 0,
  }
}

function resolveAction(action: DeclaredAction, pool: number, characterId: Id): ActionResult {
  const allocation = catchUserError(() =>
    action.blockedReason ? throwUserError(action.blockedReason) : computeActionAllocation(action, pool),
  )
  const actionResult: ActionResult = { action, pool, allocation, hitResults: [], pendingRolls: [] }
  if (!allocation.ok) return actionResult
  if (!action.roll && (action.declaration.kind !== 'use' || action.declaration.requiresRoll))
    return { ...actionResult, pendingRolls: [{ roll: 'accuracy', characterId, actionId: action.id }] }
  for (const target of action.targets) {
    const hitResult = resolveHit(target, action, allocation.value.damage)
    actionResult.hitResults.push(typeof hitResult === 'string' ? null : hitResult)
    if (typeof hitResult === 'string')
      actionResult.pendingRolls.push({
        roll: hitResult,
        characterId: hitResult === 'dodge' ? target.character.id : characterId,
        actionId: action.id,
      })
  }
  return actionResult
}

/** Computes a turn's results from its inputs alone. Both the board and the log events are derived from them. */
export function resolveTurn(turnState: EsperTurnState): TurnResult {
  const characterId = turnState.character.id
  const state = turnState.collapse
    ? getStateAfterCollapse(turnState.collapse, turnState.character.isPc)
    : 'standing'
  const canAct = state === 'standing' && turnState.turnMode !== 'lost'
  const powerResult = canAct && turnState.power ? computePowerResult(turnState.power) : null
  let remainingPoints = powerResult?.pool ?? 0
  const actions = turnState.actions.filter(
    ({ id }) => canAct && (turnState.fall?.priorActionIds.includes(id) ?? true),
  )
  const actionResults = actions.map((action) => {
    const actionResult = resolveAction(action, remainingPoints, characterId)
    if (actionResult.allocation.ok) remainingPoints -= actionResult.allocation.value.points
    return actionResult
  })
  const storablePoints =
    turnState.turnMode === 'off turn'
      ? remainingPoints
      : Math.min(turnState.store ?? Infinity, getMaxStorablePoints(remainingPoints))
  return {
    state,
    canAct,
    powerResult,
    actionResults,
    remainingPoints,
    pointsToStore: turnState.fall ? 0 : storablePoints,
    pendingRolls:
      state === null
        ? [{ roll: 'collapse', characterId, actionId: null }]
        : actionResults.flatMap(({ pendingRolls }) => pendingRolls),
  }
}
