import type { DescribeRoll } from '../../model/awaited-roll'
import { formatDiceSpec } from '../../queries/awaited-rolls'
import { formatPercent } from '../../util/text'
import { D20 } from './constants'
import {
  computeAfterEffectOdds,
  countHealthChecks,
  formatCheckModifiers,
  type HealthChecks,
} from './rules/after-effects'

export const describeAwaitedAfterEffects: DescribeRoll<HealthChecks> = ({ inputs }) => {
  const dice = { ...D20, count: countHealthChecks(inputs) }
  const { strained, dazed, stunned } = computeAfterEffectOdds(inputs, 20)
  const oddsText = `${formatPercent(strained)} strained, ${formatPercent(dazed)} dazed, ${formatPercent(stunned)} stunned`
  const text =
    dice.count === 1
      ? `Roll d20, plus 1: ${oddsText}.`
      : `Roll ${formatDiceSpec(dice)}, ${formatCheckModifiers(inputs.groupSizes)}, and give every die. The worst decides: ${oddsText}.`
  return { label: 'after-effects', dice, text }
}
