import type { RulingSpec } from '../../model/game-definition'
import { parseEffectDice } from './rules/effect-die'
import type { NaturalsRule } from './rules/naturals'
import type { ControlRule } from './rules/skill'

export const defaultRulings = {
  effectDice: 'd1, d2, d3, d4, d6, d8, d10, d10+1, d10+d2, d10+d3',
  control: 'points' as ControlRule,
  naturals: 'number' as NaturalsRule,
  afterEffects: 'all burns' as 'all burns' | 'each use',
  dazed: 0,
  stunned: 0,
  turnOrder: 'speed' as 'speed' | 'rolled' | 'joined',
}
export type Rulings = typeof defaultRulings

export const rulingSpecs: Record<keyof Rulings, RulingSpec> = {
  effectDice: { label: 'The effect dice, from attribute 0 up', validate: parseEffectDice },
  control: {
    label: 'The gain from throwing in control',
    choices: { points: 'point for point', band: 'one band up' },
  },
  naturals: {
    label: 'A natural 1 or 20 outside skill rolls',
    choices: { number: 'only a number', extreme: 'the best or the worst result' },
  },
  afterEffects: {
    label: 'The number added to each after-effect die',
    choices: { 'all burns': 'every burn since the last checks', 'each use': 'the burns of its own use' },
  },
  dazed: { label: 'The modifier when fatigued and dazed', min: -20, max: 20 },
  stunned: { label: 'The modifier when exhausted and stunned', min: -20, max: 20 },
  turnOrder: {
    label: 'Turn order',
    choices: { speed: 'by Speed', rolled: 'd10 + Speed, rolled once', joined: 'as they joined' },
  },
}
