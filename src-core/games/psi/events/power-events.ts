import type { Change } from '../../../model/event'
import { createOverrideDetail, defineEventKind, type EventDescription } from '../../../model/event-kind'
import { formatCount, formatNumber } from '../../../util/text'
import {
  AFTER_EFFECT_LABELS,
  findWorstCheck,
  formatAfterEffectThresholds,
  formatCheckModifiers,
} from '../rules/after-effects'
import { type BurnResult, getBurnValues } from '../rules/burning'
import { getNaturalOutcome } from '../rules/naturals'
import { describeOverrides, formatOutcome, wrapVoidable } from './description-helpers'
import type { PsiEventData } from './schemas'

type PowerRollEventData = PsiEventData['level']

export const isLevelReached = ({ reachedLevel, requestedLevel }: PowerRollEventData): boolean =>
  reachedLevel >= requestedLevel

/** Joins `summary` and `suffix`. Players read that Psi was burned only if `character` is a player character. `storyExportText` leaves that to the burn's own entry. */
function describeWithBurn(
  summary: string,
  suffix: string,
  storyExportText: string,
  { character, rolledLevel, reachedLevel }: PowerRollEventData,
): Pick<EventDescription, 'text' | 'storyExportText' | 'privateDescription'> {
  return {
    text: summary + suffix,
    storyExportText,
    privateDescription:
      reachedLevel > rolledLevel
        ? { text: `${summary} by burning Psi${suffix}`, storyExportText, visibility: character }
        : undefined,
  }
}

const formatUnburnedResult = (result: string, { rolledLevel, reachedLevel }: PowerRollEventData): string =>
  reachedLevel > rolledLevel ? `${result} before burning` : result

export const focusEvent = defineEventKind<PsiEventData['focus']>('focus', 'Psi focus', (data) => {
  const { character, power, description, roll, targetNumber, rolledLevel, override } = data
  const isFocused = override ?? isLevelReached(data)
  return {
    ...describeWithBurn(
      `${character.name} ${isFocused ? 'focuses' : 'fails to focus'} ${power}`,
      description ? `: ${description}` : '.',
      `${character.name} ${isFocused ? 'calls on' : 'fails to call on'} ${power}${description ? ` (${description})` : ''}.`,
      data,
    ),
    rolls: [
      {
        label: 'Focus',
        roller: character,
        roll,
        target: targetNumber,
        result: formatUnburnedResult(formatOutcome(rolledLevel > 0), data),
        visibility: character,
      },
    ],
    details: describeOverrides(data, character),
  }
})

export const levelEvent = defineEventKind<PowerRollEventData>(
  'level',
  'Level of effect',
  wrapVoidable((data) => {
    const { character, power, roll, targetNumber, rolledLevel, reachedLevel, requestedLevel, override } = data
    const isRequestedLevelReached = override ?? isLevelReached(data)
    const outcomeText = isRequestedLevelReached ? 'which is enough' : 'which falls short'
    return {
      ...describeWithBurn(
        `${character.name}’s ${power} reaches level ${reachedLevel}`,
        `, ${outcomeText}.`,
        `${character.name} ${isRequestedLevelReached ? 'succeeds' : 'falls short'} at level ${reachedLevel}.`,
        data,
      ),
      rolls: [
        {
          label: `For level ${requestedLevel}`,
          roller: character,
          roll,
          target: targetNumber,
          result: formatUnburnedResult(`level ${rolledLevel}`, data),
          visibility: character,
        },
      ],
      details: describeOverrides(data, character),
    }
  }),
)

export const formatBurnBreakdown = (
  roll: number,
  { burnCount, psiLeft, adjustedRoll }: Omit<BurnResult, 'reachedLevel'>,
): string =>
  `${[roll, ...getBurnValues(psiLeft + burnCount, burnCount)].join(' − ')} = ${formatNumber(adjustedRoll)}`

function formatBurnTotals(changes: readonly Change[]): string {
  const totals = new Map(
    changes.flatMap((change) => ('track' in change ? [[change.track, change.value]] : [])),
  )
  const [psiLeft, owedCount] = [totals.get('burned'), totals.get('owed')]
  return psiLeft === undefined || owedCount === undefined
    ? ''
    : ` Psi ${psiLeft} is left, with ${formatCount(owedCount, 'check')} owed.`
}

export const burnEvent = defineEventKind<PsiEventData['burn']>(
  'burn',
  'Burning Psi',
  wrapVoidable((data, { changes }) => ({
    text: `${data.character.name} burns ${data.burnCount} Psi: ${formatBurnBreakdown(data.roll, data)}.${formatBurnTotals(changes)}`,
    storyExportText: `${data.character.name} burns ${data.burnCount} Psi in the effort.`,
    describesChanges: true,
    details:
      data.previousTotal === undefined
        ? []
        : [createOverrideDetail(`changes the Psi burned, which was ${data.previousTotal}`)],
    outcomeId: data.burnCount > 0 ? 'burn' : undefined,
    recapCounts: { 'Psi burned': data.burnCount },
  })),
)

export const afterEffectsEvent = defineEventKind<PsiEventData['aftermath']>(
  'aftermath',
  'After-effects',
  (data) => {
    const { character, roll, health, groupSizes, naturalsRule, state, previousFaces } = data
    const { face = 0, total = 0 } = findWorstCheck(data, roll.faces) ?? {}
    const worstCheckText =
      getNaturalOutcome(face, naturalsRule) === null
        ? `${total}, against ${formatAfterEffectThresholds(health)}`
        : `a natural ${face}`
    const rollSummary = `${roll.faces.join(', ')}${roll.isManual ? ', real dice' : ''}, ${formatCheckModifiers(groupSizes)}`
    return {
      text: `The adrenalin wears off: ${character.name} is ${AFTER_EFFECT_LABELS[state].toLowerCase()}.`,
      describesChanges: true,
      isInPlayerWindowWithoutRolls: true,
      recapCounts: state === 'unaffected' ? {} : { [AFTER_EFFECT_LABELS[state]]: 1 },
      details: [
        { label: formatCount(roll.count, 'Health check'), value: rollSummary, visibility: character },
        { label: 'The worst', value: worstCheckText, visibility: character },
        ...(previousFaces
          ? [
              {
                ...createOverrideDetail(`retypes the dice, which were ${previousFaces}`),
                visibility: character,
              },
            ]
          : []),
      ],
    }
  },
)

export const restEvent = defineEventKind<PsiEventData['rest']>('rest', 'Rest', ({ character }) => ({
  text: `${character.name} rests, and has full Psi again.`,
}))
