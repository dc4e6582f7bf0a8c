import { clockEvents } from '../../log/clock-events'
import type { GameDefinition, Health } from '../../model/game-definition'
import { defineRollPrompt } from '../../queries/awaited-rolls'
import { awardedTrackSpec } from '../../queries/awards'
import { createConditionKind } from '../../queries/durations'
import { getTrackValue } from '../../queries/selectors'
import { formatCount, formatSigned } from '../../util/text'
import { psiCheckRules } from './check-rules'
import { ATTRIBUTES, createRatingRecord, TALENTS } from './constants'
import { attackEvent } from './events/attack-event'
import { afterEffectsEvent, burnEvent, focusEvent, levelEvent, restEvent } from './events/power-events'
import {
  attributeEvent,
  contestDamageEvent,
  contestEvent,
  effectDieEvent,
  passiveEvent,
  skillEvent,
} from './events/skill-events'
import { listPlayerWindowEvents } from './player-window'
import { ruleReference } from './reference'
import { describeAwaitedAfterEffects } from './roll-prompts'
import { findWoundBand, formatPsi, getCurrentPsi, WOUND_BANDS } from './rules/state'
import { defaultRulings, rulingSpecs } from './rulings'
import type { PsiTypes, Psychic } from './types'

const AVERAGE_RATING = 3

function getHealth(psychic: Psychic): Health {
  const [wounds, { lightWound }] = [getTrackValue(psychic, 'wounds'), psychic.sheet]
  const max = lightWound * WOUND_BANDS.length
  const statusText = findWoundBand(wounds, lightWound) ?? (wounds ? 'Grazed' : 'Unhurt')
  // `isDown` is always false: no amount of damage incapacitates a character by rule.
  return {
    current: max - wounds,
    max,
    numericText: wounds ? `${wounds} damage` : statusText,
    statusText,
    isDown: false,
  }
}

export const psiGame: GameDefinition<PsiTypes> = {
  id: 'psi',
  name: 'The psi game',
  description: 'd20 skills, focus, burning Psi and its after-effects',
  encounterLabel: 'scene',
  hasTasks: true,
  defaultRulings,
  rulingSpecs,
  reference: ruleReference,
  npcRankOptions: { label: 'Psi', values: [0, 4, 5, 6] },
  conditionKinds: {
    distracted: {
      ...createConditionKind('Distracted'),
      modifier: -2,
      duration: { type: 'end', combatantId: null },
    },
    surprised: {
      ...createConditionKind('Surprised'),
      skipsTurn: true,
      duration: { type: 'end', combatantId: null },
    },
    unconscious: { ...createConditionKind('Unconscious'), skipsTurn: true },
  },
  conditionFlags: ['skipsTurn'],
  eventKinds: [
    ...[skillEvent, passiveEvent, contestEvent, effectDieEvent, contestDamageEvent, attributeEvent],
    attackEvent,
    ...[focusEvent, levelEvent, burnEvent, afterEffectsEvent, restEvent, clockEvents.task],
  ],
  singleAmountEventKinds: [burnEvent.kind],
  // `burned` and `owed` are secret because a psychic may be unaware. Players learn of them only from public entries.
  tracks: {
    wounds: {
      amountLabel: 'damage',
      formatPrivateChange: ({ character, delta, value }) =>
        `${character.name}: ${value} total damage (${formatSigned(delta)})`,
    },
    awarded: awardedTrackSpec,
    burned: {
      amountLabel: 'Psi burned',
      secret: true,
      getDisplayValue: getCurrentPsi,
      formatPrivateChange: ({ character, delta, value }) =>
        `${character.name} has Psi ${value} (${formatSigned(-delta)})`,
    },
    owed: {
      amountLabel: 'checks owed',
      secret: true,
      formatPrivateChange: ({ character, value }) => `${character.name} owes ${formatCount(value, 'check')}`,
    },
  },
  checks: psiCheckRules,
  rollPrompts: { [afterEffectsEvent.kind]: defineRollPrompt(describeAwaitedAfterEffects) },
  createSheet: () => ({
    ...createRatingRecord([...ATTRIBUTES, ...TALENTS], () => AVERAGE_RATING),
    psi: 0,
    lightWound: 5,
    unaware: false,
    skills: [],
    powers: [],
    armour: 0,
    weapons: [],
  }),
  formatSummary: (sheet, tracks = {}) =>
    [
      sheet.psi
        ? tracks.burned
          ? formatPsi({ sheet, tracks })
          : `Psi ${sheet.psi}`
        : `Speed ${sheet.speed}`,
      ...sheet.powers.map(({ name }) => name),
    ].join(' · '),
  getHealth,
  moments: [
    { label: 'Burn', tone: 'warning', outcomeId: 'burn' },
    { label: 'Critical', tone: 'success', outcomeId: 'critical' },
    { label: 'Fumble', tone: 'danger', outcomeId: 'fumble' },
  ],
  restLabel: 'Rest Psi',
  formatRestorableValue: (psychic) => (getTrackValue(psychic, 'burned') > 0 ? formatPsi(psychic) : null),
  listResources(psychic) {
    if (psychic.sheet.unaware || psychic.sheet.psi === 0) return []
    const owedCheckCount = getTrackValue(psychic, 'owed')
    return [formatPsi(psychic), ...(owedCheckCount ? [`${formatCount(owedCheckCount, 'check')} owed`] : [])]
  },
  listPlayerWindowEvents,
  deriveTracks: () => ({}),
  getInitiativeSpec: ({ sheet }, { turnOrder }) => ({
    dice: turnOrder === 'rolled' ? { count: 1, sides: 10 } : null,
    stat: turnOrder === 'joined' ? 0 : sheet.speed,
    statName: 'Speed',
    tieBreaks: [],
  }),
  shouldRollEveryRound: () => false,
}
