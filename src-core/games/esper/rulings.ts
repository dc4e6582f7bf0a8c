import type { RulingSpec } from '../../model/game-definition'
import type { EffectSize } from './constants'
import type { TieWinner } from './rules/attack'
import { parseDailyHealing } from './rules/rest'

export const defaultRulings = {
  turnOrder: 'once' as 'once' | 'plain' | 'every round',
  shortRange: 5,
  yardsPerPoint: 10,
  maxRangePoints: 10,
  squareYardsPerPoint: 10,
  penaltyFreeRangePoints: 3,
  small: 1,
  medium: 3,
  large: 5,
  extra: 1,
  ties: 'defender' as TieWinner,
  attackSize: 'large' as EffectSize,
  attackModifier: -4,
  suggestionSize: 'medium' as EffectSize,
  subtle: -3,
  ordinary: 0,
  outrageous: 4,
  forewarned: 4,
  controlSize: 'medium' as EffectSize,
  controlLength: 5,
  controlGain: 1,
  controlLoss: 1,
  dailyHealing: 'Physical',
}
export type Rulings = typeof defaultRulings

const createPriceSpec = (label: string): RulingSpec => ({ label, min: 0, max: 99 })
const createModifierSpec = (label: string): RulingSpec => ({ label, min: -20, max: 20 })
const createSizeSpec = (label: string): RulingSpec => ({
  label,
  choices: { small: 'a small effect', medium: 'a medium effect', large: 'a large effect' },
})

export const rulingSpecs: Record<keyof Rulings, RulingSpec> = {
  turnOrder: {
    label: 'Turn order',
    choices: {
      once: '1d10 + Coordination, rolled once',
      plain: 'plain Coordination',
      'every round': '1d10 + Coordination, every round',
    },
  },
  shortRange: { label: 'Short range in yards', min: 1, max: 100 },
  yardsPerPoint: { label: 'Yards for a range point', min: 1, max: 9999 },
  maxRangePoints: { label: 'The most range points', min: 0, max: 999 },
  squareYardsPerPoint: { label: 'Square yards for an area point', min: 1, max: 9999 },
  penaltyFreeRangePoints: { label: 'Range points that cost no accuracy', min: 0, max: 999 },
  small: createPriceSpec('The price of a small effect'),
  medium: createPriceSpec('The price of a medium effect'),
  large: createPriceSpec('The price of a large effect'),
  extra: createPriceSpec('The surcharge for each further effect'),
  ties: {
    label: 'The winner of equal margins',
    choices: { defender: 'the defender', attacker: 'the attacker' },
  },
  attackSize: createSizeSpec('The price of mental Attack'),
  attackModifier: createModifierSpec('Resisting mental Attack'),
  suggestionSize: createSizeSpec('The price of Suggestion'),
  subtle: createModifierSpec('Resisting a subtle Suggestion'),
  ordinary: createModifierSpec('Resisting an ordinary Suggestion'),
  outrageous: createModifierSpec('Resisting an outrageous Suggestion'),
  forewarned: createModifierSpec('Being forewarned'),
  controlSize: createSizeSpec('The price of a Control attempt'),
  controlLength: { label: 'The length of the Control track', min: 1, max: 20 },
  controlGain: { label: 'Control gained by a win', min: 1, max: 20 },
  controlLoss: { label: 'Control lost by a miss', min: 0, max: 20 },
  dailyHealing: { label: 'HP healed in a day', validate: parseDailyHealing },
}
