import { type Breakdown, createBreakdown, sumBreakdown } from '../../../dice/breakdown'
import { createOverrideDetail, defineEventKind } from '../../../model/event-kind'
import { getConditionModifiers } from '../../../queries/selectors'
import { throwUserError } from '../../../util/errors'
import { capitalizeWord } from '../../../util/text'
import type { Stat } from '../constants'
import { isOpposedRollWon } from '../rules/attack'
import { computeMargin, OUTCOME_LABELS, resolveCheck } from '../rules/check'
import type { Esper } from '../types'
import type { EsperEventData } from './schemas'
import { describeCheck } from './turn-events'

export interface CheckRequest {
  stat: Stat
  /** An index into `sheet.skills`, or null for a plain stat check. */
  skillIndex: number | null
  modifier: number
}

export function computeCheckTarget(
  esper: Esper,
  { stat, skillIndex, modifier }: CheckRequest,
): { name: string; targetNumber: Breakdown } {
  const { name = capitalizeWord(stat), bonus = 0 } =
    skillIndex === null
      ? {}
      : (esper.sheet.skills[skillIndex] ?? throwUserError('That skill is not on the sheet.', 'skillIndex'))
  const baseTerms = createBreakdown(
    [capitalizeWord(stat), esper.sheet[stat]],
    [name, bonus],
    ['by the GM', modifier],
  )
  return { name, targetNumber: [...baseTerms, ...getConditionModifiers(esper)] }
}

export type CheckEventData = EsperEventData['check']
export type CheckAttempt = CheckEventData['first']

/** What a check needs besides its dice. `targets` has one item for each roller. */
export interface CheckInputs {
  targets: Pick<CheckAttempt, 'name' | 'targetNumber'>[]
  tieWinner: CheckEventData['tieWinner']
}

const getAttemptMargin = (attempt: CheckAttempt | null): number | null =>
  attempt && computeMargin(sumBreakdown(attempt.targetNumber), attempt.roll.total)

export const isFirstWinner = ({ first, second, tieWinner, successOverride }: CheckEventData): boolean =>
  successOverride ?? isOpposedRollWon(getAttemptMargin(first), getAttemptMargin(second), tieWinner)

function formatCheck(data: CheckEventData): string {
  const { first, second, successOverride } = data
  const hasFirstWon = isFirstWinner(data)
  if (!second) {
    const { outcome } = resolveCheck(sumBreakdown(first.targetNumber), first.roll.total)
    return `${first.character.name} checks ${first.name}: ${OUTCOME_LABELS[successOverride === null ? outcome : hasFirstWon ? 'success' : 'failure']}.`
  }
  const winnerName = hasFirstWon
    ? first.character.name
    : successOverride === null && getAttemptMargin(second) === null
      ? 'neither'
      : second.character.name
  return `${first.character.name}’s ${first.name} against ${second.character.name}’s ${second.name}: ${winnerName} prevails.`
}

export const checkEvent = defineEventKind<CheckEventData>('check', 'Check', (data) => ({
  text: formatCheck(data),
  rolls: [data.first, data.second].flatMap((attempt) =>
    attempt ? describeCheck(attempt.name, attempt.character, attempt.roll, attempt.targetNumber) : [],
  ),
  details: data.successOverride === null ? [] : [createOverrideDetail('decides the result')],
}))
