import type { Roll } from '../../../dice/roll'
import type { LogEvent } from '../../../model/event'
import { isLevelReached } from '../events/power-events'
import type { PsiEventData } from '../events/schemas'
import { isSuccess } from '../rules/skill'
import { isAttributeCheckSuccess } from '../turn/resolve'

/** An event's kind and data, as a union that narrows by kind. */
export type PsiEvent = {
  [Kind in keyof PsiEventData]: { kind: Kind; data: PsiEventData[Kind] }
}[keyof PsiEventData]

export const toPsiEvent = ({ kind, data }: LogEvent): PsiEvent => ({ kind, data }) as PsiEvent

export interface RollOutcome {
  isDieSuccess: boolean
  override: boolean | null
}

/** Whether a logged roll succeeds by its die, and the GM's override. Null if `event` cannot be overruled. */
export function findRollOutcome(event: LogEvent): RollOutcome | null {
  const { kind, data } = toPsiEvent(event)
  switch (kind) {
    case 'skill':
      return { isDieSuccess: isSuccess(data.result), override: data.override }
    case 'attack':
      return {
        isDieSuccess: data.isHit === true,
        override: data.isOverridden ? data.isHit : null,
      }
    case 'attribute':
      return { isDieSuccess: isAttributeCheckSuccess({ ...data, override: null }), override: data.override }
    case 'focus':
    case 'level':
      return { isDieSuccess: isLevelReached(data), override: data.override }
    default:
      return null
  }
}

/** The dice of `event` that can be retyped. */
export function listEditableRolls(event: LogEvent): Roll[] {
  const { kind, data } = toPsiEvent(event)
  switch (kind) {
    case 'effect':
      return data.isVoid ? [] : data.formulaRoll.rolls
    case 'passive':
      return data.isVoid ? [] : [data.roll]
    case 'skill':
    case 'attribute':
    case 'focus':
    case 'level':
    case 'aftermath':
      return [data.roll]
    default:
      return []
  }
}
