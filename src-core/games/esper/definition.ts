import type { TrackChange } from '../../model/event'
import type { GameDefinition, Health, TrackSpec } from '../../model/game-definition'
import { defineRollPrompt } from '../../queries/awaited-rolls'
import { awardedTrackSpec } from '../../queries/awards'
import { getTrackValue } from '../../queries/selectors'
import { capitalizeWord, formatNumber, formatSigned } from '../../util/text'
import { esperCheckRules } from './check-rules'
import { attackEvent, powerUseEvent } from './events/action-events'
import { checkEvent } from './events/checks'
import { effectRulingEvent } from './events/price-book-events'
import { restEvent } from './events/rest-event'
import { chargeEvent, collapseEvent, offTurnPaymentEvent, powerRollEvent } from './events/turn-events'
import { ruleReference } from './reference'
import { describeAwaitedCheck } from './roll-prompts'
import type { CheckOutcome } from './rules/check'
import { getHealthState, getHp, getMaxHp, isAwaitingCollapseCheck, isDown, isMinion } from './rules/health'
import { applyControlAttempt } from './rules/mental'
import { defaultRulings, rulingSpecs } from './rulings'
import type { Sheet } from './sheet'
import type { Esper, EsperTypes } from './types'

function createFlagTrackSpec(setText: string, clearedText: string): TrackSpec<Sheet> {
  const formatChange = ({ character, delta }: TrackChange): string =>
    `${character.name} ${delta > 0 ? setText : clearedText}`
  return { formatPrivateChange: formatChange, formatPublicChange: formatChange }
}

function getHealth(esper: Esper): Health {
  const [hp, maxHp, state] = [getHp(esper), getMaxHp(esper.sheet), getHealthState(esper)]
  const standingText =
    hp >= maxHp
      ? 'Unhurt'
      : hp > maxHp / 2
        ? 'Hurt'
        : isAwaitingCollapseCheck(esper)
          ? 'Reeling'
          : 'Badly hurt'
  const isIncapacitated = state !== 'standing'
  return {
    current: hp,
    max: maxHp,
    numericText: `${formatNumber(hp)}/${maxHp}`,
    statusText: isIncapacitated ? capitalizeWord(state) : standingText,
    isDown: isIncapacitated,
  }
}

function deriveTracks(esper: Esper): Record<string, number> {
  const isIncapacitated = isDown(getHp(esper), getHealthState(esper), isMinion(esper))
  return isIncapacitated ? { unconscious: 1, stored: 0 } : { unconscious: 0 }
}

export const esperGame: GameDefinition<EsperTypes> = {
  id: 'esper',
  name: 'The esper game',
  description: '2d10 checks, power dice, priced attacks and backlash',
  encounterLabel: 'encounter',
  hasTasks: false,
  defaultRulings,
  rulingSpecs,
  reference: ruleReference,
  sourceNote:
    'The game has a longer rulebook, which Backlash was not built from. Its chapters on combat, weapons, status effects and powers out of combat may differ from the house rules.',
  npcRankOptions: { label: 'Level', values: [0, 1, 2, 3, 4, 5] },
  conditionKinds: {
    tripped: {
      name: 'Tripped',
      modifier: -2,
      skipsTurn: false,
      cannotDodge: false,
      duration: { type: 'end', combatantId: null },
    },
    stunned: {
      name: 'Stunned',
      modifier: 0,
      skipsTurn: true,
      cannotDodge: false,
      duration: { type: 'end', combatantId: null },
    },
    held: { name: 'Held', modifier: 0, skipsTurn: false, cannotDodge: true, duration: { type: 'removed' } },
  },
  conditionFlags: ['skipsTurn', 'cannotDodge'],
  eventKinds: [
    powerRollEvent,
    attackEvent,
    powerUseEvent,
    chargeEvent,
    offTurnPaymentEvent,
    collapseEvent,
    checkEvent,
    effectRulingEvent,
    restEvent,
  ],
  tracks: {
    wounds: {
      amountLabel: 'damage',
      getDisplayValue: getHp,
      formatPrivateChange: ({ character, delta, value }) =>
        `${character.name}: ${formatNumber(value)} HP (${formatSigned(-delta)})`,
    },
    awarded: awardedTrackSpec,
    stored: {
      amountLabel: 'stored points',
      formatPrivateChange: ({ character, delta, value }) =>
        `${character.name}: ${value} stored (${formatSigned(delta)})`,
    },
    unconscious: {
      ...createFlagTrackSpec('is unconscious', 'wakes'),
      getSeverity: (esper) => Number(getHp(esper) <= 0),
    },
    dead: {
      ...createFlagTrackSpec('is dead', 'is alive'),
      getSeverity: (esper) => Number(getHp(esper) <= 0) + Number(getHp(esper) <= -getMaxHp(esper.sheet)),
    },
    control: {
      secret: true,
      amountLabel: 'Control',
      computeValues: applyControlAttempt,
      formatPrivateChange: ({ character, value, limit }) =>
        `Control over ${character.name} is at ${value}${limit ? ` of ${limit}` : ''}`,
    },
    controlled: {
      ...createFlagTrackSpec('is Controlled', 'is no longer Controlled'),
      secret: true,
      getSeverity: (esper, track) => getTrackValue(esper, track.replace('controlled:', 'control:')),
    },
    forewarned: { ...createFlagTrackSpec('is forewarned', 'is no longer forewarned'), secret: true },
    /** The time of the last Control attempt, in minutes since the Unix epoch. */
    attempted: { secret: true, formatPrivateChange: () => null },
  },
  checks: esperCheckRules,
  rollPrompts: { [checkEvent.kind]: defineRollPrompt(describeAwaitedCheck) },
  improvisedSheetFields: { level: 0 },
  createSheet: () => ({
    physical: 10,
    mental: 10,
    social: 10,
    coordination: 10,
    level: 1,
    maxHp: null,
    armour: 0,
    minion: false,
    skills: [],
    power: '',
    powerId: '',
    powerDescription: '',
    category: null,
    harmless: false,
    rangeChart: null,
    attacks: [],
    weapons: [],
  }),
  formatSummary: ({ level, power }) => (power ? `Level ${level} · ${power}` : `Level ${level}`),
  getHealth,
  isDead: (esper) => getHealthState(esper) === 'dead',
  moments: [
    { label: 'Backlash', tone: 'danger', outcomeId: 'backlash' },
    { label: 'Spectacular', tone: 'success', outcomeId: 'spectacular' satisfies CheckOutcome },
    { label: 'Critical failure', tone: 'danger', outcomeId: 'critical-failure' satisfies CheckOutcome },
  ],
  restLabel: 'Heal',
  formatRestorableValue: (esper) =>
    getTrackValue(esper, 'wounds') > 0 && getHealthState(esper) !== 'dead'
      ? `${getHealth(esper).numericText} HP`
      : null,
  listEffects: ({ effects }) => Object.values(effects),
  listResources: (esper) =>
    getTrackValue(esper, 'stored') ? [`${getTrackValue(esper, 'stored')} stored`] : [],
  deriveTracks,
  getInitiativeSpec: ({ sheet, role }, { turnOrder }) => ({
    dice: turnOrder === 'plain' ? null : { count: 1, sides: 10 },
    stat: sheet.coordination,
    statName: 'Coordination',
    tieBreaks: [sheet.coordination, Number(role === 'pc')],
  }),
  shouldRollEveryRound: ({ turnOrder }) => turnOrder === 'every round',
}
