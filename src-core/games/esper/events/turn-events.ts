import { type Breakdown, sumBreakdown } from '../../../dice/breakdown'
import type { Roll } from '../../../dice/roll'
import type { CharacterRef } from '../../../model/event'
import {
  createOverrideDetail,
  defineEventKind,
  type EventDescription,
  type RollDescription,
} from '../../../model/event-kind'
import { formatCount, formatNumber } from '../../../util/text'
import { OUTCOME_LABELS, resolveCheck } from '../rules/check'
import { getMaxPoolPoints } from '../rules/power'
import { getRolledCollapseState } from '../turn/resolve'
import type { EsperEventData } from './schemas'

export function describeCheck(
  label: string,
  roller: CharacterRef,
  roll: Roll,
  target: Breakdown,
): RollDescription {
  const { outcome, margin } = resolveCheck(sumBreakdown(target), roll.total)
  const result = OUTCOME_LABELS[outcome]
  return {
    label,
    roller,
    roll,
    target,
    result,
    outcomeId: outcome,
    margin: margin === null ? undefined : `margin ${margin}`,
    visibility: 'all',
  }
}

export const collapseEvent = defineEventKind<EsperEventData['collapse']>('collapse', 'Collapse', (data) => {
  const { character, state, roll, stateOverride } = data
  const stateTexts = {
    standing: 'stays up',
    unconscious: data.wasUnconscious ? 'clings to life' : 'falls unconscious',
    dead: 'dies',
  }
  const overrideText =
    stateOverride === getRolledCollapseState(data)
      ? 'confirms it'
      : `rules ${character.name} ${stateOverride}`
  return {
    text: `${character.name} ${stateTexts[state]}.`,
    describesChanges: true,
    rolls: roll ? [describeCheck('Physical', character, roll, data.targetNumber)] : [],
    details: [
      { label: 'HP', value: `${formatNumber(data.hp)} of ${data.maxHp}`, visibility: character },
      ...(stateOverride ? [createOverrideDetail(overrideText)] : []),
    ],
  }
})

function describePowerRoll({
  character,
  roll,
  storedPoints,
  level,
  pool,
  damage,
  hasBacklash,
  poolOverride,
}: EsperEventData['power']): EventDescription {
  const pointsText = `${roll?.total}${storedPoints ? ` + ${storedPoints} stored` : ''}`
  const createDescription = (text: string, privateText: string, result?: string): EventDescription => ({
    text,
    privateDescription: { text: privateText, visibility: character },
    details:
      result && storedPoints
        ? [{ label: 'Points', value: `${pointsText}: ${result}`, visibility: character }]
        : [],
  })
  const defaultText = `${character.name} gathers power.`
  if (poolOverride !== null && damage === 0)
    return createDescription(defaultText, `${character.name} has a pool of ${pool}.`)
  if (!roll)
    return createDescription(
      defaultText,
      `${character.name} rolls no power dice, and draws on ${pool} stored.`,
    )
  if (hasBacklash) {
    const poolText = poolOverride === null ? '' : ` The pool is ${pool}.`
    return {
      ...createDescription(
        `${character.name} suffers backlash!`,
        `${character.name} suffers backlash for ${damage} damage!${poolText}`,
        `backlash for ${damage}`,
      ),
      outcomeId: 'backlash',
      recapCounts: { Backlashes: 1 },
    }
  }
  if (damage === 0)
    return createDescription(defaultText, `${character.name} gathers ${pool} power.`, `pool ${pool}`)
  const { details = [], ...description } = createDescription(
    `${character.name}’s power overflows.`,
    `${character.name} gathers ${pool} power, and the overflow deals ${damage} damage.`,
    `pool ${pool}, and ${damage} overflow`,
  )
  return {
    ...description,
    details: [
      ...details,
      { label: 'Cap', value: `${getMaxPoolPoints(level)} at level ${level}`, visibility: character },
    ],
    recapCounts: { Overflows: 1 },
  }
}

export const powerRollEvent = defineEventKind<EsperEventData['power']>('power', 'Power dice', (data) => {
  const { character, roll, poolOverride, isDamageWaived } = data
  const { details = [], ...description } = describePowerRoll(data)
  if (poolOverride !== null) details.push(createOverrideDetail('sets the pool'))
  if (isDamageWaived) details.push({ ...createOverrideDetail('waives the damage'), visibility: character })
  // The roll is private, because the number of dice reveals an NPC's level.
  return {
    ...description,
    details,
    rolls: roll ? [{ label: 'Power', roller: character, roll, visibility: character }] : [],
  }
})

export const chargeEvent = defineEventKind<EsperEventData['charge']>(
  'charge',
  'Charging',
  ({ character, remainingPoints, pointsToStore }) => ({
    text: pointsToStore ? `${character.name} charges.` : `${character.name} lets the power go.`,
    privateDescription: {
      text: `${character.name} stores ${pointsToStore} of the ${formatCount(remainingPoints, 'point')} left.`,
      storyExportText: `${character.name} ${pointsToStore ? `stores ${formatCount(pointsToStore, 'point')}` : 'stores nothing'}.`,
      visibility: character,
    },
  }),
)

export const offTurnPaymentEvent = defineEventKind<EsperEventData['payment']>(
  'payment',
  'Charging',
  ({ character, points }) => ({
    text: `${character.name} draws on stored power.`,
    privateDescription: {
      text: `${character.name} pays ${formatCount(points, 'stored point')}.`,
      visibility: character,
    },
  }),
)
