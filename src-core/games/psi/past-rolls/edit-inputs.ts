import { throwUserError } from '../../../util/errors'
import { setRoll, throwMissingDieError } from '../turn/lifecycle'
import { getPassiveAndEffectRolls, ROLL_NAMES } from '../turn/resolve'
import { resolvePowerAction } from '../turn/resolve-power'
import type { PowerAction, PsiAction } from '../turn/schema'
import type { PsiContext } from '../types'

export const getPartSide = (part: string): 'first' | 'second' =>
  part.startsWith('second') ? 'second' : 'first'

const getPartStage = (part: string): 'focus' | 'level' => (part.startsWith('focus') ? 'focus' : 'level')

/** Stores the total of `part` from before its first edit, and deletes it when `current` equals it again. */
function trackPreviousTotal(action: PsiAction, part: string, previous: number, current: number): void {
  const totals = (action.previousTotals ??= {})
  totals[part] ??= previous
  if (totals[part] === current) delete totals[part]
}

/** Moves a power action's `override` to the roll whose entry displays it, so that edits of the other roll keep it. */
export function moveOverrideToRoll(action: PsiAction): void {
  if (action.kind !== 'use' || action.override === null) return
  const part = resolvePowerAction(action).level?.burnResult ? 'level' : 'focus'
  action.rollOverrides = { [part]: action.override, ...action.rollOverrides }
  action.override = null
}

/** Sets whether the roll `part` succeeds. An `override` of null lets the die decide. */
export function setRollOverride(action: PsiAction, part: string, override: boolean | null): void {
  const hasOneRoll = action.kind === 'attribute' || (action.kind === 'skill' && !action.second)
  const isAttackRoll = action.kind === 'skill' && action.attack && (part === 'first' || part === 'second')
  if (isAttackRoll || (hasOneRoll && (part === 'check' || part === 'first'))) action.override = override
  else if (override === null) delete action.rollOverrides?.[part]
  else action.rollOverrides = { ...action.rollOverrides, [part]: override }
}

/** Returns the total of the dice of `part`, excluding any flat bonus. */
function getDiceTotal(action: PsiAction, part: string): number {
  if (action.kind === 'attribute') return action.roll?.total ?? 0
  if (action.kind === 'use') return action[getPartStage(part)]?.roll.total ?? 0
  if (part === 'first' || part === 'second') return action[part]?.roll?.total ?? 0
  const { passive, dieRoll } = getPassiveAndEffectRolls(action, getPartSide(part)) ?? {}
  if (part.endsWith('passive')) return passive?.roll?.total ?? 0
  const formulaRoll = part === 'damage' ? action.attack?.damageRoll : dieRoll
  return formulaRoll ? formulaRoll.total - formulaRoll.flat : 0
}

/** Replaces the dice of `part` with `manualRoll`, and clears its override. Burn counts are unchanged. */
export function replaceRollDice(
  context: PsiContext,
  action: PsiAction,
  part: string,
  manualRoll: string,
): void {
  const previousTotal = getDiceTotal(action, part)
  const rollName = part === 'check' ? 'first' : ROLL_NAMES.find((name) => name === part)
  setRoll(context, action, rollName ?? throwMissingDieError(part), manualRoll)
  setRollOverride(action, part, null)
  trackPreviousTotal(action, part, previousTotal, getDiceTotal(action, part))
}

/** Sets the Psi burned for the focus or the level roll that `part` belongs to. */
export function setBurnCount(action: PowerAction, part: string, burnCount: number): void {
  const stageName = getPartStage(part)
  const stage = action[stageName] ?? throwUserError(`That use has no ${stageName} roll.`)
  const previousCount = stage.burnCount ?? 0
  stage.burnCount = burnCount
  const totalCount = (action.focus?.burnCount ?? 0) + (action.level?.burnCount ?? 0)
  if (totalCount > action.psi)
    throwUserError(
      `That use began with Psi ${action.psi}, so ${totalCount} cannot be burned in it.`,
      'burnCount',
    )
  trackPreviousTotal(action, `${stageName}-burn`, previousCount, burnCount)
}
