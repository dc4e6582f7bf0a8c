import type { DiceSpec } from '../../dice/roll'

export const ATTRIBUTES = ['strength', 'health', 'deftness', 'speed', 'wit', 'will', 'psi'] as const
export type Attribute = (typeof ATTRIBUTES)[number]

export const TALENTS = [
  'athletic',
  'charismatic',
  'combative',
  'communicative',
  'esthetic',
  'mechanical',
  'natural',
  'scientific',
] as const
export type Talent = (typeof TALENTS)[number]

/** Builds a record with `getValue(key)` for each attribute or talent in `keys`. */
export const createRatingRecord = <Key extends Attribute | Talent, Value>(
  keys: readonly Key[],
  getValue: (key: Key) => Value,
): Record<Key, Value> => Object.fromEntries(keys.map((key) => [key, getValue(key)])) as Record<Key, Value>

export const D20: DiceSpec = { count: 1, sides: 20 }
export const D20_FACES = Array.from({ length: D20.sides }, (_, index) => index + 1)

/** Returns the fraction of a d20's faces that satisfy `predicate`. */
export const computeD20Probability = (predicate: (face: number) => boolean): number =>
  D20_FACES.filter(predicate).length / D20_FACES.length
