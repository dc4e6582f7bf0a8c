import {
  applyBurns,
  type BurnResult,
  computeFocusChance,
  createFocusLevelFunction,
  createLevelFunction,
  findMinBurnCount,
  type LevelFunction,
} from '../rules/burning'
import type { PowerAction } from './schema'

/** The focus roll or the level roll of a power action. */
export interface PowerRollStage {
  name: 'focus' | 'level'
  getLevel: LevelFunction
  requestedLevel: number
  /** The psychic's Psi before this roll's burns. */
  psi: number
  /** Null until the die is rolled. */
  burnResult: BurnResult | null
  /** True if the roll misses `requestedLevel`, burning could reach it, and no burn count is chosen. */
  isBurnPending: boolean
}

export interface PowerOutcome {
  focus: PowerRollStage
  /** Null if the action has no level roll. */
  level: PowerRollStage | null
  burnCount: number
  isSuccessful: boolean
  pendingInput: PowerRollStage['name'] | 'burn' | null
}

function resolveStage(
  action: PowerAction,
  name: PowerRollStage['name'],
  getLevel: LevelFunction,
  requestedLevel: number,
  previousBurnCount: number,
): PowerRollStage {
  const [rollInput, psi] = [action[name], action.psi - previousBurnCount]
  const isBurnPending =
    rollInput?.burnCount === null &&
    Boolean(findMinBurnCount(getLevel, psi, rollInput.roll.total, requestedLevel))
  const burnResult = rollInput && applyBurns(getLevel, psi, rollInput.roll.total, rollInput.burnCount ?? 0)
  return { name, getLevel, requestedLevel, psi, burnResult, isBurnPending }
}

export function resolvePowerAction(action: PowerAction): PowerOutcome {
  const { naturalsRule, rollOverrides = {} } = action
  const focus = resolveStage(
    action,
    'focus',
    createFocusLevelFunction(computeFocusChance(action.psi, action.talent.value), naturalsRule),
    1,
    0,
  )
  const { burnCount: focusBurnCount = 0, reachedLevel = 0, psiLeft = 0 } = focus.burnResult ?? {}
  const isFocused = rollOverrides.focus ?? reachedLevel > 0
  // A focus that burned Psi down to 0 succeeds, but no level roll can follow it.
  const level =
    isFocused && action.requestedLevel && psiLeft
      ? resolveStage(
          action,
          'level',
          createLevelFunction(psiLeft, naturalsRule),
          action.requestedLevel,
          focusBurnCount,
        )
      : null
  const lastStage = level ?? focus
  return {
    focus,
    level,
    burnCount: focusBurnCount + (level?.burnResult?.burnCount ?? 0),
    isSuccessful:
      action.override ??
      (isFocused && (rollOverrides.level ?? (level?.burnResult?.reachedLevel ?? 0) >= action.requestedLevel)),
    pendingInput:
      action.override !== null
        ? null
        : !lastStage.burnResult
          ? lastStage.name
          : lastStage.isBurnPending
            ? 'burn'
            : null,
  }
}
