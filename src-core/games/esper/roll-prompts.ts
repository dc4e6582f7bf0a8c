import { type Breakdown, sumBreakdown } from '../../dice/breakdown'
import type { DescribeRoll } from '../../model/awaited-roll'
import { formatCheckPrompt } from '../../queries/awaited-rolls'
import type { CheckInputs } from './events/checks'
import { CHECK_DICE } from './rules/check'
import { computeCheckProbability } from './rules/odds'

export const OPPOSED_ROLL_NOTE = 'If both sides succeed, the better margin wins.'

/** Uses only the roller's own `targetNumber`: the odds of winning would reveal the opponent's. */
export const formatCheck = (targetNumber: Breakdown): string =>
  formatCheckPrompt(CHECK_DICE, targetNumber, computeCheckProbability(sumBreakdown(targetNumber)))

export const describeAwaitedCheck: DescribeRoll<CheckInputs> = ({ inputs: { targets } }, rollerIndex) => {
  const { name = '', targetNumber = [] } = targets[rollerIndex] ?? {}
  const text = formatCheck(targetNumber) + (targets.length > 1 ? ` ${OPPOSED_ROLL_NOTE}` : '')
  return { label: `${name} check`, dice: CHECK_DICE, text }
}
