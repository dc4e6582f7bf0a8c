import { getTrackValue } from '../../../queries/selectors'
import type { HealthState } from '../constants'
import type { Sheet } from '../sheet'
import type { Esper } from '../types'

export const getMaxHp = (sheet: Pick<Sheet, 'physical' | 'maxHp'>): number =>
  sheet.maxHp ?? sheet.physical * 5

export const getHp = (esper: Esper): number => getMaxHp(esper.sheet) - getTrackValue(esper, 'wounds')

export const getHealthState = (esper: Esper): HealthState =>
  getTrackValue(esper, 'dead') ? 'dead' : getTrackValue(esper, 'unconscious') ? 'unconscious' : 'standing'

/** True if `esper` is standing at 0 HP or less. */
export const isAwaitingCollapseCheck = (esper: Esper): boolean =>
  getHp(esper) <= 0 && getHealthState(esper) === 'standing'

export const isMinion = ({ role, sheet }: Esper): boolean => role === 'npc' && sheet.minion

export function needsCollapseCheck(hp: number, maxHp: number, state: HealthState): boolean {
  if (state === 'dead') return false
  return hp <= (state === 'unconscious' ? -maxHp : 0)
}

/** The health state after a collapse check. Passing does not wake an unconscious combatant. */
export function resolveCollapseCheck(
  hp: number,
  maxHp: number,
  state: HealthState,
  hasPassed: boolean,
): HealthState {
  if (hasPassed || !needsCollapseCheck(hp, maxHp, state)) return state
  return hp <= -maxHp ? 'dead' : 'unconscious'
}

/** True if the turn begins with a collapse check. A minion never checks. */
export const isCollapseCheckDue = (
  hp: number,
  maxHp: number,
  state: HealthState,
  usesMinionRules: boolean,
): boolean => !usesMinionRules && needsCollapseCheck(hp, maxHp, state)

/** True if a combatant is or stays down at `hp`: a minion drops at 0 HP, and healing above 0 wakes anyone alive. */
export const isDown = (hp: number, state: HealthState, usesMinionRules: boolean): boolean =>
  state === 'dead' || (hp <= 0 && (state === 'unconscious' || usesMinionRules))

/** The state that `rolledState` gives without GM confirmation, which a player character's death requires. */
export const getUnconfirmedState = (rolledState: HealthState, isPc: boolean): HealthState =>
  rolledState === 'dead' && isPc ? 'unconscious' : rolledState
