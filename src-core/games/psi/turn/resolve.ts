import { sumBreakdown } from '../../../dice/breakdown'
import { isRollSuccess } from '../rules/naturals'
import {
  addEffect,
  applyControl,
  applyOverride,
  computePassiveEffect,
  computeSkillChance,
  type ControlRule,
  findContestWinner,
  isSuccess,
  resolveAttributeRoll,
  resolveSkillRoll,
  type SkillChance,
  type SkillResult,
} from '../rules/skill'
import { type AttackOutcome, resolveAttack } from './attack'
import { resolvePowerAction } from './resolve-power'
import type { AttributeAction, PassiveAndEffectRolls, PsiAction, SkillAction, SkillAttempt } from './schema'

export const CONTEST_SIDES = ['first', 'second'] as const
export type ContestSide = (typeof CONTEST_SIDES)[number]

/** Returns the name of `part` for `side`: the opponent's `effect` is `second-effect`. */
export const getSidePart = <Part extends string>(side: ContestSide, part: Part): Part | `second-${Part}` =>
  side === 'first' ? part : `second-${part}`

export const ROLL_NAMES = [
  ...CONTEST_SIDES,
  'passive',
  'second-passive',
  'effect',
  'second-effect',
  'damage',
  'focus',
  'level',
] as const
export type RollName = (typeof ROLL_NAMES)[number]

/** The input that an action needs next: a die, or the burn count for one. */
export type PendingInput = RollName | 'burn'

export interface AttemptResult extends SkillChance {
  /** The result before and after control is thrown in. Both are null until the die is rolled. */
  baseResult: SkillResult | null
  result: SkillResult | null
}

const getAttemptChance = ({ name, score, modifiers, attributeNaturalsRule }: SkillAttempt): SkillChance =>
  attributeNaturalsRule
    ? { chance: [{ label: name, value: score }, ...modifiers], remainingControl: 0 }
    : computeSkillChance(name, score, modifiers)

/** Returns the result of `attempt` if its die shows `face`, before control is thrown in. */
export function resolveAttemptFace(attempt: SkillAttempt, face: number): SkillResult {
  const chance = sumBreakdown(getAttemptChance(attempt).chance)
  return attempt.attributeNaturalsRule
    ? resolveAttributeRoll(chance, face, attempt.attributeNaturalsRule)
    : resolveSkillRoll(chance, face)
}

export function resolveAttempt(attempt: SkillAttempt, controlRule: ControlRule): AttemptResult {
  const { roll, throwsIn } = attempt
  const skillChance = getAttemptChance(attempt)
  const baseResult = roll && resolveAttemptFace(attempt, roll.total)
  return {
    ...skillChance,
    baseResult,
    result:
      baseResult && throwsIn
        ? applyControl(baseResult, skillChance.remainingControl, controlRule)
        : baseResult,
  }
}

export const getPassiveAndEffectRolls = (
  action: SkillAction,
  side: ContestSide,
): PassiveAndEffectRolls | undefined => (side === 'first' ? action : action.opponentRolls)

export interface SideOutcome extends AttemptResult {
  /** The effect that the passive roll adds: null for a failure, and undefined if there is no such roll. */
  passiveBonus?: number | null
  /** `result` with the passive roll and any override applied. */
  finalResult: SkillResult | null
  /** True if the side wins the contest, or succeeds in an unopposed roll. */
  isWinner: boolean
  needsEffectDie: boolean
  /** The effect die's total, or null if it is not rolled or does not apply. */
  gain: number | null
}

export interface SkillOutcome {
  first: SideOutcome
  second: SideOutcome | null
  winner: 0 | 1 | null
  /** True if `winner` would differ without the secret passive rolls. */
  isDecidedInSecret: boolean
  attack: AttackOutcome | null
  pendingInput: PendingInput | null
}

/** Whether the side's skill roll or passive roll was retyped or overruled from the log. */
export const isRollEdited = (
  { rollOverrides = {}, previousTotals = {} }: PsiAction,
  side: ContestSide,
): boolean =>
  side in rollOverrides || side in previousTotals || getSidePart(side, 'passive') in previousTotals

/** Returns the override of one side's roll. In a contest, `action.override` selects the winner instead. */
export const getSkillOverride = (action: SkillAction, side: ContestSide): boolean | null =>
  action.second ? (action.rollOverrides?.[side] ?? null) : action.override

/** Returns whether the GM made the first side the winner, or null. Editing a roll cancels that once both dice are set. */
export const getContestOverride = (action: SkillAction): boolean | null =>
  !action.attack && action.second?.roll && CONTEST_SIDES.some((side) => isRollEdited(action, side))
    ? null
    : action.override

type SideRollResult = Omit<SideOutcome, 'isWinner' | 'needsEffectDie' | 'gain'> & {
  isPassivePending: boolean
  /** `finalResult` without a secret passive roll. */
  publicResult: SkillResult | null
}

function resolveSideRolls(action: SkillAction, side: ContestSide, attempt: SkillAttempt): SideRollResult {
  const attemptResult = resolveAttempt(attempt, action.controlRule)
  const override = getSkillOverride(action, side)
  const passiveRoll =
    attemptResult.result && isSuccess(attemptResult.result) && override !== false
      ? getPassiveAndEffectRolls(action, side)?.passive
      : null
  const passiveBonus = passiveRoll?.roll
    ? computePassiveEffect(sumBreakdown(passiveRoll.chance), passiveRoll.roll.total, action.naturalsRule)
    : undefined
  const overriddenResult = attemptResult.result && applyOverride(attemptResult.result, override)
  const finalResult = overriddenResult && addEffect(overriddenResult, passiveBonus ?? 0)
  const publicResult = passiveRoll?.secret ? overriddenResult : finalResult
  return {
    ...attemptResult,
    passiveBonus,
    finalResult,
    publicResult,
    isPassivePending: Boolean(passiveRoll && !passiveRoll.roll),
  }
}

function createSideOutcome(
  rollResult: SideRollResult,
  isWinner: boolean,
  passiveAndEffectRolls?: PassiveAndEffectRolls,
  hasTask = false,
): SideOutcome {
  const needsEffectDie = isWinner && (hasTask || Boolean(passiveAndEffectRolls?.usesEffectDie))
  return {
    ...rollResult,
    isWinner,
    needsEffectDie,
    gain:
      needsEffectDie && passiveAndEffectRolls?.dieRoll
        ? Math.max(0, passiveAndEffectRolls.dieRoll.total)
        : null,
  }
}

export function resolveSkillAction(action: SkillAction): SkillOutcome {
  const firstResult = resolveSideRolls(action, 'first', action.first)
  const secondResult = action.second && resolveSideRolls(action, 'second', action.second)
  const override = getContestOverride(action)
  const findWinner = (first: SkillResult | null, second?: SkillResult | null): 0 | 1 | null =>
    override !== null ? (override ? 0 : 1) : first && second ? findContestWinner(first, second) : null
  const winner = findWinner(firstResult.finalResult, secondResult?.finalResult)
  const isDecidedInSecret = winner !== findWinner(firstResult.publicResult, secondResult?.publicResult)
  const isSuccessful = secondResult
    ? winner === 0
    : firstResult.finalResult !== null && isSuccess(firstResult.finalResult)
  const first = createSideOutcome(firstResult, isSuccessful, action, action.taskId !== null)
  const second = secondResult && createSideOutcome(secondResult, winner === 1, action.opponentRolls)
  // An attack that fails, or that the GM has decided, needs no defence.
  const isDefencePending =
    secondResult !== null &&
    !secondResult.finalResult &&
    (!action.attack || (override === null && first.finalResult?.effect !== null))
  const attack = action.attack ? resolveAttack(action.attack, isDefencePending ? null : isSuccessful) : null
  const missingRolls = {
    first: !firstResult.finalResult,
    passive: firstResult.isPassivePending,
    second: isDefencePending,
    'second-passive': secondResult?.isPassivePending,
    damage: attack?.isHit && attack.damage === null,
    effect: first.needsEffectDie && first.gain === null,
    'second-effect': second?.needsEffectDie && second.gain === null,
  }
  const pendingInput =
    (Object.keys(missingRolls) as (keyof typeof missingRolls)[]).find((roll) => missingRolls[roll]) ?? null
  return { first, second, winner, isDecidedInSecret, attack, pendingInput }
}

export const isAttributeCheckSuccess = ({
  chance,
  roll,
  override,
  naturalsRule,
}: Pick<AttributeAction, 'chance' | 'roll' | 'override' | 'naturalsRule'>): boolean =>
  override ?? (roll !== null && isRollSuccess(sumBreakdown(chance), roll.total, naturalsRule))

export const getPendingInput = (action: PsiAction): PendingInput | null =>
  action.kind === 'attribute'
    ? action.roll || action.override !== null
      ? null
      : 'first'
    : (action.kind === 'skill' ? resolveSkillAction(action) : resolvePowerAction(action)).pendingInput
